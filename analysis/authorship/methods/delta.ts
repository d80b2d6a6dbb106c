/** Delta on the commonest words' z-scores: by their mean distance (Burrows, 2002) or their cosine (Smith and Aldridge, 2011). */

import { type Corpus, leadersOf, type Method, type Table } from '../method.ts';
import { cosine, mean, ratio, type Scale, scaleOf, sum, zScores } from '../numbers.ts';
import type { Prose } from '../prose.ts';

const COMMON_WORDS = 500;

/** Counts of the common words, out of `total` words. */
interface Usage {
  counts: number[];
  total: number;
}

export interface DeltaModel {
  words: string[];
  /** Of the words' rates over the training texts. */
  scale: Scale;
  authors: Usage[];
}

export function wordCounts(texts: Prose[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { forms } of texts) for (const { word } of forms) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

function usageOf(words: string[], texts: Prose[], earlier?: Usage): Usage {
  const counts = wordCounts(texts);
  return {
    counts: words.map((word, at) => (earlier?.counts[at] ?? 0) + (counts.get(word) ?? 0)),
    total: (earlier?.total ?? 0) + sum(counts.values()),
  };
}

function ratesOf({ counts, total }: Usage): number[] {
  return counts.map((count) => ratio(count, total));
}

function train(corpus: Corpus): DeltaModel {
  const ranked = [...wordCounts(corpus.flat())].sort(([, first], [, second]) => second - first);
  const words = ranked.slice(0, COMMON_WORDS).map(([word]) => word);
  return {
    words,
    scale: scaleOf(corpus.flat().map((text) => ratesOf(usageOf(words, [text])))),
    authors: corpus.map((texts) => usageOf(words, texts)),
  };
}

function extend(model: DeltaModel, added: Corpus): DeltaModel {
  return { ...model, authors: model.authors.map((usage, author) => usageOf(model.words, added[author], usage)) };
}

export function authorVectors({ authors, scale }: DeltaModel): number[][] {
  return authors.map((usage) => zScores(ratesOf(usage), scale));
}

export function vectorOf({ words, scale }: DeltaModel, texts: Prose[]): number[] {
  return zScores(ratesOf(usageOf(words, texts)), scale);
}

export const delta: Method<DeltaModel> = {
  name: 'delta',
  score: 'negated distance',
  variants: ['cosine', 'burrows'],
  learner: { part: 'delta', train, extend },

  load(model, authors) {
    const vectors = authorVectors(model);
    return (text, variant) => {
      const own = vectorOf(model, [text]);
      const scores = vectors.map((vector) =>
        variant === 'cosine' ? cosine(own, vector) - 1 : -mean(vector.map((z, word) => Math.abs(z - own[word]))),
      );
      const tables = (): Table[] => {
        const leaders = leadersOf(scores);
        const rows = model.words.map((word, at) => [word, own[at], ...leaders.map((author) => vectors[author][at])]);
        const columns = ['word', '(text)', ...leaders.map((author) => authors[author])];
        return [{ title: 'Z-scores of the commonest words', columns, rows }];
      };
      return { scores, tables };
    };
  },
};
