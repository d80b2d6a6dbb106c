import { GroupCounter, KeyIndex } from '../key-index.ts';
import { isWord, type Piece, visitFeatures } from './features.ts';

/** A model has a row for each feature and a column for each author; this bounds its cells. */
const MAX_CELLS = 5_000_000;
/** However many authors there are, this many features are kept. */
const MIN_FEATURES = 100_000;

export interface Vocabulary {
  /** The features, commonest first, which keeps the busy rows of a model together in memory. */
  features: Int32Array;
  /** The fewest stretches that a kept feature stands in. */
  minCount: number;
}

export function vocabularyLimit(authors: number): number {
  return Math.max(MIN_FEATURES, Math.floor(MAX_CELLS / authors));
}

/** Keeps the features that stand in the most stretches of text, `limit` of them at most. */
export function chooseVocabulary(stretches: Piece[][], limit: number): Vocabulary {
  const counter = new GroupCounter();
  stretches.forEach((pieces, stretch) => {
    for (const piece of pieces) visitFeatures(piece, (feature) => counter.add(feature, stretch));
  });
  const features = counter.index.keys();
  const counts = counter.counts.subarray(0, features.length);
  const minCount = (counts.toSorted().at(-limit - 1) ?? 0) + 1;
  const kept: number[] = [];
  for (let number = 0; number < counts.length; number++) if (counts[number] >= minCount) kept.push(number);
  kept.sort((first, second) => counts[second] - counts[first]);
  return { features: Int32Array.from(kept, (number) => features[number]), minCount };
}

/** A piece as the rows of the features that it has, each once. */
export interface Sample {
  rows: Int32Array;
  /** The features that are whole words, whether they have a row or not. */
  wordFeatures: number[];
  words: number;
}

export interface Encoder {
  /** From a feature to its row. */
  index: KeyIndex;
  encode(piece: Piece): Sample;
}

const encoders = new WeakMap<Vocabulary, Encoder>();

export function encoderOf(vocabulary: Vocabulary): Encoder {
  return encoders.getOrInsertComputed(vocabulary, () => createEncoder(vocabulary));
}

function createEncoder({ features }: Vocabulary): Encoder {
  const index = KeyIndex.of(features);
  const seen = new Uint8Array(features.length);
  const found = new Int32Array(features.length);
  const encode = (piece: Piece): Sample => {
    let count = 0;
    const wordFeatures = new Set<number>();
    visitFeatures(piece, (feature) => {
      const row = index.find(feature);
      if (isWord(feature)) wordFeatures.add(feature);
      if (row < 0 || seen[row]) return;
      seen[row] = 1;
      found[count++] = row;
    });
    const rows = found.slice(0, count);
    for (let at = 0; at < count; at++) seen[rows[at]] = 0;
    return { rows, wordFeatures: [...wordFeatures], words: piece.to - piece.from };
  };
  return { index, encode };
}
