import { APOSTROPHE, DIGIT, INVISIBLE, KINDS, kindAt, kindOf, LINE_BREAK, QUOTE, SPACE } from '../characters.ts';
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

const BLANK = 0x20;
const MARKS: Record<string, number> = {
  ',': COMMA,
  '.': FULL_STOP,
  ':': COLON,
  ';': SEMICOLON,
  '(': OPEN_BRACKET,
  '[': OPEN_BRACKET,
  ')': CLOSE_BRACKET,
  ']': CLOSE_BRACKET,
  '-': DASH,
  '‐': DASH,
  '‑': DASH,
  '–': DASH,
  '—': DASH,
};
const MARKS_BY_UNIT = new Uint16Array(0x2020);
for (const [character, mark] of Object.entries(MARKS)) MARKS_BY_UNIT[character.charCodeAt(0)] = mark;

/** Whether each UTF-16 unit met so far is a capital letter; 0 for the rest. */
const CASES = new Uint8Array(0x10000);
const CAPITAL = 1;
const NOT_CAPITAL = 2;

/** A tokenised text with the punctuation between its words. */
export interface MarkedText extends TokenisedText {
  /** The marks at each boundary between words, as bits: entry `i` stands before word `i`, and 0 is plain space. */
  marks: Uint16Array;
  /** The index of each capitalised word. */
  capitals: number[];
}

/** Whether a word here would have a capital whatever it was. */
export function opensClause(marks: Uint16Array, word: number): boolean {
  return (marks[word] & (SENTENCE_END | OPEN_QUOTE | COLON | OPEN_BRACKET)) !== 0;
}

/** The one pass over every word. It reads the text in order and no form, since forms lie scattered in memory. */
export function markText({ text, forms, indexes, vocabulary, starts, ends, sentences }: TokenisedText): MarkedText {
  const count = forms.length;
  const marks = new Uint16Array(count + 1);
  const capitals: number[] = [];
  let from = 0;
  for (let word = 0; word < count; word++) {
    const start = starts[word];
    if (start - from !== 1 || text.charCodeAt(from) !== BLANK) marks[word] = marksBetween(text, from, start);
    const unit = text.charCodeAt(start);
    if ((CASES[unit] || caseOf(unit)) === CAPITAL) capitals.push(word);
    from = ends[word];
  }
  marks[0] |= LINE_END | SENTENCE_END;
  marks[count] |= marksBetween(text, from, text.length) | LINE_END;
  for (const sentence of sentences) marks[sentence.endWord] |= SENTENCE_END;
  return { text, forms, indexes, vocabulary, starts, ends, sentences, marks, capitals };
}

function caseOf(unit: number): number {
  CASES[unit] = /[\p{Lu}\p{Lt}]/u.test(String.fromCharCode(unit)) ? CAPITAL : NOT_CAPITAL;
  return CASES[unit];
}

function marksBetween(text: string, from: number, to: number): number {
  let marks = 0;
  for (let at = from; at < to; at++) {
    const unit = text.charCodeAt(at);
    const kind = KINDS[unit] || kindOf(unit);
    if (kind === SPACE || kind === INVISIBLE) continue;
    if (kind === LINE_BREAK) marks |= LINE_END;
    else if (kind === QUOTE) marks |= opens(text, at, at + 1) ? OPEN_DOUBLE : CLOSE_DOUBLE;
    else if (kind !== APOSTROPHE) marks |= (unit < MARKS_BY_UNIT.length && MARKS_BY_UNIT[unit]) || OTHER;
    else if (kindAt(text, at + 1) !== APOSTROPHE) marks |= opens(text, at, at + 1) ? OPEN_SINGLE : CLOSE_SINGLE;
    else {
      marks |= opens(text, at, at + 2) ? OPEN_DOUBLE : CLOSE_DOUBLE;
      at++;
    }
  }
  return marks === DASH && to - from === 1 && text.charCodeAt(from) < 0x2013 ? DASH | HYPHEN : marks;
}

/** Straight quotes do not show their side, so spacing decides: an opening one leans on the word after it. */
function opens(text: string, start: number, end: number): boolean {
  const before = kindAt(text, start - 1);
  const after = kindAt(text, end);
  if (after === LINE_BREAK) return false;
  if (before === LINE_BREAK) return true;
  if (before === SPACE) return after !== SPACE || text[start - 2] === ',' || text[start - 2] === ':';
  return after <= DIGIT && ',:('.includes(text[start - 1]);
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
