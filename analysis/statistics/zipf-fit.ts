/** The ranks that share one count. */
export interface RankRun {
  firstRank: number;
  lastRank: number;
  count: number;
}

/** The count at rank k is `scale / (k + shift) ** exponent`. Zipf's law is the case of shift 0. */
export interface Law {
  exponent: number;
  shift: number;
  scale: number;
  /** Kullback–Leibler divergence of the law from the observed frequencies, in bits: 0 is a perfect fit. */
  divergence: number;
}

const MOST_EXPONENT = 20;
/** Sums go term by term up to here. Beyond, the midpoint rule is within 1e-7 of them. */
const EXACT_RANKS = 1000;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** Fits both laws by maximum likelihood, each as a distribution over the observed ranks. */
export function fitLaws(runs: RankRun[]): { zipf: Law; mandelbrot: Law } {
  const ranks = runs[runs.length - 1].lastRank;
  const mass = ({ firstRank, lastRank, count }: RankRun): number => count * (lastRank - firstRank + 1);
  const total = runs.reduce((sum, run) => sum + mass(run), 0);
  const entropy = runs.reduce((sum, run) => sum - (mass(run) / total) * Math.log(run.count / total), 0);

  function bestWithShift(shift: number): Law {
    const meanLog = runs.reduce((sum, run) => sum + run.count * sumOfLogs(run, shift), 0) / total;
    const crossEntropy = (exponent: number): number =>
      exponent * meanLog + Math.log(sumOfPowers(ranks, exponent, shift));
    const exponent = ranks > 1 ? lowestPoint(crossEntropy, 0, MOST_EXPONENT) : 0;
    const divergence = Math.max(crossEntropy(exponent) - entropy, 0) / Math.LN2;
    return { exponent, shift, scale: total / sumOfPowers(ranks, exponent, shift), divergence };
  }

  const zipf = bestWithShift(0);
  // The shift is sought on a logarithmic scale, from just above -1 to the number of ranks.
  const logShift = lowestPoint((log) => bestWithShift(Math.expm1(log)).divergence, -5, Math.log1p(ranks));
  const mandelbrot = bestWithShift(Math.expm1(logShift));
  return { zipf, mandelbrot: mandelbrot.divergence < zipf.divergence - 1e-9 ? mandelbrot : zipf };
}

export function countAt({ exponent, shift, scale }: Law, rank: number): number {
  return scale / (rank + shift) ** exponent;
}

function sumOfLogs({ firstRank, lastRank }: RankRun, shift: number): number {
  let sum = 0;
  let rank = firstRank;
  for (; rank <= Math.min(lastRank, EXACT_RANKS); rank++) sum += Math.log(rank + shift);
  const integral = (x: number): number => x * Math.log(x) - x;
  return rank > lastRank ? sum : sum + integral(lastRank + shift + 0.5) - integral(rank + shift - 0.5);
}

function sumOfPowers(ranks: number, exponent: number, shift: number): number {
  let sum = 0;
  for (let rank = Math.min(ranks, EXACT_RANKS); rank >= 1; rank--) sum += (rank + shift) ** -exponent;
  if (ranks <= EXACT_RANKS) return sum;
  const start = EXACT_RANKS + shift + 0.5;
  const span = Math.log((ranks + shift + 0.5) / start);
  const power = 1 - exponent;
  return sum + start ** power * (power === 0 ? span : Math.expm1(power * span) / power);
}

/** Golden-section search of a function with one minimum between the bounds. */
function lowestPoint(height: (x: number) => number, lowest: number, highest: number): number {
  let [outer, far] = [lowest, highest];
  let inner = outer + GOLDEN * (far - outer);
  let innerHeight = height(inner);
  while (Math.abs(far - outer) > 1e-5) {
    const probe = far - GOLDEN * (far - outer);
    const probeHeight = height(probe);
    if (probeHeight < innerHeight) [far, inner, innerHeight] = [inner, probe, probeHeight];
    else [outer, far] = [far, probe];
  }
  return inner;
}
