import { expect, it } from 'vitest';
import { studyReportingVerbs, verbStudySchema } from '../../../analysis/people/verb-study.ts';
import { openCorpus } from '../../support/corpus.ts';

const verbs = ['dedi', 'söylendi', 'bildirdi', 'anlatıyor', 'sordum', 'vurguladı', 'kaydetti', 'savundu'];

/** A thousand words, in which the verbs have the given counts and the clitic "de" is no verb. */
function textWith(counts) {
  const words = [...verbs.flatMap((verb, at) => Array(counts[at]).fill(verb)), 'altını', 'çizdi', 'de', 'çizdi'];
  return [...words, ...Array(1000 - words.length).fill('masa')].join(' ');
}

const { store } = await openCorpus([
  { id: 'a', source: 'ajans', category: 'ekonomi', text: textWith([100, 90, 80, 70, 60, 50, 40, 30]) },
  { id: 'b', source: 'ajans', category: 'spor', text: textWith([2, 3, 4, 5, 6, 7, 8, 9]) },
  { id: 'c', source: 'dergi', category: 'spor', text: textWith([100, 90, 80, 70, 60, 50, 40, 30]) },
]);
const study = (options) => studyReportingVerbs(store, verbStudySchema.parse(options));

it('ranks verbs by log-likelihood and removes them until the parts no longer differ', async () => {
  const result = await study({ category: 'ekonomi', againstSource: 'ajans' });
  expect([result.words, result.otherWords]).toEqual([1000, 1000]);
  expect(result.verbs.map((row) => `${row.verb} ${row.count} ${row.otherCount}`)).toEqual([
    'de 100 2',
    'söyle 90 3',
    'bildir 80 4',
    'anlat 70 5',
    'sor 60 6',
    'vurgula 50 7',
    'kaydet 40 8',
    'savun 30 9',
    'altını çiz 1 1',
  ]);
  expect(result.verbs[0].logLikelihood).toBeCloseTo(2 * (100 * Math.log(100 / 51) + 2 * Math.log(2 / 51)), 6);
  // With k verbs left U is k − 0.5, and |Z| falls below 1.96 from k = 6 (2.005) to k = 5 (1.676).
  expect(result.mannWhitney.u).toBe(8.5);
  expect([result.removed, result.afterRemoval.u]).toEqual([4, 4.5]);
  expect(result.verbs.map((row) => row.distinctive)).toEqual([...Array(4).fill(true), ...Array(5).fill(false)]);
  expect(result.kolmogorovSmirnov.d).toBeCloseTo(8 / 9);
});

it('removes nothing where the parts are alike', async () => {
  expect(await study({ source: 'dergi', againstCategory: 'ekonomi' })).toMatchObject({
    removed: 0,
    mannWhitney: { p: 1 },
  });
});

it('says when a part is empty', async () => {
  await expect(study({})).rejects.toThrow(/Nothing is left to compare with/);
  await expect(study({ source: 'yok' })).rejects.toThrow(/No article is in the part/);
});
