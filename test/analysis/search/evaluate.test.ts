import { expect, it } from 'vitest';
import { measure } from '../../../analysis/search/evaluate.ts';

it("gives the paper's measures at 10 and 20, and MRR", () => {
  const hits = Array.from({ length: 20 }, (_, index) => ({ id: `d${index + 1}`, score: 20 - index }));
  const judgements = new Map([
    ['early', new Set(['d2', 'd10', 'd11', 'unretrieved'])],
    ['late', new Set(['d20'])],
    ['empty', new Set(['d1'])],
  ]);
  const results = [
    { id: 'early', hits },
    { id: 'late', hits },
    { id: 'empty', hits: [] },
  ];
  expect(measure(results, judgements)).toEqual({
    queries: 3,
    missed10: 2,
    missed20: 1,
    precision10: expect.closeTo(0.2 / 3, 10),
    precision20: expect.closeTo(0.2 / 3, 10),
    recall10: expect.closeTo(0.5 / 3, 10),
    recall20: expect.closeTo(1.75 / 3, 10),
    mrr10: expect.closeTo(0.5 / 3, 10),
  });
});
