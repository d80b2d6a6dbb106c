/** The default method's score is a sum over features, so it can be laid back on the words that earned it. */

import type { Prose } from '../prose.ts';
import { featureLikelihood } from './counts.ts';
import { KIND_MASK, piecesOf, visitFeatures } from './features.ts';
import { hallmarkOf } from './hallmarks.ts';
import { HALLMARKS, MARGIN, marginFactor } from './stack.ts';
import { marginStep } from './svm.ts';
import type { Ensemble } from './training.ts';
import { encoderOf } from './vocabulary.ts';

export interface WeighedFeature {
  feature: number;
  /** What it adds to the author's score over the whole text. */
  weight: number;
  /** How many times as often the author uses it as all authors together do. */
  ratio: number;
  /** The first and last word of its first occurrence in each piece. */
  spans: [number, number][];
}

/** The text's features, those that speak most for the author first, and each word's share of their weight. */
export function weighEvidence(
  model: Ensemble,
  text: Prose,
  author: number,
): { features: WeighedFeature[]; words: number[] } {
  const { counts, svm, stack, vocabulary, hallmarks } = model;
  const { index, encode } = encoderOf(vocabulary);
  function evidenceOf(feature: number, step: number): { weight: number; likelihood: number } | undefined {
    const row = index.find(feature);
    const hallmark = hallmarkOf(hallmarks, feature);
    const own = hallmark?.owner === author ? hallmark.likelihood : 0;
    if (row < 0) return own > 0 ? { weight: stack.weights[HALLMARKS] * own, likelihood: own } : undefined;
    const likelihood = featureLikelihood(counts, vocabulary, row, author);
    const margin = step * svm.weights[row * stack.biases.length + author];
    const weight = stack.weights[feature & KIND_MASK] * likelihood + margin + stack.weights[HALLMARKS] * own;
    return { weight, likelihood };
  }

  const features = new Map<number, WeighedFeature>();
  const words = text.forms.map(() => 0);
  for (const piece of piecesOf(text)) {
    const sample = encode(piece);
    const step = stack.weights[MARGIN] * marginStep(svm, sample) * marginFactor(sample);
    const seen = new Set<number>();
    visitFeatures(piece, (feature, first, last) => {
      const evidence = seen.has(feature) ? undefined : evidenceOf(feature, step);
      seen.add(feature);
      if (!evidence) return;
      const { weight, likelihood } = evidence;
      const weighed = features.getOrInsertComputed(feature, () => ({
        feature,
        weight: 0,
        ratio: Math.exp(likelihood),
        spans: [],
      }));
      weighed.weight += weight;
      weighed.spans.push([first, last]);
      for (let word = first; word <= last; word++) words[word] += weight / (last - first + 1);
    });
  }
  return { features: [...features.values()].sort((first, second) => second.weight - first.weight), words };
}

/** The first and last word of each wanted feature's first occurrence in a text. */
export function locateFeatures(text: Prose, wanted: Set<number>): Map<number, [number, number]> {
  const found = new Map<number, [number, number]>();
  visitFeatures({ prose: text, from: 0, to: text.forms.length }, (feature, first, last) => {
    if (wanted.has(feature) && !found.has(feature)) found.set(feature, [first, last]);
  });
  return found;
}
