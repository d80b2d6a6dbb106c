/** Stacked generalisation (Wolpert, 1992): what each classifier's score is worth, learnt from held-back pieces. */

import { range, sum } from '../numbers.ts';
import { type ChoiceModel, fitChoices, utilities } from './choice.ts';
import { type Counts, likelihoods } from './counts.ts';
import { KINDS, PIECE_WORDS } from './features.ts';
import { type Hallmarks, hallmarkOf } from './hallmarks.ts';
import { margins, type Svm } from './svm.ts';
import type { Sample, Vocabulary } from './vocabulary.ts';

/** An author's inputs are a likelihood for each kind of feature, the machine's margin and the likelihood of the hallmarks. */
export const MARGIN = KINDS.length;
export const HALLMARKS = MARGIN + 1;
export const INPUTS = HALLMARKS + 1;

/** With few pieces the stack stays near an even vote between the machine and all the likelihoods together. */
const PRIOR = { weights: [...KINDS.map(() => 0.1), 1.5, 0], strength: 8, biasStrength: 8 };

export interface Classifiers {
  vocabulary: Vocabulary;
  counts: Counts;
  svm: Svm;
  hallmarks: Hallmarks;
}

/** What the classifiers make of some words. Readings of a text's pieces add up to the reading of the text. */
export interface Reading {
  inputs: Float32Array;
  words: number;
}

/** A margin is a cosine, which grows with the root of the length; this makes it grow with the length. */
export function marginFactor({ words }: Sample): number {
  return Math.sqrt(words / PIECE_WORDS);
}

export function read({ vocabulary, counts, svm, hallmarks }: Classifiers, sample: Sample): Reading {
  const authors = counts.totals[0].length;
  const byKind = likelihoods(counts, vocabulary, sample.rows);
  const inputs = new Float32Array(authors * INPUTS);
  margins(svm, sample, authors).forEach((margin, author) => {
    for (let kind = 0; kind < KINDS.length; kind++) inputs[author * INPUTS + kind] = byKind[kind][author];
    inputs[author * INPUTS + MARGIN] = margin * marginFactor(sample);
  });
  for (const feature of sample.wordFeatures) {
    const hallmark = hallmarkOf(hallmarks, feature);
    if (hallmark) inputs[hallmark.owner * INPUTS + HALLMARKS] += hallmark.likelihood;
  }
  return { inputs, words: sample.words };
}

export function together(readings: Reading[]): Reading {
  const inputs = new Float32Array(readings[0].inputs.length);
  for (const reading of readings) for (let at = 0; at < inputs.length; at++) inputs[at] += reading.inputs[at];
  return { inputs, words: sum(readings.map(({ words }) => words)) };
}

/** The inputs of an average piece. */
export function perPiece({ inputs, words }: Reading): Float32Array {
  return inputs.map((input) => (input * PIECE_WORDS) / Math.max(words, 1));
}

/** Each author's score for an average piece of the text. */
export function scoresOf(stack: ChoiceModel, reading: Reading): number[] {
  return utilities(stack, perPiece(reading));
}

/** Every author weighs the same, however many pieces each has. */
export function fitStack(readingsByAuthor: Reading[][]): ChoiceModel {
  const authors = readingsByAuthor.length;
  const meanPieces = readingsByAuthor.flat().length / authors;
  const choices = readingsByAuthor.flatMap((readings, chosen) =>
    readings.map((reading) => ({ inputs: perPiece(reading), chosen, weight: meanPieces / readings.length })),
  );
  // Only differences between authors decide a choice, so inputs are centred on each piece's mean before scaling.
  const scales = range(INPUTS).map((input) => {
    let squares = 0;
    for (const { inputs } of choices) {
      let total = 0;
      for (let at = input; at < inputs.length; at += INPUTS) total += inputs[at];
      for (let at = input; at < inputs.length; at += INPUTS) {
        inputs[at] -= total / authors;
        squares += inputs[at] ** 2;
      }
    }
    return Math.sqrt(squares / (choices.length * authors)) || 1;
  });
  for (const { inputs } of choices) for (let at = 0; at < inputs.length; at++) inputs[at] /= scales[at % INPUTS];
  const { weights, biases } = fitChoices(choices, authors, PRIOR);
  return { weights: weights.map((weight, input) => weight / scales[input]), biases };
}
