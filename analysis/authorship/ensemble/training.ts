import type { Corpus } from '../method.ts';
import { evenParts, range, ranking, spread } from '../numbers.ts';
import type { Prose } from '../prose.ts';
import { type Calibration, calibrate, type Trial } from './calibration.ts';
import type { ChoiceModel } from './choice.ts';
import { addStretches, emptyCounts } from './counts.ts';
import { type Piece, piecesOf } from './features.ts';
import { findHallmarks } from './hallmarks.ts';
import { type Classifiers, fitStack, type Reading, read, scoresOf, together } from './stack.ts';
import { fitStrangers, type OpenTrial, type StrangerModel } from './strangers.ts';
import { trainSvm } from './svm.ts';
import { chooseVocabulary, encoderOf, type Sample, type Vocabulary, vocabularyLimit } from './vocabulary.ts';

/** Each author's text is cut by time into this many folds, so held-back text differs in its topics too. */
const FOLDS = 3;
/** A stretch is a column or, of a longer text, about this many pieces. */
const STRETCH_PIECES = 6;
/** Held-back stretches, over all authors. */
const TRIALS = 900;
const MIN_TRIALS_OF_AUTHOR = 2 * FOLDS;
/** Machines that only serve trials meet about this many authors' text each. The final ones meet everyone's. */
const TRIAL_RIVALS = 32;

export interface Tally {
  texts: number;
  correct: number;
}

export interface Ensemble extends Classifiers {
  stack: ChoiceModel;
  calibration: Calibration;
  /** Null with two authors, where leaving one out leaves nothing to compare. */
  strangers: StrangerModel | null;
  /** How often the first candidate was right on text that was held back: stretches, and single pieces of them. */
  heldBack: { stretches: Tally; pieces: Tally };
}

function stretchesOf(prose: Prose): Piece[][] {
  const pieces = piecesOf(prose);
  return evenParts(pieces, Math.max(1, Math.round(pieces.length / STRETCH_PIECES)));
}

/** Folds of whole texts where there are enough, else of stretches, else of pieces. */
function foldsOf(texts: Prose[]): Piece[][][] {
  const stretches = texts.map(stretchesOf);
  const choices = [stretches, stretches.flat().map((one) => [one]), stretches.flat(2).map((piece) => [[piece]])];
  const units = choices.find((choice) => choice.length >= FOLDS) ?? choices[2];
  return range(FOLDS).map((fold) => units.filter((_, at) => Math.floor((at * FOLDS) / units.length) === fold).flat());
}

function trainClassifiers(vocabulary: Vocabulary, stretchesByAuthor: Sample[][][], rivals?: number): Classifiers {
  const counts = emptyCounts(vocabulary, stretchesByAuthor.length);
  addStretches(counts, vocabulary, stretchesByAuthor);
  const samples = stretchesByAuthor.map((stretches) => stretches.flat());
  const svm = trainSvm(samples, vocabulary.features.length, rivals);
  return { vocabulary, counts, svm, hallmarks: findHallmarks(stretchesByAuthor) };
}

/** Indexed by author, fold, stretch and piece. */
type Folds = Sample[][][][];
/** Indexed by author, stretch and piece. */
type HeldBack = Reading[][][];

/** Trains on the other folds of the profiled authors, and reads some of every author's stretches in this fold. */
function holdBack(vocabulary: Vocabulary, folds: Folds, fold: number, profiled: number[]): HeldBack {
  const rest = folds.map((own, author) => (profiled.includes(author) ? own.toSpliced(fold, 1).flat() : []));
  const classifiers = trainClassifiers(vocabulary, rest, TRIAL_RIVALS);
  const count = Math.ceil(Math.max(MIN_TRIALS_OF_AUTHOR, TRIALS / folds.length) / FOLDS);
  return folds.map((own) =>
    spread(own[fold], count).map((stretch) => stretch.map((sample) => read(classifiers, sample))),
  );
}

/** Each stretch whole, and one piece of it, so that both lengths are calibrated. */
function trialsOf(held: HeldBack, stack: ChoiceModel): Trial[] {
  return held.flatMap((stretches, author) =>
    stretches
      .flatMap((pieces) => (pieces.length > 1 ? [together(pieces), pieces[pieces.length >> 1]] : pieces))
      .map((reading) => ({ author, reading, stack })),
  );
}

function tally({ stretches, pieces }: Ensemble['heldBack'], held: HeldBack, stack: ChoiceModel): void {
  held.forEach((own, author) => {
    const count = (counted: Tally, readings: Reading[]): void => {
      counted.texts += readings.length;
      counted.correct += readings.filter((reading) => ranking(scoresOf(stack, reading))[0] === author).length;
    };
    count(stretches, own.map(together));
    count(pieces, own.flat());
  });
}

export function trainEnsemble(corpus: Corpus, features = vocabularyLimit(corpus.length)): Ensemble {
  const everyone = range(corpus.length);
  const pieces = corpus.map(foldsOf);
  const vocabulary = chooseVocabulary(pieces.flat(2), features);
  const { encode } = encoderOf(vocabulary);
  const folds = pieces.map((own) => own.map((fold) => fold.map((stretch) => stretch.map(encode))));

  const held = range(FOLDS).map((fold) => holdBack(vocabulary, folds, fold, everyone));
  const stackOn = (some: HeldBack[]): ChoiceModel =>
    fitStack(everyone.map((author) => some.flatMap((fold) => fold[author].flat())));
  const stacks = range(FOLDS).map((fold) => stackOn(held.toSpliced(fold, 1)));
  const heldBack = { stretches: { texts: 0, correct: 0 }, pieces: { texts: 0, correct: 0 } };
  for (const fold of range(FOLDS)) tally(heldBack, held[fold], stacks[fold]);

  // Hiding an author's score would not make a stranger of them: the other machines have learnt to reject that style.
  const openTrials = (fold: number): OpenTrial[] => {
    const profiled = everyone.filter((author) => author % FOLDS !== fold);
    return trialsOf(holdBack(vocabulary, folds, fold, profiled), stacks[fold]).map((trial) => ({ ...trial, profiled }));
  };
  const trials = held.flatMap((readings, fold) => trialsOf(readings, stacks[fold]));
  const whole = folds.map((own) => own.flat());
  return {
    strangers: corpus.length > 2 ? fitStrangers(range(FOLDS).flatMap(openTrials), corpus.length) : null,
    calibration: calibrate(trials, corpus.length),
    stack: stackOn(held),
    heldBack,
    ...trainClassifiers(vocabulary, whole),
  };
}

/** New texts are judged first, which adds to the held-back tally, and then counted. Machines and hallmarks stay. */
export function extendEnsemble(model: Ensemble, added: Corpus): Ensemble {
  const encoder = encoderOf(model.vocabulary);
  const samples = added.map((texts) => texts.flatMap(stretchesOf).map((stretch) => stretch.map(encoder.encode)));
  const held = samples.map((own) => own.map((stretch) => stretch.map((sample) => read(model, sample))));
  tally(model.heldBack, held, model.stack);
  addStretches(model.counts, model.vocabulary, samples);
  return model;
}
