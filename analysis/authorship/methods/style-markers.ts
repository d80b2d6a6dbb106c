/** Diri and Amasyalı (2003): authors earn up to ten points a marker for lying near the text. */

import { MARKER_NAMES, markersOf } from '../markers.ts';
import { type Corpus, leadersOf, type Method, type Table } from '../method.ts';
import {
  type Example,
  type Perceptron,
  type RadialNetwork,
  runPerceptron,
  runRadialNetwork,
  trainPerceptron,
  trainRadialNetwork,
} from '../networks.ts';
import { deviation, dot, range, ratio, type Scale, scaleOf, spread, sum, zScores } from '../numbers.ts';

/** By the paper's numbers, from 1. */
const SELECTED = [3, 4, 7, 8, 9, 12, 13, 15, 17, 21, 22];
const EMPHASIS: Record<number, number> = { 3: 4, 13: 3, 17: 4, 21: 4 };
const TOP_POINTS = 10;
const EXAMPLES_OF_AUTHOR = 100;

const weightsBy = (weight: (marker: number) => number): number[] => MARKER_NAMES.map((_, at) => weight(at + 1));
const WEIGHTS: Record<string, number[]> = {
  all: weightsBy(() => 1),
  weighted: weightsBy((marker) => EMPHASIS[marker] ?? Number(SELECTED.includes(marker))),
  selected: weightsBy((marker) => Number(SELECTED.includes(marker))),
};

interface Networks {
  perceptron: Perceptron;
  radial: RadialNetwork;
}

interface StyleModel {
  authors: { texts: number; totals: number[] }[];
  scale: Scale;
  networks: { all: Networks; selected: Networks };
}

function selected(markers: number[]): number[] {
  return SELECTED.map((marker) => markers[marker - 1]);
}

function totalsOf(rows: number[][]): number[] {
  return MARKER_NAMES.map((_, marker) => sum(rows.map((row) => row[marker])));
}

function train(corpus: Corpus): StyleModel {
  const rows = corpus.map((texts) => texts.map(markersOf));
  const scale = scaleOf(rows.flat());
  const networksOn = (choose: (markers: number[]) => number[]): Networks => {
    const examples = rows.flatMap((own, author): Example[] =>
      spread(own, EXAMPLES_OF_AUTHOR).map((row) => ({ inputs: choose(zScores(row, scale)), author })),
    );
    return { perceptron: trainPerceptron(examples, rows.length), radial: trainRadialNetwork(examples, rows.length) };
  };
  return {
    authors: rows.map((own) => ({ texts: own.length, totals: totalsOf(own) })),
    scale,
    networks: { all: networksOn((markers) => markers), selected: networksOn(selected) },
  };
}

/** The authors' means take the new texts in; the networks stay as they are. */
function extend(model: StyleModel, added: Corpus): StyleModel {
  const authors = model.authors.map(({ texts, totals }, author) => ({
    texts: texts + added[author].length,
    totals: totalsOf([totals, ...added[author].map(markersOf)]),
  }));
  return { ...model, authors };
}

/**
 * For one marker: ten for the nearest author, and one less for each whole interval beyond. An interval is the standard
 * deviation of the authors' differences from the text, which is that of their means.
 */
export function intervalPoints(means: number[], value: number): number[] {
  const distances = means.map((mean) => Math.abs(mean - value));
  const nearest = Math.min(...distances);
  const interval = deviation(means);
  return distances.map((distance) => Math.max(1, TOP_POINTS - Math.floor(ratio(distance - nearest, interval))));
}

function networkScores({ networks, scale }: StyleModel, markers: number[], variant: string): number[] {
  const standard = zScores(markers, scale);
  const [{ perceptron, radial }, inputs] = variant.endsWith('selected')
    ? [networks.selected, selected(standard)]
    : [networks.all, standard];
  return variant.startsWith('mlp') ? runPerceptron(perceptron, inputs) : runRadialNetwork(radial, inputs);
}

export const styleMarkers: Method<StyleModel> = {
  name: 'style-markers',
  score: 'score',
  variants: [...Object.keys(WEIGHTS), 'mlp', 'mlp-selected', 'rbf', 'rbf-selected'],
  learner: { part: 'markers', train, extend },

  load(model, authors) {
    const means = MARKER_NAMES.map((_, marker) => model.authors.map(({ texts, totals }) => totals[marker] / texts));
    return (text, variant) => {
      const markers = markersOf(text);
      const points = markers.map((value, marker) => intervalPoints(means[marker], value));
      const weights = WEIGHTS[variant];
      const pointsOf = (author: number): number[] => points.map((row) => row[author]);
      const scores = weights
        ? range(authors.length).map((author) => dot(weights, pointsOf(author)))
        : networkScores(model, markers, variant);

      const tables = (): Table[] => {
        const leaders = leadersOf(scores);
        const table = (title: string, heading: string, own: number[], others: number[][]): Table => ({
          title,
          columns: ['marker', heading, ...leaders.map((author) => authors[author])],
          rows: MARKER_NAMES.map((name, marker) => [
            `SM${marker + 1} ${name}`,
            own[marker],
            ...leaders.map((author) => others[marker][author]),
          ]),
        });
        const values = table("The text's markers and the authors' means", '(text)', markers, means);
        return weights ? [values, table('Points', 'weight', weights, points)] : [values];
      };
      return { scores, tables };
    };
  },
};
