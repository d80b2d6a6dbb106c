/**
 * A linear support vector machine for each author against the rest, with squared hinge loss, by dual coordinate
 * descent (Hsieh et al., 2008). All machines learn in one pass over a sample, whose rows are then in the cache.
 */

import { evenParts, range } from '../numbers.ts';
import { seededRandom, shuffle } from '../random.ts';
import type { Sample } from './vocabulary.ts';

const COST = 1;
const EPOCHS = 2;
/** A smaller step is skipped: writing it costs as much as a large one and changes no answer. */
const MIN_CHANGE = 0.04;
const RARITY_STEPS = 8;

export interface Svm {
  /** A row for each feature and a column for each author, in steps of `step`, already multiplied by the rarity. */
  weights: Int8Array;
  step: number;
  /** Each feature's inverse document frequency, in eighths. A sample is the unit vector of its features' rarities. */
  rarities: Uint8Array;
}

/** With more authors than `rivals`, the machines form teams, and a sample is a counterexample to one team only. */
export function trainSvm(samplesByAuthor: Sample[][], features: number, rivals = samplesByAuthor.length): Svm {
  const authors = samplesByAuthor.length;
  const samples = samplesByAuthor.flat();
  const labels = samplesByAuthor.flatMap((own, author) => own.map(() => author));
  const rarities = raritiesOf(samples, features);
  const norms = samples.map(({ rows }) => normOf(rows, rarities));
  // An author with little text pays more for each error, so that much text is no advantage.
  const ridges = samplesByAuthor.map((own) => (own.length * authors) / samples.length / (2 * COST));

  const weights = new Float32Array(features * authors);
  const duals = new Float32Array(samples.length * authors);
  const totals = new Float64Array(authors);
  const moved = new Int32Array(authors);
  const moves = new Float64Array(authors);
  const teams = evenParts(range(authors), Math.ceil(authors / rivals));
  const order = range(samples.length);
  const random = seededRandom();
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const sample of shuffle(order, random)) {
      const { rows } = samples[sample];
      const own = labels[sample];
      const ridge = ridges[own];
      const team = teams[sample % teams.length];
      const learners = team.includes(own) ? team : [...team, own];
      sumRows(weights, rows, totals, team[0], team[0] + team.length);
      if (learners !== team) sumRows(weights, rows, totals, own, own + 1);
      let count = 0;
      for (const author of learners) {
        const sign = author === own ? 1 : -1;
        const dual = duals[sample * authors + author];
        const gradient = sign * (totals[author] / norms[sample] - 1) - 1 + dual * ridge;
        const change = Math.max(-dual, -gradient / (1 + ridge));
        if (Math.abs(change) < MIN_CHANGE) continue;
        duals[sample * authors + author] += change;
        moved[count] = author;
        moves[count++] = (sign * change) / norms[sample];
      }
      for (let at = 0; count > 0 && at < rows.length; at++) {
        const start = rows[at] * authors;
        const square = rarities[rows[at]] ** 2;
        for (let move = 0; move < count; move++) weights[start + moved[move]] += moves[move] * square;
      }
    }
  }
  return { ...quantised(weights), rarities };
}

function raritiesOf(samples: Sample[], features: number): Uint8Array {
  const counts = new Int32Array(features);
  for (const { rows } of samples) for (let at = 0; at < rows.length; at++) counts[rows[at]]++;
  const rarities = new Uint8Array(features);
  for (let row = 0; row < features; row++) {
    if (counts[row] > 0) rarities[row] = RARITY_STEPS * (1 + Math.log(samples.length / counts[row]));
  }
  return rarities;
}

function normOf(rows: Int32Array, rarities: Uint8Array): number {
  let squares = 0;
  for (let at = 0; at < rows.length; at++) squares += rarities[rows[at]] ** 2;
  return Math.sqrt(squares) || 1;
}

/** The hot loop of training. It mostly waits for memory, and with eight rows at a time the waits overlap. */
function sumRows(
  weights: Float32Array | Int8Array,
  rows: Int32Array,
  totals: Float64Array,
  from: number,
  to: number,
): void {
  const authors = totals.length;
  totals.fill(0, from, to);
  let at = 0;
  for (; at + 8 <= rows.length; at += 8) {
    const start0 = rows[at] * authors;
    const start1 = rows[at + 1] * authors;
    const start2 = rows[at + 2] * authors;
    const start3 = rows[at + 3] * authors;
    const start4 = rows[at + 4] * authors;
    const start5 = rows[at + 5] * authors;
    const start6 = rows[at + 6] * authors;
    const start7 = rows[at + 7] * authors;
    for (let author = from; author < to; author++) {
      const first = weights[start0 + author] + weights[start1 + author];
      const second = weights[start2 + author] + weights[start3 + author];
      const third = weights[start4 + author] + weights[start5 + author];
      const fourth = weights[start6 + author] + weights[start7 + author];
      totals[author] += first + second + (third + fourth);
    }
  }
  for (; at < rows.length; at++) {
    for (let author = from; author < to; author++) totals[author] += weights[rows[at] * authors + author];
  }
}

function quantised(exact: Float32Array): Pick<Svm, 'weights' | 'step'> {
  let largest = 0;
  for (let cell = 0; cell < exact.length; cell++) largest = Math.max(largest, Math.abs(exact[cell]));
  const step = largest / 127 || 1;
  const weights = new Int8Array(exact.length);
  for (let cell = 0; cell < exact.length; cell++) weights[cell] = Math.round(exact[cell] / step);
  return { weights, step };
}

/** What one step of weight adds to a sample's margin. */
export function marginStep({ step, rarities }: Svm, { rows }: Sample): number {
  return step / normOf(rows, rarities);
}

/** Each machine's margin: about 2 for its own author's text, and 0 for another's. */
export function margins(svm: Svm, sample: Sample, authors: number): number[] {
  const totals = new Float64Array(authors);
  sumRows(svm.weights, sample.rows, totals, 0, authors);
  const step = marginStep(svm, sample);
  return Array.from(totals, (total) => total * step);
}
