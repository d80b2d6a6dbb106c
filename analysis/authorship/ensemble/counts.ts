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
const FULL_CELL = 255;

export interface Counts {
  /** For each feature and author, the stretches of text that have the feature. */
  cells: Uint8ClampedArray;
  /** For each feature, the sum of its cells. */
  uses: Int32Array;
  /** For each kind and author, the sum of the cells. */
  totals: number[][];
}

export function emptyCounts({ features }: Vocabulary, authors: number): Counts {
  return {
    cells: new Uint8ClampedArray(features.length * authors),
    uses: new Int32Array(features.length),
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
          if (counts.cells[row * authors + author]++ < FULL_CELL) counts.uses[row]++;
          counts.totals[features[row] & KIND_MASK][author]++;
        }
      }
    }
  });
}

/** Log-likelihood ratios of the features in `rows`, indexed by kind and then by author. */
export function likelihoods({ cells, uses, totals }: Counts, vocabulary: Vocabulary, rows: Int32Array): Float64Array[] {
  const authors = totals[0].length;
  const rowsByKind: number[][] = KINDS.map(() => []);
  for (const row of rows) {
    // A feature that only a held-back text made common enough would not have been in the vocabulary without it.
    if (uses[row] >= vocabulary.minCount) rowsByKind[vocabulary.features[row] & KIND_MASK].push(row);
  }
  return rowsByKind.map((own, kind) => {
    const whole = sum(totals[kind]);
    const shares = Float64Array.from(totals[kind], (total) => total / whole);
    const logarithms = new Float64Array(authors);
    const products = new Float64Array(authors);
    for (let first = 0; first < own.length; first += RATIOS_PER_LOGARITHM) {
      products.fill(1);
      for (const row of own.slice(first, first + RATIOS_PER_LOGARITHM)) {
        const start = row * authors;
        const total = uses[row];
        for (let author = 0; author < authors; author++) {
          products[author] *= smoothedRatio(cells[start + author], total * shares[author]);
        }
      }
      for (let author = 0; author < authors; author++) logarithms[author] += Math.log(products[author]);
    }
    return logarithms;
  });
}

function smoothedRatio(observed: number, expected: number): number {
  return (observed + PRIOR) / (expected + PRIOR);
}

/** One feature's term in an author's likelihood. */
export function featureLikelihood(counts: Counts, { features }: Vocabulary, row: number, author: number): number {
  const totals = counts.totals[features[row] & KIND_MASK];
  const expected = (counts.uses[row] * totals[author]) / sum(totals);
  return Math.log(smoothedRatio(counts.cells[row * totals.length + author], expected));
}
