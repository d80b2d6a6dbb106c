/**
 * Naive Bayes on the presence of features: how much more, or less, often an author used each one than all authors did.
 * Each kind of feature is scored apart, and the stack learns what each score is worth.
 */

import { sum } from '../numbers.ts';
import { KIND_MASK, KINDS } from './features.ts';
import type { Sample, Vocabulary } from './vocabulary.ts';

/** Added to both the observed and the expected count. */
const PRIOR = 0.5;
/** Ratios are multiplied, which is cheaper than adding logarithms; this many cannot overflow. */
const RATIOS_PER_LOGARITHM = 64;

export interface Counts {
  /** For each feature and author, the stretches of text that have the feature. */
  cells: Uint8ClampedArray;
  /** For each kind and author, the sum of those cells. */
  totals: number[][];
}

export function emptyCounts({ features }: Vocabulary, authors: number): Counts {
  return {
    cells: new Uint8ClampedArray(features.length * authors),
    totals: KINDS.map(() => new Array<number>(authors).fill(1)),
  };
}

/** A feature counts once in a stretch, since a topic repeats its words and that says little of the author. */
export function addStretches(counts: Counts, { features }: Vocabulary, stretchesByAuthor: Sample[][][]): void {
  const authors = stretchesByAuthor.length;
  const lastStretches = new Int32Array(features.length);
  let stretch = 0;
  stretchesByAuthor.forEach((stretches, author) => {
    for (const samples of stretches) {
      stretch++;
      for (const { rows } of samples) {
        for (let at = 0; at < rows.length; at++) {
          const row = rows[at];
          if (lastStretches[row] === stretch) continue;
          lastStretches[row] = stretch;
          counts.cells[row * authors + author]++;
          counts.totals[features[row] & KIND_MASK][author]++;
        }
      }
    }
  });
}

/** Log-likelihood ratios of the features in `rows`, indexed by kind and then by author. */
export function likelihoods(counts: Counts, vocabulary: Vocabulary, rows: Int32Array): Float64Array {
  const { cells } = counts;
  const authors = counts.totals[0].length;
  const shares = counts.totals.map((totals) => {
    const whole = sum(totals);
    return totals.map((total) => total / whole);
  });
  const logarithms = new Float64Array(KINDS.length * authors);
  const products = new Float64Array(KINDS.length * authors).fill(1);
  const factors = new Int32Array(KINDS.length);
  const settle = (kind: number): void => {
    for (let at = kind * authors; at < (kind + 1) * authors; at++) {
      logarithms[at] += Math.log(products[at]);
      products[at] = 1;
    }
  };

  for (let at = 0; at < rows.length; at++) {
    const start = rows[at] * authors;
    let total = 0;
    for (let author = 0; author < authors; author++) total += cells[start + author];
    // A feature that only a held-back text made common enough would not have been in the vocabulary without it.
    if (total < vocabulary.minCount) continue;
    const kind = vocabulary.features[rows[at]] & KIND_MASK;
    const share = shares[kind];
    for (let author = 0; author < authors; author++) {
      products[kind * authors + author] *= smoothedRatio(cells[start + author], total * share[author]);
    }
    if (++factors[kind] % RATIOS_PER_LOGARITHM === 0) settle(kind);
  }
  for (const kind of KINDS.keys()) settle(kind);
  return logarithms;
}

function smoothedRatio(observed: number, expected: number): number {
  return (observed + PRIOR) / (expected + PRIOR);
}

/** One feature's term in an author's likelihood. */
export function featureLikelihood(counts: Counts, { features }: Vocabulary, row: number, author: number): number {
  const totals = counts.totals[features[row] & KIND_MASK];
  const observed = counts.cells.subarray(row * totals.length, (row + 1) * totals.length);
  return Math.log(smoothedRatio(observed[author], (sum(observed) * totals[author]) / sum(totals)));
}
