/** The ranked n-gram lists that both of Örücü's methods compare (2009, §3.3). N-grams are matched by 32-bit hashes. */

import { combine, hashOf } from './hashing.ts';
import { KeyIndex } from './key-index.ts';
import type { Corpus, Learner } from './method.ts';
import { range, sum } from './numbers.ts';
import { type Prose, sentenceRanges } from './prose.ts';

/** The thesis's A, S and G: how many n-grams are taken of an author, of the sample text and of all authors. */
export const AUTHOR_NGRAMS = 500;
const SAMPLE_NGRAMS = 650;
const GENERAL_NGRAMS = 100;
/** Lists keep this many more, so that an n-gram just below the line keeps its count while texts are added. */
const RESERVE = 250;
const LONGEST_NGRAM = 6;

/** With affixes, and without. */
export const UNITS = ['words', 'roots'] as const;
type Unit = (typeof UNITS)[number];

/** `words-1` to `roots-6`. */
export const NGRAM_VARIANTS = UNITS.flatMap((unit) => range(LONGEST_NGRAM).map((n) => `${unit}-${n + 1}`));

/** Commonest first; of equals, the one seen first. */
export interface NgramList {
  keys: Int32Array;
  counts: Int32Array;
  /** The n-grams themselves, one a line. A profile spells only the repeated ones, which are a small part. */
  lines: string;
}

/** By variant. */
type Lists = Record<string, NgramList>;

export interface NgramLists {
  general: Lists;
  authors: Lists[];
  /** The words read of each author. */
  words: number[];
}

/** Texts as one run of units, with how many units remain in the sentence at each place. */
interface Stream {
  units: string[];
  hashes: Int32Array;
  remaining: Uint8Array;
}

function streamOf(texts: Prose[], unit: Unit): Stream {
  const length = sum(texts.map(({ forms }) => forms.length));
  const stream: Stream = { units: [], hashes: new Int32Array(length), remaining: new Uint8Array(length) };
  for (const text of texts) {
    for (const [start, end] of sentenceRanges(text)) {
      for (let word = start; word < end; word++) {
        const spelling = unit === 'words' ? text.forms[word].word : text.forms[word].root;
        stream.hashes[stream.units.length] = hashOf(spelling);
        stream.remaining[stream.units.length] = Math.min(end - word, LONGEST_NGRAM);
        stream.units.push(spelling);
      }
    }
  }
  return stream;
}

const NO_NGRAMS: NgramList = { keys: new Int32Array(), counts: new Int32Array(), lines: '' };

function rank(
  { units, hashes, remaining }: Stream,
  n: number,
  size: number,
  spelling: 'all' | 'repeated',
  earlier = NO_NGRAMS,
): NgramList {
  if (units.length === 0) return earlier;
  const capacity = earlier.keys.length + units.length;
  const index = new KeyIndex(capacity);
  const counts = new Int32Array(capacity);
  const places = new Int32Array(capacity);
  for (const key of earlier.keys) index.add(key);
  counts.set(earlier.counts);
  for (let at = 0; at < units.length; at++) {
    if (remaining[at] < n) continue;
    let key = n;
    for (let offset = 0; offset < n; offset++) key = combine(key, hashes[at + offset]);
    const number = index.add(key);
    counts[number]++;
    places[number] = at;
  }
  const kept = highest(counts.subarray(0, index.size), size);
  const keys = index.keys();
  const known = earlier.lines.split('\n');
  const spell = (number: number): string => known[number] || units.slice(places[number], places[number] + n).join(' ');
  const spelt = kept.filter((number) => spelling === 'all' || counts[number] > 1);
  return {
    keys: Int32Array.from(kept.map((number) => keys[number])),
    counts: Int32Array.from(kept.map((number) => counts[number])),
    lines: spelt.map(spell).join('\n'),
  };
}

/** Most n-grams occur once, so only the repeated ones are sorted. */
function highest(counts: Int32Array, size: number): number[] {
  const repeated: number[] = [];
  const single: number[] = [];
  for (let number = 0; number < counts.length; number++) {
    if (counts[number] > 1) repeated.push(number);
    else if (single.length < size) single.push(number);
  }
  return [...repeated.sort((first, second) => counts[second] - counts[first]).slice(0, size), ...single].slice(0, size);
}

function listsOf(texts: Prose[], size: number, earlier: Lists = {}): Lists {
  const lists: Lists = {};
  for (const unit of UNITS) {
    const stream = streamOf(texts, unit);
    for (let n = 1; n <= LONGEST_NGRAM; n++) {
      lists[`${unit}-${n}`] = rank(stream, n, size, 'repeated', earlier[`${unit}-${n}`]);
    }
  }
  return lists;
}

function learn(corpus: Corpus, earlier?: NgramLists): NgramLists {
  return {
    general: listsOf(corpus.flat(), GENERAL_NGRAMS + RESERVE, earlier?.general),
    authors: corpus.map((texts, author) => listsOf(texts, AUTHOR_NGRAMS + RESERVE, earlier?.authors[author])),
    words: corpus.map((texts, author) => (earlier?.words[author] ?? 0) + sum(texts.map(({ forms }) => forms.length))),
  };
}

export const ngramLearner: Learner<NgramLists> = {
  part: 'ngrams',
  train: (corpus) => learn(corpus),
  extend: (model, added) => learn(added, model),
};

/** One of a sample text's commonest n-grams. */
export interface SampleNgram {
  ngram: string;
  count: number;
  general: boolean;
  /** Its count for each author, or zero where it is not among the author's commonest. */
  authorCounts: number[];
}

export function createNgramMatcher(model: NgramLists): (text: Prose, variant: string) => SampleNgram[] {
  const indexes = new Map<NgramList, KeyIndex>();
  const placeIn = (list: NgramList, size: number, key: number): number =>
    indexes.getOrInsertComputed(list, () => KeyIndex.of(list.keys.subarray(0, size))).find(key);
  return (text, variant) => {
    const [unit, n] = variant.split('-');
    const { keys, counts, lines } = rank(streamOf([text], unit as Unit), Number(n), SAMPLE_NGRAMS, 'all');
    const ngrams = lines.split('\n');
    const authorLists = model.authors.map((lists) => lists[variant]);
    return Array.from(keys, (key, place) => ({
      ngram: ngrams[place],
      count: counts[place],
      general: placeIn(model.general[variant], GENERAL_NGRAMS, key) >= 0,
      authorCounts: authorLists.map((list) => {
        const found = placeIn(list, AUTHOR_NGRAMS, key);
        return found < 0 ? 0 : list.counts[found];
      }),
    }));
  };
}
