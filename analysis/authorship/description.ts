/** What a profile says of its author: the statistics of Örücü's tables 3.4 and 3.5, phrases and likenesses. */

import { letterCount, MARKS, markCounts } from './markers.ts';
import type { Corpus, Learner } from './method.ts';
import { authorVectors, type DeltaModel, wordCounts } from './methods/delta.ts';
import { AUTHOR_NGRAMS, type NgramLists } from './ngram-lists.ts';
import { cosine, ranking, ratio, sum } from './numbers.ts';
import type { Prose } from './prose.ts';

const PHRASE_LENGTHS = [1, 2, 3, 4];
const PHRASES_OF_LENGTH = 10;
const MIN_PHRASE_COUNT = 3;

const AMOUNTS = ['articles', 'words', 'sentences', 'letters', 'distinct', 'richness', 'hapaxShare', 'entropy'] as const;

/** Amounts that add up over an author's texts. */
export type Totals = Record<(typeof AMOUNTS)[number], number> & { marks: number[] };

function totalsOfText(text: Prose): Totals {
  const words = text.forms.length;
  const counts = [...wordCounts([text]).values()];
  return {
    articles: 1,
    words,
    sentences: text.sentenceEnds.length,
    letters: letterCount(text),
    distinct: counts.length,
    richness: ratio(counts.length, words),
    hapaxShare: ratio(counts.filter((count) => count === 1).length, counts.length),
    entropy: sum(counts.map((count) => (count / words) * Math.log2(words / count))),
    marks: markCounts(text),
  };
}

export function totalsOf(texts: Prose[], earlier?: Totals): Totals {
  const all = [...(earlier ? [earlier] : []), ...texts.map(totalsOfText)];
  const amounts = Object.fromEntries(AMOUNTS.map((amount) => [amount, sum(all.map((totals) => totals[amount]))]));
  const marks = Object.keys(MARKS).map((_, mark) => sum(all.map((totals) => totals.marks[mark])));
  return { ...amounts, marks } as Totals;
}

export const totalsLearner: Learner<Totals[]> = {
  part: 'totals',
  train: (corpus: Corpus) => corpus.map((texts) => totalsOf(texts)),
  extend: (model, added) => added.map((texts, author) => totalsOf(texts, model[author])),
};

/** Richness, hapax share and entropy are means over articles, as in the thesis. */
export interface Statistics {
  articles: number;
  words: number;
  wordsPerArticle: number;
  distinctWordsPerArticle: number;
  typeTokenRatio: number;
  hapaxRatio: number;
  entropyBits: number;
  sentenceLength: number;
  wordLength: number;
  /** How many words pass between two of each mark; null for one that is never used. */
  wordsPerMark: Record<string, number | null>;
}

export function statisticsOf(totals: Totals): Statistics {
  const { articles, words, marks } = totals;
  return {
    articles,
    words,
    wordsPerArticle: ratio(words, articles),
    distinctWordsPerArticle: ratio(totals.distinct, articles),
    typeTokenRatio: ratio(totals.richness, articles),
    hapaxRatio: ratio(totals.hapaxShare, articles),
    entropyBits: ratio(totals.entropy, articles),
    sentenceLength: ratio(words, totals.sentences),
    wordLength: ratio(totals.letters, words),
    wordsPerMark: Object.fromEntries(
      Object.keys(MARKS).map((name, at) => [name, marks[at] ? words / marks[at] : null]),
    ),
  };
}

export interface Phrase {
  n: number;
  phrase: string;
  count: number;
  /** How many other authors have it among their commonest. */
  otherAuthors: number;
}

/** An author's commonest n-grams, weighed by how few others have them among theirs. */
function distinctivePhrases({ authors }: NgramLists, n: number): Phrase[][] {
  const lists = authors.map((own) => own[`words-${n}`]);
  const users = new Map<number, number>();
  for (const { keys } of lists) for (const key of keys) users.set(key, (users.get(key) ?? 0) + 1);
  return lists.map(({ keys, counts, lines }) =>
    lines
      .split('\n', Math.min(keys.length, AUTHOR_NGRAMS))
      .map((phrase, at) => ({ n, phrase, count: counts[at], otherAuthors: (users.get(keys[at]) as number) - 1 }))
      .map((phrase) => ({ phrase, weight: phrase.count * Math.log(lists.length / (phrase.otherAuthors + 1)) ** 2 }))
      .filter(({ phrase, weight }) => phrase.count >= MIN_PHRASE_COUNT && weight > 0)
      .sort((first, second) => second.weight - first.weight)
      .slice(0, PHRASES_OF_LENGTH)
      .map(({ phrase }) => phrase),
  );
}

export interface Description {
  author: string;
  statistics: Statistics;
  phrases: Phrase[];
  /** Every other author, nearest first, by the cosine of their use of common words. */
  nearest: { author: string; similarity: number }[];
}

export function describeAuthors(
  authors: string[],
  totals: Totals[],
  lists: NgramLists,
  usage: DeltaModel,
): Description[] {
  const phrases = PHRASE_LENGTHS.map((n) => distinctivePhrases(lists, n));
  const vectors = authorVectors(usage);
  return authors.map((name, author) => {
    const similarities = vectors.map((vector) => cosine(vectors[author], vector));
    return {
      author: name,
      statistics: statisticsOf(totals[author]),
      phrases: phrases.flatMap((ofLength) => ofLength[author]),
      nearest: ranking(similarities)
        .filter((other) => other !== author)
        .map((other) => ({ author: authors[other], similarity: similarities[other] })),
    };
  });
}
