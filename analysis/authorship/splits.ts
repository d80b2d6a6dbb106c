/** Which articles train and which are tested. */

import { nearDuplicateGroups, sketchOf } from '../../language/similarity.ts';
import { spread } from './numbers.ts';
import { type ArticleRef, sampleOf } from './snapshot.ts';

/** In a split by time: the most texts tested of one author, as in Örücü's trials, and of all together. */
const TESTS_OF_AUTHOR = 100;
const TESTS_OF_ALL = 3000;

export interface SplitOptions {
  /** With a number of folds every article is tested once. Without, each author's newest are. */
  folds?: number;
  /** How many of each author's oldest articles train; by default, all but `testShare`. */
  train?: number;
  testShare: number;
}

interface Placed {
  /** The split that tests it, or null if it only ever trains. */
  fold: number | null;
}

/** Articles come by author, oldest first. No more of them train than a build would read. */
export function placeArticles(
  authors: ArticleRef[][],
  { folds, train, testShare }: SplitOptions,
): (ArticleRef & Placed)[] {
  const cutOf = ({ length }: ArticleRef[]): number =>
    folds ? length : (train ?? Math.max(1, Math.floor(length * (1 - testShare))));
  const sample = new Set(sampleOf(authors.map((articles) => articles.slice(0, cutOf(articles)))));
  const tests = Math.min(TESTS_OF_AUTHOR, Math.ceil(TESTS_OF_ALL / authors.length));
  return authors.flatMap((articles, author) => {
    const sampled = articles.filter((article) => sample.has(article));
    // Neighbours in time share their topics, so a fold is a run of them. Authors start at different folds, which
    // keeps the folds even where each has fewer articles than there are folds.
    const foldOf = (at: number): number | null =>
      folds ? (Math.floor((at * folds) / sampled.length) + author) % folds : null;
    return [
      ...sampled.map((article, at) => ({ ...article, fold: foldOf(at) })),
      ...spread(articles.slice(cutOf(articles)), tests).map((article) => ({ ...article, fold: 0 })),
    ];
  });
}

/** Near-duplicates go where the first of them goes, and so never stand on both sides of a split. */
export function splitsOf<Text extends Placed & { text: string }>(texts: Text[]): { training: Text[]; tests: Text[] }[] {
  const folds = texts.map(({ fold }) => fold);
  for (const [first, ...copies] of nearDuplicateGroups(texts.map(({ text }) => sketchOf(text)))) {
    for (const copy of copies) folds[copy] = folds[first];
  }
  return [...new Set(folds)]
    .filter((fold) => fold !== null)
    .map((fold) => ({
      training: texts.filter((_, at) => folds[at] !== fold),
      tests: texts.filter((_, at) => folds[at] === fold),
    }));
}
