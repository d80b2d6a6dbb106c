import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { PADDING, sumNgrams } from '../../../analysis/statistics/repeats.ts';
import { about, sum, tally, windows } from './reference.ts';

const textOf = (articles: string[]) =>
  Buffer.from(articles.map((article) => `${article}\0`).join('') + '\0'.repeat(PADDING));

function recount(articles: string[], maxN: number) {
  return Array.from({ length: maxN }, (_, i) => {
    const ngrams = articles.flatMap((article) => windows([...article], i + 1).map((symbols) => symbols.join('')));
    const counts = [...tally(ngrams).values()];
    return {
      n: i + 1,
      occurrences: ngrams.length,
      observed: counts.length,
      hapaxes: counts.filter((count) => count === 1).length,
      countLogCount: sum(counts.map((count) => count * Math.log2(count))),
    };
  }).filter((row) => row.occurrences > 0);
}

test('the sums equal a recount for any texts, length and part size', async () => {
  const article = fc.string({ unit: fc.constantFrom('A', 'B', 'a', '#', 'AB#AB#'), maxLength: 40, size: 'max' });
  const articles = fc.array(article, { maxLength: 5 }).map((list) => [...list, ...list.slice(0, 1)]);
  await fc.assert(
    fc.property(articles, fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 400 }), (list, maxN, part) => {
      expect(sumNgrams(textOf(list), maxN, part)).toEqual(about(recount(list, maxN)));
    }),
    { seed: 7, numRuns: 60 },
  );
});

test('one symbol repeated is one n-gram of each length up to 100', () => {
  const sums = sumNgrams(textOf(['A'.repeat(5000)]), 100);
  expect(sums.map(({ observed, occurrences }) => [observed, occurrences])).toEqual(
    Array.from({ length: 100 }, (_, i) => [1, 5000 - i]),
  );
});
