import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  kolmogorovSmirnovTest,
  mannWhitneyOfRanks,
  mannWhitneyTest,
  normalityTest,
} from '../../analysis/significance.ts';
import { openCorpus } from '../support/corpus.ts';

const range = (from, to) => Array.from({ length: to - from }, (_, at) => from + at);

describe('Mann-Whitney', () => {
  it('reproduces Table 3-5 of Bayraktar (2007) from its rank sums', () => {
    const { u, w, z, p } = mannWhitneyOfRanks({ size: 100, rankSum: 8804 }, { size: 100, rankSum: 11296 });
    expect([u, w, z.toFixed(3), p.toFixed(3)]).toEqual([3754, 8804, '-3.044', '0.002']);
  });

  it('reproduces Table 3-6, whichever sample comes first', () => {
    const { u, w, z, p } = mannWhitneyOfRanks({ size: 60, rankSum: 3977 }, { size: 60, rankSum: 3283 });
    expect([u, w, z.toFixed(3), p.toFixed(3)]).toEqual([1453, 3283, '-1.821', '0.069']);
  });

  it('gives the U that counting pairs gives', async () => {
    const sample = fc.array(fc.integer({ min: 0, max: 8 }), { minLength: 1, maxLength: 30 });
    await fc.assert(
      fc.property(sample, sample, (one, other) => {
        const wins = one.flatMap((a) => other.map((b) => (a > b ? 1 : a === b ? 0.5 : 0))).reduce((a, b) => a + b, 0);
        expect(mannWhitneyTest(one, other).u).toBe(Math.min(wins, one.length * other.length - wins));
      }),
      { seed: 1 },
    );
  });

  it("agrees with ClickHouse's test, with ties and far into the tail", async () => {
    const { store } = await openCorpus();
    for (const shift of [1, 4, 12]) {
      const one = range(0, 40).map((n) => n % 17);
      const other = range(0, 50).map((n) => (n % 13) + shift);
      const [{ p }] = await store.rows<{ p: number }>(
        `SELECT mannWhitneyUTest('two-sided', 0)(value, side).2 AS p FROM system.one
         ARRAY JOIN {values:Array(Float64)} AS value, {sides:Array(UInt8)} AS side`,
        { values: [...one, ...other], sides: [...one.map(() => 0), ...other.map(() => 1)] },
      );
      expect(mannWhitneyTest(one, other).p / p).toBeCloseTo(1, 3);
    }
  });

  it('finds no difference where every value is the same', () => {
    expect(mannWhitneyTest([2, 2], [2, 2, 2])).toMatchObject({ z: 0, p: 1 });
  });
});

describe('Kolmogorov-Smirnov', () => {
  it("gives Table 3-4's Z and significance for two samples of 100 that are 0.23 apart", () => {
    const { d, z, p } = kolmogorovSmirnovTest(range(0, 100), range(23, 123));
    expect([d, z.toFixed(3), p.toFixed(3)]).toEqual([0.23, '1.626', '0.010']);
  });

  it('finds no distance between equal samples with ties', () => {
    expect(kolmogorovSmirnovTest([1, 1, 2], [2, 1, 1])).toEqual({ d: 0, z: 0, p: 1 });
  });

  it('measures a sample against the normal curve fitted to it', () => {
    // Mean 0 and deviation 1, so the distance is 1/3 − Φ(−1), with Φ(−1) = 0.158655 from tables.
    expect(normalityTest([1, -1, 0]).d).toBeCloseTo(1 / 3 - 0.158655, 5);
    expect(normalityTest(range(1, 101).map((rank) => 1 / rank)).p).toBeLessThan(0.001);
  });
});
