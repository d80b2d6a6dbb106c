/** What a UTF-16 unit is to the normaliser and the tokeniser. Kinds up to DIGIT make words. */
export const LETTER = 1;
export const DIGIT = 2;
/** A combining mark, which belongs to the letter before it. The kinds from here to SURROGATE may lie inside a word. */
export const MARK = 3;
/** Leaves no trace on the page: soft hyphens, zero-width and direction marks, control characters. */
export const INVISIBLE = 4;
export const APOSTROPHE = 5;
/** Half of a character beyond U+FFFF. */
export const SURROGATE = 6;
export const SPACE = 7;
export const LINE_BREAK = 8;
export const QUOTE = 9;
/** Punctuation that can end a sentence. */
export const STOP = 10;
const SYMBOL = 11;

/** The first pattern that matches decides. U+0091 to U+0094 are Windows quotes that were read as ISO 8859. */
const PATTERNS: readonly (readonly [number, RegExp])[] = [
  [SURROGATE, /\p{Cs}/u],
  [APOSTROPHE, /['’‘‛ʼʻ´`′＇\u0091\u0092]/],
  [QUOTE, /["“”„‟«»″＂\u0093\u0094]/],
  [STOP, /[.!?…]/],
  [LINE_BREAK, /[\n\v\f\r\u0085\u2028\u2029]/],
  [SPACE, /[\t\p{Zs}]/u],
  [INVISIBLE, /[\p{Cc}\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}]/u],
  [LETTER, /\p{L}/u],
  [DIGIT, /\p{N}/u],
  [MARK, /\p{M}/u],
];

/** The kind of each UTF-16 unit met so far, and 0 for the rest: hot loops read `KINDS[unit] || kindOf(unit)`. */
export const KINDS = new Uint8Array(0x10000);

export function kindOf(codePoint: number): number {
  if (codePoint <= 0xffff && KINDS[codePoint] !== 0) return KINDS[codePoint];
  const character = String.fromCodePoint(codePoint);
  const kind = PATTERNS.find(([, pattern]) => pattern.test(character))?.[0] ?? SYMBOL;
  if (codePoint <= 0xffff) KINDS[codePoint] = kind;
  return kind;
}

/** Outside the text, a line break. */
export function kindAt(text: string, at: number): number {
  return at >= 0 && at < text.length ? kindOf(text.codePointAt(at) as number) : LINE_BREAK;
}

const sharedUnits = new Uint16Array(1 << 16);

/** The text's UTF-16 units followed by a zero. The array is reused by the next call. */
export function unitsOf(text: string): Uint16Array {
  const units = text.length < sharedUnits.length ? sharedUnits : new Uint16Array(text.length + 1);
  bytesOf(units).write(text, 'utf16le');
  units[text.length] = 0;
  return units;
}

/** A new string that shares no memory with any other. */
export function textOf(units: Uint16Array, start: number, end: number): string {
  return bytesOf(units).toString('utf16le', start * 2, end * 2);
}

const sharedBytes = Buffer.from(sharedUnits.buffer);

function bytesOf(units: Uint16Array): Buffer {
  return units === sharedUnits ? sharedBytes : Buffer.from(units.buffer);
}

/**
 * NFC. Combining marks past the 30th in a row are dropped first: Unicode's stream-safe format sets that limit, since
 * no language needs more and ordering them takes quadratic time.
 */
export function composed(text: string): string {
  const suspect = /[\u0300-\uffff]{31}/.test(text);
  return (suspect ? text.replace(/(?<=\p{M}{30})\p{M}{1,1000}/gu, '') : text).normalize('NFC');
}
