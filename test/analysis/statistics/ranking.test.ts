import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { STATISTICS } from '../../../analysis/statistics/questions.ts';
import { readColumns } from '../../../app/demo/columns.ts';
import { wantedRecipe } from '../../../app/open-store.ts';
import { rebuildStore } from '../../../app/rebuild-store.ts';
import type { Store } from '../../../infra/clickhouse/store.ts';
import { openCorpus } from '../../support/corpus.ts';
import { ranked, storedArticles, wordNgrams } from './reference.ts';

const columns = readColumns().map(({ text }, i) => ({ id: `${i}`, text }));
const { context, store, ingest, remove } = await openCorpus(columns.slice(0, 30));

let recounts = 0;
const watched: Store = {
  ...store,
  rows(sql, ...rest) {
    if (sql.includes('WITH TIES')) recounts++;
    return store.rows(sql, ...rest);
  },
};

async function expectExact(top: number, minCount = 1) {
  const expected = ranked(wordNgrams(await storedArticles(store), 2)).filter(({ count }) => count >= minCount);
  expect(await STATISTICS.ngrams(watched, { n: 2, top, minCount })).toEqual(expected.slice(0, top));
}

test('a kept list follows an addition, an edit and a removal without a recount', async () => {
  await ingest([{ id: 'common', text: 'Hep aynı söz burada. '.repeat(50) }]);
  await expectExact(3);
  await ingest([columns[30], { id: 'common', text: 'Hep aynı. '.repeat(20) + 'Söz burada. '.repeat(70) }]);
  await remove(['0', '30']);
  await expectExact(2);
  expect(recounts).toBe(1);
});

test('an n-gram from outside the kept list takes its place at the top', async () => {
  await ingest([{ id: 'new', text: 'Yepyeni ikili. '.repeat(200) }]);
  await expectExact(2);
  expect(recounts).toBe(2);
});

test('ranks are exact after any run of changes', async () => {
  const step = fc.record({
    id: fc.nat(35),
    column: fc.option(fc.nat(49), { freq: 3 }),
    top: fc.constantFrom(1, 5, 30, 2000),
    minCount: fc.constantFrom(1, 4, 9),
  });
  for (const { id, column, top, minCount } of await fc.sample(step, { seed: 11, numRuns: 10 })) {
    await (column === null ? remove([`${id}`]) : ingest([{ ...columns[column], id: `${id}` }]));
    await expectExact(top, minCount);
  }
});

test('nothing kept from before a rebuild is used after it', async () => {
  const ask = async () => [
    (await STATISTICS.ngrams(store, { n: 2, top: 1 }))[0].ngram,
    (await STATISTICS.summary(store, {}))[0].words,
  ];
  const [commonest, words] = await ask();
  expect(commonest).toBe('yepyeni ikili');
  const recipe = wantedRecipe(context.settings, 'tr');
  await rebuildStore(context, { ...recipe, corrections: [{ kind: 'drop-word', word: 'yepyeni' }] });
  expect(await ask()).toEqual(['söz burada', Number(words) - 200]);
});

test('the whole kept list is exact where more n-grams repeat than it holds, and its last count is shared', async () => {
  const twice = [...columns, ...columns].map(({ text }, i) => ({ id: `${i}`, text }));
  const corpus = await openCorpus(twice);
  const expected = ranked(wordNgrams(await storedArticles(corpus.store), 3));
  expect([expected[1999].count, expected[2000].count]).toEqual([2, 2]);
  expect(await STATISTICS.ngrams(corpus.store, { n: 3, top: 2000 })).toEqual(expected.slice(0, 2000));
});
