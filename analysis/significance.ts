/** Non-parametric tests, with the large-sample, two-tailed p-values that SPSS reports. */

export interface KolmogorovSmirnov {
  /** The largest distance between the two distribution functions. */
  d: number;
  z: number;
  p: number;
}

export interface MannWhitney {
  /** The smaller of the two samples' U, and that sample's rank sum. */
  u: number;
  w: number;
  z: number;
  p: number;
}

export interface RankedSample {
  size: number;
  rankSum: number;
}

/** Tests a sample against the normal distribution with its own mean and standard deviation. */
export function normalityTest(sample: readonly number[]): KolmogorovSmirnov {
  const n = sample.length;
  const mean = sample.reduce((sum, value) => sum + value, 0) / n;
  const deviation = Math.sqrt(sample.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (n - 1));
  let d = 0;
  for (const [at, value] of ascending(sample).entries()) {
    const expected = deviation > 0 ? normalBelow((value - mean) / deviation) : 0.5;
    d = Math.max(d, (at + 1) / n - expected, expected - at / n);
  }
  return kolmogorov(d, n);
}

/** Tests whether two samples come from one distribution. */
export function kolmogorovSmirnovTest(one: readonly number[], other: readonly number[]): KolmogorovSmirnov {
  let difference = 0;
  let d = 0;
  for (const [inOne, inOther] of tallies(one, other)) {
    difference += inOne * other.length - inOther * one.length;
    d = Math.max(d, Math.abs(difference) / (one.length * other.length));
  }
  return kolmogorov(d, (one.length * other.length) / (one.length + other.length));
}

/** Tests whether one sample's values tend to exceed the other's. Tied values share their mean rank. */
export function mannWhitneyTest(one: readonly number[], other: readonly number[]): MannWhitney {
  const first = { size: one.length, rankSum: 0 };
  const second = { size: other.length, rankSum: 0 };
  let below = 0;
  let ties = 0;
  for (const [inOne, inOther] of tallies(one, other)) {
    const tied = inOne + inOther;
    const rank = below + (tied + 1) / 2;
    first.rankSum += inOne * rank;
    second.rankSum += inOther * rank;
    ties += tied ** 3 - tied;
    below += tied;
  }
  return mannWhitneyOfRanks(first, second, ties);
}

/** `ties` is the sum of t³ − t over the groups of t equal values. No continuity correction is made. */
export function mannWhitneyOfRanks(one: RankedSample, other: RankedSample, ties: number = 0): MannWhitney {
  const uOf = ({ size, rankSum }: RankedSample): number => rankSum - (size * (size + 1)) / 2;
  const lower = uOf(one) <= uOf(other) ? one : other;
  const n = one.size + other.size;
  const pairs = one.size * other.size;
  const variance = (pairs / 12) * (n + 1 - ties / (n * (n - 1)));
  const z = variance > 0 ? (uOf(lower) - pairs / 2) / Math.sqrt(variance) : 0;
  return { u: uOf(lower), w: lower.rankSum, z, p: 2 * normalBelow(z) };
}

function ascending(values: Iterable<number>): number[] {
  return [...values].sort((a, b) => a - b);
}

/** For each distinct value, in ascending order, how often each sample holds it. */
function tallies(one: readonly number[], other: readonly number[]): [number, number][] {
  const counts = new Map(ascending([...one, ...other]).map((value): [number, [number, number]] => [value, [0, 0]]));
  for (const [side, sample] of [one, other].entries())
    for (const value of sample) (counts.get(value) as number[])[side]++;
  return [...counts.values()];
}

/** Kolmogorov's limit: p = 2 Σ (−1)^(k−1) exp(−2k²z²), which is 1 to twelve places below z = 0.2. */
function kolmogorov(d: number, size: number): KolmogorovSmirnov {
  const z = d * Math.sqrt(size);
  if (z < 0.2) return { d, z, p: 1 };
  let p = 0;
  for (let k = 1; k <= 30; k++) p += 2 * (-1) ** (k - 1) * Math.exp(-2 * (k * z) ** 2);
  return { d, z, p };
}

/** Φ(z), by its power series near the centre and by Laplace's continued fraction in the tails. */
function normalBelow(z: number): number {
  const density = Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
  const x = Math.abs(z);
  if (x < 3) {
    let sum = 0;
    for (let term = z, k = 1; k < 100; k += 2, term *= (z * z) / k) sum += term;
    return 0.5 + density * sum;
  }
  let fraction = x;
  for (let k = 60; k > 0; k--) fraction = x + k / fraction;
  return z < 0 ? density / fraction : 1 - density / fraction;
}
