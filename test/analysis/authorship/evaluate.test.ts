import { describe, expect, it } from 'vitest';
import { evaluate, evaluateSchema } from '../../../analysis/authorship/evaluate.ts';
import { confusionOf, metricsOf, ngramTable, wilsonInterval } from '../../../analysis/authorship/metrics.ts';
import { sampleOf } from '../../../analysis/authorship/snapshot.ts';
import { placeArticles, splitsOf } from '../../../analysis/authorship/splits.ts';
import { openCorpus } from '../../support/corpus.ts';
import { articlesBy, textBy } from './writers.ts';

const outcomes = (authors: string, guesses: string) =>
  [...authors].map((author, at) => ({ author, guess: guesses[at] === '-' ? undefined : guesses[at] }));
const refs = (authors: number, each: number, words = 500) =>
  Array.from({ length: authors }, (_, author) =>
    Array.from({ length: each }, (_, at) => ({ revision: at, id: `${author}-${at}`, author: `${author}`, words })),
  );

describe('metrics', () => {
  it("gives Wilson's interval", () => {
    expect(wilsonInterval(50, 100)).toEqual([expect.closeTo(0.4038, 4), expect.closeTo(0.5962, 4)]);
    expect(wilsonInterval(0, 10)).toEqual([expect.closeTo(0, 9), expect.closeTo(0.2775, 4)]);
  });

  it('counts no answer as a miss', () => {
    const confusion = confusionOf(outcomes('aaabb', 'aabb-'), ['a', 'b']);
    expect(confusion).toEqual([
      [2, 1, 0],
      [0, 1, 1],
    ]);
    expect(metricsOf(confusion)).toMatchObject({ texts: 5, accuracy: 0.6, macroF1: expect.closeTo((0.8 + 0.5) / 2) });
  });

  it('counts "all" among the lengths that gave an answer', () => {
    const [row] = ngramTable([outcomes('aaaa', 'aab-'), outcomes('aaaa', '-bb-')]);
    expect(row).toEqual({ author: 'a', byLength: [0.5, 0], atLeastOne: 0.5, all: 0.25 });
  });
});

describe('splits', () => {
  it('tests the newest articles, or each article in one fold', () => {
    const folds = (options: object) =>
      placeArticles(refs(1, 5), { testShare: 0.4, ...options }).map(({ fold }) => fold);
    expect(folds({})).toEqual([null, null, null, 0, 0]);
    expect(folds({ train: 1 })).toEqual([null, 0, 0, 0, 0]);
    expect(folds({ folds: 2 })).toEqual([0, 0, 0, 1, 1]);
  });

  it('keeps near-duplicates on one side', () => {
    const [original, other] = [textBy(0, 0), textBy(0, 1)];
    const texts = [
      { text: original, fold: null },
      { text: other, fold: 0 },
      { text: `${original} Son.`, fold: 0 },
    ];
    expect(splitsOf(texts)).toEqual([{ training: [texts[0], texts[2]], tests: [texts[1]] }]);
  });

  it("reads only each author's newest articles of a large corpus", () => {
    const sample = sampleOf(refs(200, 1000));
    expect(sample.length).toBe((200 * 15_000) / 500);
    expect(sample[0].id).toBe('0-970');
  });
});

describe('evaluate', async () => {
  const { store } = await openCorpus(articlesBy(3, 10));
  const run = (options: object) => evaluate(store, evaluateSchema.parse(options));

  it('measures every method on the newest fifth', async () => {
    const { results } = await run({});
    expect(results.map(({ texts }) => texts)).toEqual([6, 6, 6, 6, 6, 6]);
    expect(results[0]).toMatchObject({
      method: 'ensemble',
      confusion: [
        [2, 0, 0, 0],
        [0, 2, 0, 0],
        [0, 0, 2, 0],
      ],
    });
  });

  it("tests every article once in folds, with the thesis's tables", async () => {
    const { results, ngramTables } = await run({ folds: 3, method: ['specific-ngrams'], variant: 'every' });
    expect(results.map(({ texts }) => texts)).toEqual(Array(12).fill(30));
    expect(ngramTables.map(({ unit, rows }) => [unit, rows.length])).toEqual([
      ['words', 4],
      ['roots', 4],
    ]);
    // No six words recur, so any accuracy here would be a tested article that was also learnt.
    expect(results[5]).toMatchObject({ variant: 'words-6', accuracy: 0 });
  });

  it('says why it cannot run', async () => {
    await expect(run({ train: 10 })).rejects.toThrow('two authors with more than 10 articles');
    await expect(run({ variant: 'mlp' })).rejects.toThrow('name the method');
  });
});
