/** Tells a profiled author's text from a stranger's. It learns from classifiers trained with some authors left out. */

import { mean, range, ranking, type Scale, scaleOf, softmax, sum, zScores } from '../numbers.ts';
import { lengthOf, type Trial } from './calibration.ts';
import { type ChoiceModel, fitChoices, utilities } from './choice.ts';
import { type Reading, scoresOf } from './stack.ts';

/** Each author's usual lead is drawn towards that of all authors, by this many texts' worth. */
const USUAL_LEAD_PRIOR = 4;

export interface OpenTrial extends Trial {
  /** The authors that the classifiers knew. The text's own may not be among them. */
  profiled: number[];
}

export interface StrangerModel {
  maxWords: number;
  /** How far each author stands out on their own held-back texts. */
  usualLeads: number[];
  scale: Scale;
  model: ChoiceModel;
}

function leadOf(scores: number[], author: number, profiled: number[]): number {
  return scores[author] - mean(profiled.filter((other) => other !== author).map((other) => scores[other]));
}

/** How far the best author stands out from the rest and from the second, and how far that author usually does. */
function signsOf(
  { reading, stack, profiled }: Omit<OpenTrial, 'author'>,
  { maxWords, usualLeads }: Pick<StrangerModel, 'maxWords' | 'usualLeads'>,
): number[] {
  const scores = scoresOf(stack, reading);
  const [best, second] = ranking(profiled.map((author) => scores[author])).map((place) => profiled[place]);
  const signs = [leadOf(scores, best, profiled), scores[best] - scores[second], usualLeads[best]];
  const length = Math.log(lengthOf(reading, maxWords));
  return [...signs, ...signs.map((sign) => sign * length), length];
}

/** The two alternatives, stranger and profiled author, of which only the first has inputs. */
function asChoice(signs: number[], scale: Scale): Float32Array {
  const inputs = new Float32Array(2 * signs.length);
  inputs.set(zScores(signs, scale));
  return inputs;
}

/** Given even odds beforehand. */
export function strangerProbability(strangers: StrangerModel, stack: ChoiceModel, reading: Reading): number {
  const signs = signsOf({ reading, stack, profiled: range(stack.biases.length) }, strangers);
  return softmax(utilities(strangers.model, asChoice(signs, strangers.scale)))[0];
}

export function fitStrangers(trials: OpenTrial[], authors: number): StrangerModel {
  const known = trials.filter(({ author, profiled }) => profiled.includes(author));
  const leads = known.map(({ author, reading, stack, profiled }) => leadOf(scoresOf(stack, reading), author, profiled));
  const usualLeads = range(authors).map((author) => {
    const own = leads.filter((_, at) => known[at].author === author);
    return (sum(own) + USUAL_LEAD_PRIOR * mean(leads)) / (own.length + USUAL_LEAD_PRIOR);
  });
  const basis = { maxWords: Math.max(...trials.map(({ reading }) => reading.words)), usualLeads };
  const signs = trials.map((trial) => signsOf(trial, basis));
  const scale = scaleOf(signs);
  const choices = trials.map(({ author, profiled }, at) => {
    const isKnown = profiled.includes(author);
    const weight = trials.length / 2 / (isKnown ? known.length : trials.length - known.length);
    return { inputs: asChoice(signs[at], scale), chosen: Number(isKnown), weight };
  });
  const prior = { weights: signs[0].map(() => 0), strength: 1, biasStrength: 1 };
  return { ...basis, scale, model: fitChoices(choices, 2, prior) };
}
