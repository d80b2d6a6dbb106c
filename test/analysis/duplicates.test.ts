import { expect, test } from 'vitest';
import { findDuplicates } from '../../analysis/duplicates.ts';
import { readColumns } from '../../app/demo/columns.ts';
import { openCorpus } from '../support/corpus.ts';

const texts = readColumns().map(({ text }) => text);
const words = Array.from({ length: 1300 }, (_, index) => `söz${index}`);
const { store } = await openCorpus([
  { id: 'undated', text: texts[0], author: 'Gün Ana' },
  { id: 'reprint', text: texts[0], author: 'Ay Dede', publishedAt: '2021-01-01' },
  { id: 'edited', text: `${texts[1]} Düzeltir, özür dileriz.`, author: 'Ay Dede', publishedAt: '2021-01-01' },
  ...texts.map((text, index) => ({ id: `c${index}`, text, author: 'Ay Dede', publishedAt: '2020-01-01' })),
  // Each link of this chain shares 0.9 with the next, and the ends 0.6.
  ...[0, 1, 2, 3, 4, 5].map((link) => ({
    id: `chain${link}`,
    text: words.slice(link * 50, link * 50 + 1000).join(' '),
    author: 'Zincir',
  })),
]);
const pairs = async (options) =>
  (await findDuplicates(store, options)).map(({ id, copyOf, kind }) => `${id} ${kind} ${copyOf}`);

test('the earliest published is the original, whatever the order of storing', async () => {
  expect(await pairs({ author: ['Ay Dede', 'Gün Ana'] })).toEqual([
    'reprint identical c0',
    'undated identical c0',
    'edited near c1',
  ]);
});

test('near copies can be left out', async () => {
  expect(await pairs({ identical: true })).toEqual(['reprint identical c0', 'undated identical c0']);
});

test('a chain of near copies keeps more than one original, and no original is a copy', async () => {
  const copies = await findDuplicates(store, { author: ['Zincir'] });
  const originals = new Set(copies.map(({ copyOf }) => copyOf));
  expect(originals.size).toBeGreaterThan(1);
  expect(copies.filter(({ id }) => originals.has(id))).toEqual([]);
});
