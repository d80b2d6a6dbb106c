import {
  APOSTROPHE,
  DIGIT,
  INVISIBLE,
  KINDS,
  kindAt,
  kindOf,
  LETTER,
  LINE_BREAK,
  MARK,
  STOP,
  SURROGATE,
} from './characters.ts';

/** Where a text's words stand. */
interface Scan {
  starts: Int32Array;
  ends: Int32Array;
  /** FNV-1a of each word's units. The array is reused by the next scan. */
  hashes: Int32Array;
  /** In order, each word that has a stop or a line break between it and the word before. */
  wordsAfterStops: number[];
}

const FNV_SEED = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;
const SHARED_WORDS = 1 << 15;
const shared = new Int32Array(SHARED_WORDS * 3);

/** One pass over `units`, which are the text's followed by a zero. */
export function scanWords(text: string, units: Uint16Array): Scan {
  const length = text.length;
  const most = Math.max(SHARED_WORDS, (length + 1) >>> 1);
  const found = most === SHARED_WORDS ? shared : new Int32Array(most * 3);
  // Local copies, since the engine reads an imported binding again at each use.
  const kinds = KINDS;
  const digit = DIGIT;
  const lastJoiner = SURROGATE;
  const wordsAfterStops: number[] = [];
  let count = 0;
  let lastAfterStop = 0;
  let at = 0;
  while (at < length) {
    let unit = units[at];
    let kind = kinds[unit] || kindOf(unit);
    if (kind > digit && (kind !== lastJoiner || kindAt(text, at) > digit)) {
      if ((kind === STOP || kind === LINE_BREAK) && count !== lastAfterStop) {
        lastAfterStop = count;
        wordsAfterStops.push(count);
      }
      at++;
      continue;
    }
    found[count] = at;
    let hash = FNV_SEED;
    for (;;) {
      while (kind <= digit) {
        hash = Math.imul(hash ^ unit, FNV_PRIME);
        unit = units[++at];
        kind = kinds[unit] || kindOf(unit);
      }
      const end = kind > lastJoiner ? at : endOfJoiner(text, at);
      if (end === at) break;
      while (at < end) hash = Math.imul(hash ^ units[at++], FNV_PRIME);
      unit = units[at];
      kind = kinds[unit] || kindOf(unit);
    }
    found[most + count] = at;
    found[2 * most + count++] = hash;
    if (unit === 0x20) at++;
  }
  if (lastAfterStop === count) wordsAfterStops.pop();
  return {
    starts: found.slice(0, count),
    ends: found.slice(most, most + count),
    hashes: found.subarray(2 * most),
    wordsAfterStops,
  };
}

function widthAt(text: string, at: number): number {
  return (text.codePointAt(at) as number) > 0xffff ? 2 : 1;
}

function skipInvisible(text: string, from: number): number {
  let at = from;
  while (kindAt(text, at) === INVISIBLE) at += widthAt(text, at);
  return at;
}

/** Steps over a mark, a letter beyond U+FFFF or an inner apostrophe, and any invisibles; `from` if the word ends. */
function endOfJoiner(text: string, from: number): number {
  let at = skipInvisible(text, from);
  const kind = kindAt(text, at);
  if (kind === APOSTROPHE) {
    at = skipInvisible(text, at + 1);
    if (kindAt(text, at) !== LETTER) return from;
  } else if (kind > DIGIT && kind !== MARK) return from;
  return at + widthAt(text, at);
}
