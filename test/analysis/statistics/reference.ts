import { expect } from 'vitest';
import type { Store } from '../../../infra/clickhouse/store.ts';

// Plain recounts of the stored sentences, which the statistics must equal.

export const TURKISH = 'abcçdefgğhıijklmnoöprsştuüvyz';
export const UKRAINIAN = 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя';

export interface Stored {
  author: string;
  source: string;
  day: string | null;
  text: string;
  sentences: string[][];
  roots: string[][];
}

/** In order of publication. */
export const storedArticles = (store: Store) =>
  store.rows<Stored>(
    `SELECT author, source, day, text, r.words AS sentences, r.roots AS roots
     FROM articles AS a JOIN revisions AS r USING revision ORDER BY a.published_at, a.id`,
  );

export const sum = (values: Iterable<number>) => [...values].reduce((total, value) => total + value, 0);
export const mean = (values: number[]) => sum(values) / values.length;
export const wordsOf = (articles: Stored[]) => articles.flatMap(({ sentences }) => sentences.flat());
export const byBytes = (a: string, b: string) => Buffer.compare(Buffer.from(a), Buffer.from(b));

export function tally<Item>(items: Item[]) {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

export function entropyOf(items: unknown[]) {
  return sum([...tally(items).values()].map((count) => (count / items.length) * Math.log2(items.length / count)));
}

export const windows = <Item>(items: Item[], n: number) =>
  items.slice(n - 1).map((_, start) => items.slice(start, start + n));

export function spelling(word: string, alphabet = TURKISH) {
  const plain = word.replace(/['âîû]/g, (character) => ({ â: 'a', î: 'i', û: 'u' })[character] ?? '');
  return [...plain].every((letter) => alphabet.includes(letter)) ? plain : '';
}

export const speltWords = (articles: Stored[], alphabet = TURKISH) =>
  wordsOf(articles)
    .map((word) => spelling(word, alphabet))
    .filter(Boolean);

export const letterNgrams = (articles: Stored[], n: number, alphabet = TURKISH) =>
  articles.flatMap((article) =>
    windows(
      speltWords([article], alphabet).flatMap((word) => [...word, '#']),
      n,
    ).map((symbols) => symbols.join('')),
  );

export const wordNgrams = (articles: Stored[], n: number, of: 'sentences' | 'roots' = 'sentences') =>
  articles.flatMap((article) => article[of].flatMap((sentence) => windows(sentence, n).map((run) => run.join(' '))));

export const ranked = (ngrams: string[], direction = -1) =>
  [...tally(ngrams)]
    .sort(([a, x], [b, y]) => direction * (x - y) || byBytes(a, b))
    .map(([ngram, count]) => ({ ngram, count, total: ngrams.length, probability: count / ngrams.length }));

/** The same rows, with fractions matched to nine places. */
export const about = (rows: object[]) =>
  rows.map((row) =>
    Object.fromEntries(
      Object.entries(row).map(([name, value]) => [name, typeof value === 'number' ? expect.closeTo(value, 9) : value]),
    ),
  );
