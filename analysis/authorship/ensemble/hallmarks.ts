/**
 * Rare words that one author keeps using. Naive Bayes drowns them in words that someone used once, and with many authors
 * they are not in the vocabulary at all: there a feature needs a cell for each author, and here it needs one.
 */

import { GroupCounter, KeyIndex } from '../key-index.ts';
import { sum } from '../numbers.ts';
import type { Sample } from './vocabulary.ts';

/** A word in one stretch is only its topic. */
const MIN_STRETCHES = 2;
/** A word is rare if, at the rate of all authors, fewer of the owner's stretches than this would have it. */
const MAX_EXPECTED = 0.5;

export interface Hallmarks {
  features: Int32Array;
  /** For each feature, the author who stands out most in using it. */
  owners: Uint16Array;
  /** How many times as often the owner uses it as all authors together do. */
  ratios: Float32Array;
}

function countStretches(stretches: Sample[][]): GroupCounter {
  const counter = new GroupCounter();
  stretches.forEach((samples, stretch) => {
    for (const { wordFeatures } of samples) for (const feature of wordFeatures) counter.add(feature, stretch);
  });
  return counter;
}

function wordsIn(stretches: Sample[][]): number {
  return sum(stretches.flat().map(({ words }) => words));
}

export function findHallmarks(stretchesByAuthor: Sample[][][]): Hallmarks {
  const all = countStretches(stretchesByAuthor.flat());
  const allWords = wordsIn(stretchesByAuthor.flat());
  const strongest = new Map<number, { owner: number; ratio: number; strength: number }>();
  stretchesByAuthor.forEach((stretches, owner) => {
    const { index, counts } = countStretches(stretches);
    const share = wordsIn(stretches) / allWords;
    index.keys().forEach((feature, number) => {
      const expected = all.counts[all.index.find(feature)] * share;
      if (counts[number] < MIN_STRETCHES || expected >= MAX_EXPECTED) return;
      const ratio = counts[number] / expected;
      const strength = counts[number] * Math.log(ratio);
      if (strength > (strongest.get(feature)?.strength ?? 0)) strongest.set(feature, { owner, ratio, strength });
    });
  });
  return {
    features: Int32Array.from(strongest.keys()),
    owners: Uint16Array.from(strongest.values(), ({ owner }) => owner),
    ratios: Float32Array.from(strongest.values(), ({ ratio }) => ratio),
  };
}

const indexes = new WeakMap<Hallmarks, KeyIndex>();

/** Whose hallmark a feature is, if anyone's, and the log-likelihood ratio that it gives them. */
export function hallmarkOf(hallmarks: Hallmarks, feature: number): { owner: number; likelihood: number } | undefined {
  const index = indexes.getOrInsertComputed(hallmarks, () => KeyIndex.of(hallmarks.features));
  const at = index.find(feature);
  return at < 0 ? undefined : { owner: hallmarks.owners[at], likelihood: Math.log(hallmarks.ratios[at]) };
}
