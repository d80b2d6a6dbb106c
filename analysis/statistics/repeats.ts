/**
 * Counts the repeated n-grams of a text for every n at once, from one sort of its suffixes: equal n-grams are the
 * suffixes that share their first n symbols (Kit and Wilks 1998). A suffix is sorted only until it is seen to be unique.
 *
 * A symbol is the low six bits of a byte, and 0 ends an article. Besides the text, memory holds one part of the
 * suffixes at a time, chosen by their first three symbols.
 */

/** What entropy needs to know of the n-grams of one length. */
export interface NgramSums {
  n: number;
  occurrences: number;
  observed: number;
  hapaxes: number;
  /** The sum of c log2 c over the n-grams' counts. */
  countLogCount: number;
}

const BITS = 6;
const MASK = (1 << BITS) - 1;
const PREFIX_SYMBOLS = 3;
/** As many as fit 32 bits. */
const KEY_SYMBOLS = 5;
const PART_SUFFIXES = 24_000_000;
/** Below this many suffixes an insertion sort beats a call of the native one. */
const FEW = 24;
/** The bytes that must follow the text, since a key is read whole even where its article has ended. */
export const PADDING = KEY_SYMBOLS;

/** `text` ends with an article's end and PADDING more. Lengths that no article reaches have no row. */
export function sumNgrams(text: Uint8Array, maxN: number, partSuffixes = PART_SUFFIXES): NgramSums[] {
  const repeats = new Repeats(text, maxN);
  const sizes = prefixSizes(text);
  repeats.countPrefixes(sizes);
  if (maxN > PREFIX_SYMBOLS) {
    for (let prefix = 0; prefix < sizes.length; prefix++) if ((prefix & MASK) === 0) sizes[prefix] = 0;
    repeats.sortInParts(sizes, partSuffixes);
  }
  return occurrencesByLength(text, maxN).flatMap((occurrences, n) => {
    if (n === 0 || occurrences === 0) return [];
    const hapaxes = occurrences - repeats.occurrences[n];
    return { n, occurrences, observed: hapaxes + repeats.ngrams[n], hapaxes, countLogCount: repeats.countLogCount[n] };
  });
}

/** The symbols from a place on, packed first to last. Everything after an article's end reads as 0. */
function keyAt(text: Uint8Array, place: number, symbols: number): number {
  let key = 0;
  for (let i = 0; i < symbols; i++) {
    const symbol = text[place + i] & MASK;
    if (symbol === 0) return key << (BITS * (symbols - i));
    key = (key << BITS) | symbol;
  }
  return key;
}

function prefixSizes(text: Uint8Array): Uint32Array {
  const sizes = new Uint32Array(1 << (BITS * PREFIX_SYMBOLS));
  for (let place = 0; place < text.length - PADDING; place++) sizes[keyAt(text, place, PREFIX_SYMBOLS)]++;
  return sizes;
}

function occurrencesByLength(text: Uint8Array, maxN: number): number[] {
  const occurrences = new Array<number>(maxN + 1).fill(0);
  for (let place = 0, start = 0; place < text.length; place++) {
    if ((text[place] & MASK) !== 0) continue;
    for (let n = Math.min(maxN, place - start); n > 0; n--) occurrences[n] += place - start - n + 1;
    start = place + 1;
  }
  return occurrences;
}

/** By n, the sums over the n-grams that stand at least twice. */
class Repeats {
  readonly ngrams: Float64Array;
  readonly occurrences: Float64Array;
  readonly countLogCount: Float64Array;
  readonly #text: Uint8Array;
  readonly #maxN: number;
  /** A suffix is its place and then its present key. Read as one little-endian number, it sorts by the key. */
  #pairs = new Uint32Array(0);
  #suffixes = new BigUint64Array(0);

  constructor(text: Uint8Array, maxN: number) {
    this.#text = text;
    this.#maxN = maxN;
    this.ngrams = new Float64Array(maxN + 1);
    this.occurrences = new Float64Array(maxN + 1);
    this.countLogCount = new Float64Array(maxN + 1);
  }

