/**
 * Near-duplicate texts. The resemblance of two texts is the share of their three-word runs that they have in common
 * (Broder, 1997), estimated from MinHash sketches made with one hash function (Li, Owen and Zhang, 2012).
 */

/** The resemblance from which two texts count as one: about one word in twenty-five may differ. */
export const NEAR_DUPLICATE = 0.8;

const BIN_BITS = 7;
const BINS = 1 << BIN_BITS;
const EMPTY = 0xffffffff;
/** The share of pairs right at the threshold that the search must find. Closer pairs are found more surely. */
const RECALL = 0.99;

/** 512 bytes that stand for a text of any length. */
export type Sketch = Uint32Array;

const UNSEEN = 0;
const SEPARATOR = 1;
const folded = new Uint16Array(0x10000);

/** Lower case, with the Turkish dotted and dotless i as one letter so that no language's casing rule matters. */
function fold(code: number): number {
  const character = String.fromCharCode(code);
  if (!/[\p{L}\p{N}]/u.test(character)) return SEPARATOR;
  return (character === 'ı' ? 'i' : character.toLowerCase()).charCodeAt(0);
}

/** MurmurHash3's finaliser. */
function mix(value: number): number {
  let hash = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** Sketches a text. Case, punctuation and spacing make no difference. */
export function sketchOf(text: string): Sketch {
  const sketch = new Uint32Array(BINS).fill(EMPTY);
  let words = 0;
  let word = 0;
  let previous = 0;
  let beforePrevious = 0;
  let run = 0;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 0x20;
    if (folded[code] === UNSEEN) folded[code] = fold(code);
    if (folded[code] !== SEPARATOR) {
      word = Math.imul(word ^ folded[code], 0x01000193) + 1;
    } else if (word !== 0) {
      run = mix(word ^ mix(previous ^ mix(beforePrevious)));
      if (++words >= 3) record(sketch, run);
      beforePrevious = previous;
      previous = word;
      word = 0;
    }
  }
  if (words < 3) record(sketch, run);
  return withEmptyBinsFilled(sketch);
}

function record(sketch: Sketch, run: number): void {
  const bin = run % BINS;
  sketch[bin] = Math.min(sketch[bin], run >>> BIN_BITS);
}

/** A short text leaves bins empty; each borrows from a filled one in a fixed random order (Shrivastava, 2017). */
function withEmptyBinsFilled(sketch: Sketch): Sketch {
  return sketch.map((value, bin) => {
    let borrowed = value;
    for (let attempt = 1; borrowed === EMPTY; attempt++) borrowed = sketch[mix(attempt * BINS + bin) % BINS];
    return borrowed;
  });
}

/** From 0 to 1. The standard error is at most 0.045, and 0.035 at the default threshold. */
export function resemblance(first: Sketch, second: Sketch): number {
  let equal = 0;
  for (let bin = 0; bin < BINS; bin++) if (first[bin] === second[bin]) equal++;
  return equal / BINS;
}

/** The widest band in which a pair at the threshold is still almost sure to agree somewhere. */
function bandWidth(threshold: number): number {
  let width = 16;
  while (width > 1 && 1 - (1 - threshold ** width) ** Math.floor(BINS / width) < RECALL) width--;
  return width;
}

/**
 * Groups texts that resemble each other, directly or through a chain, in about linear time. Each group lists two or
 * more indexes in ascending order, and groups come in the order of their first members.
 */
export function nearDuplicateGroups(sketches: Sketch[], threshold: number = NEAR_DUPLICATE): number[][] {
  const parents = Int32Array.from(sketches.keys());
  const rootOf = (index: number): number => {
    let root = index;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]];
    return root;
  };
  const width = bandWidth(threshold);
  for (let start = 0; start + width <= BINS; start += width) {
    const buckets = new Map<number, number[]>();
    sketches.forEach((sketch, index) => {
      let key = 0;
      for (let bin = start; bin < start + width; bin++) key = mix(key ^ sketch[bin]) >>> 2;
      const bucket = buckets.get(key) ?? [];
      let hasCloseCopy = false;
      for (const other of bucket) {
        if (resemblance(sketch, sketches[other]) < threshold) continue;
        parents[rootOf(index)] = rootOf(other);
        hasCloseCopy = true;
      }
      // A copy stays out of the bucket, so a text repeated n times costs n comparisons and not n².
      if (!hasCloseCopy) bucket.push(index);
      buckets.set(key, bucket);
    });
  }
  return [...Map.groupBy(sketches.keys(), (index) => rootOf(index)).values()].filter((group) => group.length > 1);
}
