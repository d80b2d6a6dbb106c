/** From scores to probabilities among the profiled authors, which depend on the text's length. */

import { ranking, softmax, sum } from '../numbers.ts';
import { type ChoiceModel, fitChoices } from './choice.ts';
import { PIECE_WORDS } from './features.ts';
import { type Reading, scoresOf } from './stack.ts';

/** Pieces of one text are not independent, so certainty grows as some power of the length below the first. */
const EXPONENTS = [0, 0.2, 0.4, 0.6, 0.8];

/** A held-back text, with a stack that has not seen it. */
export interface Trial {
  author: number;
  reading: Reading;
  stack: ChoiceModel;
}

export interface Calibration {
  sharpness: number;
  exponent: number;
  /** The longest held-back text. Nothing shows that a longer one is surer, so it counts as this long. */
  maxWords: number;
}

/** In pieces. */
export function lengthOf({ words }: Reading, maxWords: number): number {
  return Math.max(1, Math.min(words, maxWords)) / PIECE_WORDS;
}

export function probabilities(
  { sharpness, exponent, maxWords }: Calibration,
  stack: ChoiceModel,
  reading: Reading,
): number[] {
  const factor = sharpness * lengthOf(reading, maxWords) ** exponent;
  return softmax(scoresOf(stack, reading).map((score) => score * factor));
}

export function calibrate(trials: Trial[], authors: number): Calibration {
  const maxWords = Math.max(...trials.map(({ reading }) => reading.words));
  const fits = EXPONENTS.map((exponent) => {
    const choices = trials.map(({ author, reading, stack }) => {
      const factor = lengthOf(reading, maxWords) ** exponent;
      return {
        inputs: Float32Array.from(scoresOf(stack, reading), (score) => score * factor),
        chosen: author,
        weight: 1,
      };
    });
    const [sharpness] = fitChoices(choices, authors, { weights: [1], strength: 8 }).weights;
    // A negative factor would turn the ranking over; where scores say nothing, probabilities are near even instead.
    return { sharpness: Math.max(sharpness, 0.01), exponent, maxWords };
  });
  const likelihoods = fits.map((fit) =>
    sum(trials.map(({ author, reading, stack }) => Math.log(probabilities(fit, stack, reading)[author]))),
  );
  return fits[ranking(likelihoods)[0]];
}
