/** The two networks that Diri and Amasyalı (2003) set beside their method, at the paper's sizes. */

import { dot, mean, range, softmax, spread } from './numbers.ts';
import { seededRandom, shuffle } from './random.ts';

export interface Example {
  /** Standardised. */
  inputs: number[];
  author: number;
}

/** A row of weights for each unit, ending with its bias. */
type Layer = Float64Array[];

function fire(layer: Layer, inputs: number[]): number[] {
  return layer.map((weights) => dot(inputs, weights) + weights[inputs.length]);
}

const HIDDEN_UNITS = 75;
const EPOCHS = 60;
const MAX_STEPS = 30_000;
const LEARNING_RATE = 0.03;

export interface Perceptron {
  hidden: Layer;
  output: Layer;
}

export function runPerceptron({ hidden, output }: Perceptron, inputs: number[]): number[] {
  return softmax(fire(output, fire(hidden, inputs).map(Math.tanh)));
}

/** Back-propagation of the cross-entropy, one example at a time, at a rate that falls to zero. */
export function trainPerceptron(examples: Example[], authors: number): Perceptron {
  const random = seededRandom();
  const layer = (units: number, inputs: number): Layer =>
    range(units).map(() => new Float64Array(inputs + 1).map(() => (2 * random() - 1) / Math.sqrt(inputs)));
  const hidden = layer(HIDDEN_UNITS, examples[0].inputs.length);
  const output = layer(authors, HIDDEN_UNITS);
  const descend = (weights: Float64Array, inputs: number[], step: number): void => {
    for (let at = 0; at < inputs.length; at++) weights[at] -= step * inputs[at];
    weights[inputs.length] -= step;
  };

  const order = [...examples];
  const steps = Math.min(EPOCHS * examples.length, MAX_STEPS);
  const blame = new Float64Array(HIDDEN_UNITS);
  for (let step = 0; step < steps; step++) {
    if (step % order.length === 0) shuffle(order, random);
    const { inputs, author } = order[step % order.length];
    const rate = LEARNING_RATE * (1 - step / steps);
    const activations = fire(hidden, inputs).map(Math.tanh);
    const errors = softmax(fire(output, activations));
    errors[author]--;
    blame.fill(0);
    for (let unit = 0; unit < authors; unit++) {
      for (let at = 0; at < HIDDEN_UNITS; at++) blame[at] += errors[unit] * output[unit][at];
      descend(output[unit], activations, rate * errors[unit]);
    }
    for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
      descend(hidden[unit], inputs, rate * blame[unit] * (1 - activations[unit] ** 2));
    }
  }
  return { hidden, output };
}

const RADIAL_UNITS = 60;
const CLUSTER_ROUNDS = 8;
const RIDGE = 0.001;

export interface RadialNetwork {
  centres: number[][];
  output: Layer;
}

function squaredDistance(first: number[], second: number[]): number {
  let total = 0;
  for (let at = 0; at < first.length; at++) total += (first[at] - second[at]) ** 2;
  return total;
}

/** The paper's spread of 75 is in raw counts. Here it is the usual distance between two standardised examples. */
function nearness(centres: number[][], inputs: number[]): number[] {
  return centres.map((centre) => Math.exp(-squaredDistance(centre, inputs) / (2 * inputs.length)));
}

export function runRadialNetwork({ centres, output }: RadialNetwork, inputs: number[]): number[] {
  return fire(output, nearness(centres, inputs));
}

/** Centres by k-means and outputs by least squares (Moody and Darken, 1989). */
export function trainRadialNetwork(examples: Example[], authors: number): RadialNetwork {
  const points = examples.map(({ inputs }) => inputs);
  let centres = spread(points, RADIAL_UNITS);
  for (let round = 0; round < CLUSTER_ROUNDS; round++) {
    const clusters: number[][][] = centres.map(() => []);
    for (const point of points) {
      const distances = centres.map((centre) => squaredDistance(centre, point));
      clusters[distances.indexOf(Math.min(...distances))].push(point);
    }
    centres = clusters
      .filter((members) => members.length > 0)
      .map((members) => members[0].map((_, at) => mean(members.map((point) => point[at]))));
  }

  const size = centres.length + 1;
  const equations = range(size).map(() => new Float64Array(size + authors));
  for (const { inputs, author } of examples) {
    const activations = [...nearness(centres, inputs), 1];
    equations.forEach((equation, row) => {
      for (let column = 0; column < size; column++) equation[column] += activations[row] * activations[column];
      equation[size + author] += activations[row];
    });
  }
  for (let row = 0; row < size; row++) equations[row][row] += RIDGE;
  eliminate(equations);
  return { centres, output: range(authors).map((author) => Float64Array.from(equations, (row) => row[size + author])) };
}

/** Gauss-Jordan elimination in place. Normal equations are positive definite, so no pivot is zero. */
function eliminate(equations: Float64Array[]): void {
  equations.forEach((pivot, row) => {
    const divisor = pivot[row];
    for (let at = 0; at < pivot.length; at++) pivot[at] /= divisor;
    for (const other of equations) {
      const factor = other === pivot ? 0 : other[row];
      for (let at = 0; at < pivot.length; at++) other[at] -= factor * pivot[at];
    }
  });
}
