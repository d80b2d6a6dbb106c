import { expect, it } from 'vitest';
import { searchSchema } from '../../../analysis/search/options.ts';
import { search } from '../../../analysis/search/search.ts';
import { openCorpus } from '../../support/corpus.ts';

async function scorer(texts: Record<string, string>) {
  const { store } = await openCorpus(Object.entries(texts).map(([id, text]) => ({ id, text })));
  return async (query: string, options: object) => {
    const { hits } = await search(store, searchSchema.parse({ query, ...options }));
    return Object.fromEntries(hits.map(({ id, score }) => [id, score]));
  };
}

const fruit = await scorer({ a: 'Elma ve elmalar, armut.', b: 'Elma, kiraz.', c: 'Kiraz.' });

// Worked from §6 of the paper. Article a is elma ×2 and armut ×1; the query is elma ×1 and armut ×3.
const elma = Math.log(3 / 2) + 1;
const armut = Math.log(3 / 1) + 1;
const documents = { txc: [2, 1], tfc: [2 * elma, armut], nfc: [elma, 0.75 * armut] };
const queries = { txx: [1, 3], nfx: [(2 / 3) * elma, armut], tfx: [elma, 3 * armut], bfx: [elma, armut] };

it.each([
  ['txc', 'txx'],
  ['tfc', 'nfx'],
  ['tfc', 'tfx'],
  ['tfc', 'bfx'],
  ['nfc', 'nfx'],
  ['nfc', 'tfx'],
  ['nfc', 'bfx'],
] as const)('scores %s.%s as the paper defines it', async (document, query) => {
  const [d, q] = [documents[document], queries[query]];
  const scores = await fruit('elma armut armutlar armutta', { weighting: `${document}.${query}` });
  expect(Object.keys(scores)).toEqual(['a', 'b']);
  expect(scores.a).toBeCloseTo((d[0] * q[0] + d[1] * q[1]) / Math.hypot(...d), 10);
});

it('takes each form for a term of its own without stemming', async () => {
  const scores = await fruit('elmalar', { weighting: 'txc.txx', stemming: 'none' });
  expect(scores).toEqual({ a: expect.closeTo(1 / Math.sqrt(3), 10) });
});

it("indexes the paper's karın under all its roots, the longest or the shortest", async () => {
  const scores = await scorer({ x: 'karın' });
  const finds = async (query: string, stemming: string) =>
    'x' in (await scores(query, { weighting: 'tfc.nfx', stemming }));
  expect([await finds('karlar', 'all'), await finds('karnı', 'all')]).toEqual([true, true]);
  expect([await finds('kar', 'longest'), await finds('karnı', 'longest')]).toEqual([false, true]);
  expect(await finds('kar', 'shortest')).toBe(true);
});
