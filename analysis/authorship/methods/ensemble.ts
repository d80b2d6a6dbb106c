/**
 * The default: naive Bayes and linear support vector machines on characters, words, suffixes, punctuation and
 * sentence lengths, and each author's hallmarks, stacked and calibrated on held-back text. The whole is linear in a
 * piece's features.
 */

import { probabilities } from '../ensemble/calibration.ts';
import { KINDS, piecesOf } from '../ensemble/features.ts';
import { INPUTS, perPiece, read, together } from '../ensemble/stack.ts';
import { strangerProbability } from '../ensemble/strangers.ts';
import { type Ensemble, extendEnsemble, trainEnsemble } from '../ensemble/training.ts';
import { encoderOf } from '../ensemble/vocabulary.ts';
import { leadersOf, type Method, type Table } from '../method.ts';

/** A wrong name does more harm than none, so an author is named only at odds of about two to one against a stranger. */
const MAX_STRANGER = 0.35;

export const ensemble: Method<Ensemble> = {
  name: 'ensemble',
  score: 'probability',
  variants: ['calibrated'],
  learner: { part: 'ensemble', train: trainEnsemble, extend: extendEnsemble },

  load(model, authors) {
    const { encode } = encoderOf(model.vocabulary);
    return (text) => {
      const reading = together(piecesOf(text).map((piece) => read(model, encode(piece))));
      const scores = probabilities(model.calibration, model.stack, reading);
      const stranger = model.strangers ? strangerProbability(model.strangers, model.stack, reading) : undefined;
      const tables = (): Table[] => {
        const leaders = leadersOf(scores);
        const inputs = perPiece(reading);
        const rows = [...KINDS, 'support vector machine', 'rare word'].map((name, input) => [
          name,
          ...leaders.map((author) => model.stack.weights[input] * inputs[author * INPUTS + input]),
        ]);
        const columns = ['evidence', ...leaders.map((author) => authors[author])];
        return [{ title: 'Weight of each kind of evidence in 100 words', columns, rows }];
      };
      return { scores, stranger, refusal: (stranger ?? 0) > MAX_STRANGER ? 'none of these' : undefined, tables };
    };
  },
};