  countPrefixes(sizes: Uint32Array): void {
    for (let n = 1; n <= PREFIX_SYMBOLS; n++) {
      const counts = new Float64Array(1 << (BITS * n));
      for (let prefix = 0; prefix < sizes.length; prefix++)
        counts[prefix >> (BITS * (PREFIX_SYMBOLS - n))] += sizes[prefix];
      for (let ngram = 0; ngram < counts.length; ngram++) if (ngram & MASK) this.#add(n, counts[ngram]);
    }
  }

  sortInParts(sizes: Uint32Array, partSuffixes: number): void {
    const largest = sizes.reduce((most, size) => Math.max(most, size), 0);
    const capacity = Math.max(largest, Math.min(partSuffixes, this.#text.length));
    this.#suffixes = new BigUint64Array(capacity);
    this.#pairs = new Uint32Array(this.#suffixes.buffer);
    const ends = new Uint32Array(sizes.length);
    for (let first = 0, end = 0; first < sizes.length; first = end) {
      for (let filled = 0; end < sizes.length && filled + sizes[end] <= capacity; filled += sizes[end++])
        ends[end] = filled;
      this.#gather(first, end, sizes, ends);
      for (let prefix = first; prefix < end; prefix++)
        if (sizes[prefix] > 1) this.#sort(ends[prefix] - sizes[prefix], ends[prefix], PREFIX_SYMBOLS);
    }
  }

  /** Files the suffixes of a range of prefixes, which moves each prefix's entry in `ends` from its start to its end. */
  #gather(first: number, end: number, sizes: Uint32Array, ends: Uint32Array): void {
    const text = this.#text;
    const pairs = this.#pairs;
    const prefixMask = sizes.length - 1;
    for (let last = 0, prefix = 0; last < text.length; last++) {
      prefix = ((prefix << BITS) | (text[last] & MASK)) & prefixMask;
      // A prefix that spans an article's end has the size 0.
      if ((prefix - first) >>> 0 < end - first && sizes[prefix] > 0)
        pairs[2 * ends[prefix]++] = last + 1 - PREFIX_SYMBOLS;
    }
  }

  /** Counts the longer repeats among suffixes that share their first `depth` symbols. */
  #sort(from: number, to: number, depth: number): void {
    const pairs = this.#pairs;
    for (let i = from; i < to; i++) pairs[2 * i + 1] = keyAt(this.#text, pairs[2 * i] + depth, KEY_SYMBOLS);
    if (to - from < FEW) insertionSort(pairs, from, to);
    else this.#suffixes.subarray(from, to).sort();
    this.#split(from, to, depth, 1);
  }

  /** Splits sorted suffixes into runs that share one more symbol of their keys. */
  #split(from: number, to: number, depth: number, symbols: number): void {
    const pairs = this.#pairs;
    const shift = BITS * (KEY_SYMBOLS - symbols);
    const n = depth + symbols;
    for (let start = from, end = from + 1; start < to; start = end++) {
      const shared = pairs[2 * start + 1] >> shift;
      while (end < to && pairs[2 * end + 1] >> shift === shared) end++;
      if (end - start === 1 || (shared & MASK) === 0) continue;
      this.#add(n, end - start);
      if (n === this.#maxN) continue;
      if (symbols < KEY_SYMBOLS) this.#split(start, end, depth, symbols + 1);
      else this.#sort(start, end, n);
    }
  }

  #add(n: number, count: number): void {
    if (count < 2 || n > this.#maxN) return;
    this.ngrams[n]++;
    this.occurrences[n] += count;
    this.countLogCount[n] += count === 2 ? 2 : count * Math.log2(count);
  }
}

function insertionSort(pairs: Uint32Array, from: number, to: number): void {
  for (let i = from + 1; i < to; i++) {
    const place = pairs[2 * i];
    const key = pairs[2 * i + 1];
    let j = i;
    for (; j > from && pairs[2 * j - 1] > key; j--) {
      pairs[2 * j] = pairs[2 * j - 2];
      pairs[2 * j + 1] = pairs[2 * j - 1];
    }
    pairs[2 * j] = place;
    pairs[2 * j + 1] = key;
  }
}
