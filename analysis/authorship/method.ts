import { ranking } from './numbers.ts';
import type { Prose } from './prose.ts';

/** Each author's texts, oldest first. An author's index is the same in every list of scores. */
export type Corpus = Prose[][];

/** Makes a model, which is JSON that may hold typed arrays. The same corpus always gives the same model. */
export interface Learner<Model> {
  /** The name the model is stored under. Methods may share a learner. */
  part: string;
  train(corpus: Corpus): Model;
  /** Takes a few more texts in, without the earlier ones at hand. It may change the model it is given. */
  extend(model: Model, added: Corpus): Model;
}

/** A step of a method's working, as its paper prints it. */
export interface Table {
  title: string;
  columns: string[];
  rows: (string | number)[][];
}

/** The authors that get a column in a table. */
export function leadersOf(scores: number[]): number[] {
  return ranking(scores).slice(0, 5);
}

export interface Attribution {
  /** One for each author; higher is likelier. */
  scores: number[];
  /** Set where the method names nobody. */
  refusal?: 'none of these' | 'no evidence';
  /** The probability that the author has no profile, where the method can tell. */
  stranger?: number;
  /** The authors that the method cannot rule out, where it gives such a set. */
  candidateSet?: number[];
  tables(): Table[];
}

export type Attributor = (text: Prose, variant: string) => Attribution;

export interface Method<Model = unknown> {
  name: string;
  /** What a score is, in a few words. */
  score: string;
  /** The first is the default. */
  variants: string[];
  learner: Learner<Model>;
  /** Readies a model for many texts. */
  load(model: Model, authors: string[]): Attributor;
}
