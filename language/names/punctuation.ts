import type { TokenisedText } from '../tokens.ts';

export const COMMA = 1;
export const FULL_STOP = 1 << 1;
export const COLON = 1 << 2;
export const SEMICOLON = 1 << 3;
export const OPEN_BRACKET = 1 << 4;
export const CLOSE_BRACKET = 1 << 5;
export const DASH = 1 << 6;
/** A hyphen with a word touching it on each side. */
export const HYPHEN = 1 << 7;
const OPEN_DOUBLE = 1 << 8;
const CLOSE_DOUBLE = 1 << 9;
const OPEN_SINGLE = 1 << 10;
const CLOSE_SINGLE = 1 << 11;
export const LINE_END = 1 << 12;
export const SENTENCE_END = 1 << 13;
const OTHER = 1 << 14;
export const OPEN_QUOTE = OPEN_DOUBLE | OPEN_SINGLE;
export const CLOSE_QUOTE = CLOSE_DOUBLE | CLOSE_SINGLE;

const QUOTES = /["“”„«»]|['‘’`´]{1,2}/g;
const SPACE = 0x20;
const MARKS: [RegExp, number][] = [
  [/,/, COMMA],
  [/\./, FULL_STOP],
  [/:/, COLON],
  [/;/, SEMICOLON],
  [/[([]/, OPEN_BRACKET],
  [/[)\]]/, CLOSE_BRACKET],
  [/[-‐‑–—]/, DASH],
  [/^[-‐‑]$/, HYPHEN],
  [/[\n\r]/, LINE_END],
  [/[^\s,.:;()[\]\-‐‑–—"“”„«»'‘’`´\p{Cf}]/u, OTHER],
];
const MOST_KEPT = 4096;
const LONGEST_KEPT = 12;
const known = new Map<string, number>();

/** A tokenised text with the punctuation between its words. */
export interface MarkedText extends TokenisedText {
  marks: Uint16Array;
}

/** Whether a word here would have a capital whatever it was. */
export function opensClause(marks: Uint16Array, word: number): boolean {
  return (marks[word] & (SENTENCE_END | OPEN_QUOTE | COLON | OPEN_BRACKET)) !== 0;
}

/** The marks at each boundary between words, as bits: entry `i` stands before word `i`, and 0 is plain space. */
export function punctuationOf({ text, starts, ends, sentences }: TokenisedText): Uint16Array {
  const count = starts.length;
  const marks = new Uint16Array(count + 1);
  if (count === 0) return marks;
  for (let word = 1; word < count; word++) {
    const from = ends[word - 1];
    const length = starts[word] - from;
    const unit = text.charCodeAt(from);
    if (length === 1 && unit === SPACE) continue;
    const plain = length === 2 && text.charCodeAt(from + 1) === SPACE;
    marks[word] =
      plain && unit === 0x2c ? COMMA : plain && unit === 0x2e ? FULL_STOP : marksOf(text.slice(from, from + length));
  }
  marks[0] = marksOf(`\n${text.slice(0, starts[0])}`) | SENTENCE_END;
  marks[count] = marksOf(`${text.slice(ends[count - 1])}\n`);
  for (const sentence of sentences) marks[sentence.endWord] |= SENTENCE_END;
  return marks;
}

function marksOf(gap: string): number {
  let marks = known.get(gap);
  if (marks !== undefined) return marks;
  marks = 0;
  for (const [pattern, mark] of MARKS) if (pattern.test(gap)) marks |= mark;
  for (const quote of gap.matchAll(QUOTES)) {
    const single = /^['‘’`´]$/.test(quote[0]);
    if (opens(gap, quote)) marks |= single ? OPEN_SINGLE : OPEN_DOUBLE;
    else marks |= single ? CLOSE_SINGLE : CLOSE_DOUBLE;
  }
  if (known.size < MOST_KEPT && gap.length <= LONGEST_KEPT) known.set(gap, marks);
  return marks;
}

/** Straight quotes do not show their side, so spacing decides: an opening one leans on the word after it. */
function opens(gap: string, quote: RegExpExecArray): boolean {
  if (/[„«]/.test(quote[0])) return true;
  if (quote[0] === '»' || quote.index === 0) return false;
  const before = gap[quote.index - 1];
  const after = gap[quote.index + quote[0].length] ?? '';
  if (/\s/.test(after))
    return (
      quote[0] === '“' || (/[,:\n]\s*$/.test(gap.slice(Math.max(0, quote.index - 2), quote.index)) && /\s/.test(before))
    );
  return /[\s(:]/.test(before) || (before === ',' && after === '');
}

/**
 * The boundary where the quotation that opens at `from` closes, or with `step` -1, where the one that closes there
 * opens; -1 if there is none in the paragraph. The search ends at the next quotation, so all searches together are linear.
 */
export function otherEndOfQuotation(marks: Uint16Array, from: number, step: 1 | -1): number {
  const double = marks[from] & (step > 0 ? OPEN_DOUBLE : CLOSE_DOUBLE);
  const open = double ? OPEN_DOUBLE : OPEN_SINGLE;
  const close = double ? CLOSE_DOUBLE : CLOSE_SINGLE;
  const near = step > 0 ? open : close;
  const far = step > 0 ? close : open;
  if (!(marks[from] & near)) return -1;
  for (let at = from + step; at >= 0 && at < marks.length; at += step) {
    if (marks[at] & far) return at;
    if (marks[at] & (near | LINE_END)) break;
  }
  return -1;
}

/** The text from boundary `from` to boundary `to`, with its final punctuation and without the quotes around it. */
export function textBetween({ text, starts, ends }: TokenisedText, from: number, to: number): string {
  const tail = text.slice(ends[to - 1], to < starts.length ? starts[to] : text.length);
  const lead = text[starts[from] - 1] === '%' ? '%' : '';
  return lead + text.slice(starts[from], ends[to - 1]) + (/^[.!?…)%]*/.exec(tail) as RegExpExecArray)[0];
}
