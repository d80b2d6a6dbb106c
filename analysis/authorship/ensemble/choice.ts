/** The conditional logit model (McFadden, 1974): a choice among alternatives that are described by the same inputs. */

import { dot } from '../numbers.ts';

export interface Choice {
  /** The inputs of each alternative in turn. */
  inputs: Float32Array;
  chosen: number;
  weight: number;
}

export interface ChoiceModel {
  weights: number[];
  /** A constant for each alternative. */
  biases: number[];
}

export interface Prior {
  /** Where the weights stay without evidence. Its length is the number of inputs. */
  weights: number[];
  /** How hard they are pulled there, in choices' worth of evidence. */
  strength: number;
  /** The same for the biases, which are pulled to zero. Without it there are no biases. */
  biasStrength?: number;
}

export function utilities({ weights, biases }: ChoiceModel, inputs: Float32Array): number[] {
  return biases.map((bias, alternative) => bias + dot(weights, inputs.subarray(alternative * weights.length)));
}

/** The likeliest model under a Gaussian prior. Inputs should be of the order of one. */
export function fitChoices(choices: Choice[], alternatives: number, prior: Prior): ChoiceModel {
  const size = prior.weights.length;
  const start = new Float64Array(size + alternatives);
  start.set(prior.weights);
  const odds = new Float64Array(alternatives);

  const best = minimise(start, (point, gradient) => {
    let loss = 0;
    for (let at = 0; at < point.length; at++) {
      gradient[at] = (at < size ? prior.strength : (prior.biasStrength ?? 0)) * (point[at] - start[at]);
      loss += (gradient[at] * (point[at] - start[at])) / 2;
    }
    for (const { inputs, chosen, weight } of choices) {
      let highest = -Infinity;
      for (let alternative = 0; alternative < alternatives; alternative++) {
        let utility = point[size + alternative];
        for (let input = 0; input < size; input++) utility += point[input] * inputs[alternative * size + input];
        odds[alternative] = utility;
        highest = Math.max(highest, utility);
      }
      loss += weight * (highest - odds[chosen]);
      let total = 0;
      for (let alternative = 0; alternative < alternatives; alternative++) {
        odds[alternative] = Math.exp(odds[alternative] - highest);
        total += odds[alternative];
      }
      loss += weight * Math.log(total);
      for (let alternative = 0; alternative < alternatives; alternative++) {
        const error = weight * (odds[alternative] / total - (alternative === chosen ? 1 : 0));
        if (prior.biasStrength) gradient[size + alternative] += error;
        for (let input = 0; input < size; input++) gradient[input] += error * inputs[alternative * size + input];
      }
    }
    return loss;
  });
  return { weights: [...best.subarray(0, size)], biases: [...best.subarray(size)] };
}

const MAX_STEPS = 60;
const REMEMBERED_STEPS = 10;
const TOLERANCE = 1e-5;

/** L-BFGS with a backtracking line search (Nocedal, 1980). `evaluate` returns the loss and fills the gradient. */
function minimise(
  start: Float64Array,
  evaluate: (point: Float64Array, gradient: Float64Array) => number,
): Float64Array {
  const history: { move: Float64Array; turn: Float64Array }[] = [];
  const plus = (base: Float64Array, factor: number, other: Float64Array): Float64Array =>
    base.map((value, at) => value + factor * other[at]);
  let point = start;
  let gradient = new Float64Array(start.length);
  let loss = evaluate(point, gradient);

  for (let step = 0; step < MAX_STEPS; step++) {
    let direction: Float64Array = gradient;
    const shares = history.map(({ move, turn }) => {
      const share = dot(move, direction) / dot(move, turn);
      direction = plus(direction, -share, turn);
      return share;
    });
    const [last] = history;
    const scale = last ? dot(last.move, last.turn) / dot(last.turn, last.turn) : 1 / (1 + Math.hypot(...gradient));
    direction = direction.map((value) => value * scale);
    for (let at = history.length - 1; at >= 0; at--) {
      const { move, turn } = history[at];
      direction = plus(direction, shares[at] - dot(turn, direction) / dot(move, turn), move);
    }

    const nextGradient = new Float64Array(start.length);
    let next = plus(point, -1, direction);
    let nextLoss = evaluate(next, nextGradient);
    for (let length = 0.5; nextLoss > loss - 1e-4 * length * dot(gradient, direction) && length > 1e-6; length /= 2) {
      next = plus(point, -length, direction);
      nextLoss = evaluate(next, nextGradient);
    }
    if (loss - nextLoss <= TOLERANCE * loss) return nextLoss < loss ? next : point;
    history.unshift({ move: plus(next, -1, point), turn: plus(nextGradient, -1, gradient) });
    history.splice(REMEMBERED_STEPS);
    [point, gradient, loss] = [next, nextGradient, nextLoss];
  }
  return point;
}
