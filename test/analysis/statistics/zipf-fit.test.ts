import { expect, test } from 'vitest';
import { countAt, fitLaws } from '../../../analysis/statistics/zipf-fit.ts';
import { sum, tally } from './reference.ts';

function runsOf(counts: number[]) {
  let lastRank = 0;
  return [...tally(counts)].map(([count, types]) => {
    lastRank += types;
    return { firstRank: lastRank - types + 1, lastRank, count };
  });
}
const byLaw = (exponent: number, shift: number, scale: number) =>
  Array.from({ length: 20_000 }, (_, i) => Math.round(scale / (i + 1 + shift) ** exponent));

test('counts made by Zipf’s law give its exponent back', () => {
  const { zipf } = fitLaws(runsOf(byLaw(1, 0, 1e7)));
  expect(zipf.exponent).toBeCloseTo(1, 3);
  expect(zipf.divergence).toBeCloseTo(0, 5);
  expect(countAt(zipf, 10) / 1e6).toBeCloseTo(1, 3);
});

test('counts made by Mandelbrot’s law give both parameters back, and fit Zipf’s worse', () => {
  const { zipf, mandelbrot } = fitLaws(runsOf(byLaw(1.2, 2.7, 1e8)));
  expect(mandelbrot.exponent).toBeCloseTo(1.2, 3);
  expect(mandelbrot.shift).toBeCloseTo(2.7, 2);
  expect(zipf.divergence).toBeGreaterThan(mandelbrot.divergence + 0.01);
});

test('the divergence equals a term-by-term sum, with a long tail of equal counts', () => {
  const counts = byLaw(0.9, 1, 9000);
  const total = sum(counts);
  for (const law of Object.values(fitLaws(runsOf(counts)))) {
    const divergence = sum(counts.map((count, i) => (count / total) * Math.log2(count / countAt(law, i + 1))));
    expect(law.divergence).toBeCloseTo(divergence, 6);
    expect(sum(counts.map((_, i) => countAt(law, i + 1))) / total).toBeCloseTo(1, 6);
  }
});

test('equal counts, and a single word, have the exponent 0', () => {
  for (const counts of [[3, 3, 3, 3], [7]])
    for (const law of Object.values(fitLaws(runsOf(counts)))) expect(law.exponent).toBeCloseTo(0, 3);
});
