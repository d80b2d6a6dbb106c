import { expect, it } from 'vitest';
import { searchSchema } from '../../../analysis/search/options.ts';
import { search } from '../../../analysis/search/search.ts';
import { editStopList, indexSizes, resetStopLists, stopList } from '../../../analysis/search/stop-report.ts';
import { openCorpus } from '../../support/corpus.ts';

const { store } = await openCorpus([
  { id: 'common', text: 'Masanın altında masa ve alt. '.repeat(50) },
  { id: 'rare', text: 'Altına elmalar, elma.' },
]);
const used = async (list: 'roots' | 'words') => (await stopList(store, { list })).filter(({ count }) => count > 0);
const found = async (query: string, weighting = 'bm25') =>
  (await search(store, searchSchema.parse({ query, weighting }))).hits.map((hit) => hit.id).sort();

it('stops frequent roots and function words, and a word only if all its roots are stopped', async () => {
  const roots = await used('roots');
  expect(roots).toContainEqual({ term: 'masa', count: 100, reason: 'frequent' });
  expect(roots).toContainEqual({ term: 've', count: 50, reason: 'function word' });
  expect(roots.map(({ term }) => term)).not.toContain('elma');
  const words = (await used('words')).map(({ term }) => term);
  expect(words).toContain('masanın');
  expect(words).not.toContain('altına');
});

it("leaves frequent roots out of the paper's weightings only", async () => {
  expect(await found('masa elma', 'tfc.nfx')).toEqual(['rare']);
  expect(await found('masa elma')).toEqual(['common', 'rare']);
});

it('follows edits until they are reset', async () => {
  expect(await editStopList(store, 'roots', ['ELMALAR'], true)).toEqual(['elma']);
  expect(await found('masa elma')).toEqual(['common']);
  await editStopList(store, 'roots', ['elma', 'masa'], false);
  expect(await found('masa elma', 'tfc.nfx')).toEqual(['common', 'rare']);
  await resetStopLists(store);
  await editStopList(store, 'words', ['ve'], false);
  expect(await found('ve elma')).toEqual(['common', 'rare']);
  await resetStopLists(store);
  expect(await found('ve elma')).toEqual(['rare']);
});

it('counts the index terms with and without stemming', async () => {
  const small = await openCorpus([{ id: 'a', text: 'Elma ve elmalar, elmaları, kiraz.' }]);
  const [none, ...stemmed] = await indexSizes(small.store);
  expect(none).toEqual({ stemming: 'none', terms: 4, smaller: 0, stopTerms: 1, stopped: expect.closeTo(0.2) });
  expect(stemmed.at(-1)).toMatchObject({ stemming: 'best', terms: 2, smaller: 0.5 });
});
