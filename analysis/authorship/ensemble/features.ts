import type { Form } from '../../../language/tokens.ts';
import { combine, hashOf } from '../hashing.ts';
import { range } from '../numbers.ts';
import type { Prose } from '../prose.ts';

/** Texts are learnt and judged in pieces of about this many words, so a model suits a text of any length. */
export const PIECE_WORDS = 100;

/** Kinds of feature. A feature is a 32-bit hash whose lowest bits hold its kind's index here. */
export const KINDS = [
  'character 4-gram',
  'punctuated 3-gram',
  'punctuated 5-gram',
  'word',
  'capitalised word',
  'word opening',
  'suffix',
  'word pair',
  'word and punctuation',
  'pair of endings',
  'three endings',
  'capitals and punctuation',
  'long pattern of capitals and punctuation',
  'punctuation',
  'run of punctuation',
  'sentence length',
] as const;
export const KIND_MASK = 15;

const kind = (name: (typeof KINDS)[number]): number => KINDS.indexOf(name);
const CHARACTERS_4 = kind('character 4-gram');
const PUNCTUATED_3 = kind('punctuated 3-gram');
const PUNCTUATED_5 = kind('punctuated 5-gram');
const WORD = kind('word');
const CAPITALISED_WORD = kind('capitalised word');
const OPENING = kind('word opening');
const SUFFIX = kind('suffix');
const WORD_PAIR = kind('word pair');
const WORD_AND_MARK = kind('word and punctuation');
const ENDINGS_2 = kind('pair of endings');
const ENDINGS_3 = kind('three endings');
const PATTERN = kind('capitals and punctuation');
const LONG_PATTERN = kind('long pattern of capitals and punctuation');
const MARK = kind('punctuation');
const MARK_PAIR = kind('run of punctuation');
const SENTENCE_LENGTH = kind('sentence length');

const SPACE = 0x20;
const APOSTROPHE = 0x27;
const ZERO = 0x30;
const NINE = 0x39;

/** Words `from` up to `to` of a text. */
export interface Piece {
  prose: Prose;
  from: number;
  to: number;
}

export function piecesOf(prose: Prose): Piece[] {
  const words = prose.forms.length;
  const count = Math.max(1, Math.round(words / PIECE_WORDS));
  const cut = (index: number): number => Math.floor((words * index) / count);
  return range(count).map((index) => ({ prose, from: cut(index), to: cut(index + 1) }));
}

/** Receives a feature and the first and last word that it touches. */
export type Visitor = (feature: number, firstWord: number, lastWord: number) => void;

/** The hash of a word's last letters. One no longer than `whole` is mostly a function word, and stands for itself. */
function endingOf(word: string, letters: number, whole: number): number {
  return word.length <= whole ? hashOf(word) : combine(hashOf(word, word.length - letters), 0);
}

/** Tells apart numbers and words in small letters, with a capital and in capitals, each with and without an apostrophe. */
function shapeOf({ word, surface, capitalised }: Form): number {
  const inCapitals = capitalised && surface.length > 1 && surface[1] !== word[1];
  const casing = isDigit(word.charCodeAt(0)) ? 3 : Number(capitalised) + Number(inCapitals);
  return combine(casing, Number(word.includes("'")));
}

function isDigit(code: number): boolean {
  return code >= ZERO && code <= NINE;
}

function feature(kindIndex: number, hash: number): number {
  return (hash & ~KIND_MASK) | kindIndex;
}

export function isWord(feature: number): boolean {
  return (feature & KIND_MASK) === WORD || (feature & KIND_MASK) === CAPITALISED_WORD;
}

/** Visits every feature of a piece, as often as it occurs. */
export function visitFeatures(piece: Piece, visit: Visitor): void {
  visitCharacters(piece, visit);
  visitWords(piece, visit);
  visitSentenceLengths(piece, visit);
}

function visitCharacters({ prose, from, to }: Piece, visit: Visitor): void {
  // The hashes of the n-grams that end at the last character read.
  let one = 0;
  let two = 0;
  let three = 0;
  let four = 0;
  let sinceMark = 5;
  for (let word = from; word < to; word++) {
    const { surface } = prose.forms[word];
    const gap = prose.gaps[word];
    const previous = Math.max(from, word - 1);
    for (let at = 0; at < surface.length + gap.length; at++) {
      const inWord = at < surface.length;
      const read = inWord ? surface.charCodeAt(at) : gap.charCodeAt(at - surface.length);
      const code = isDigit(read) ? ZERO : read;
      sinceMark = (inWord ? code === APOSTROPHE : code !== SPACE) ? 0 : sinceMark + 1;
      const five = combine(four, code);
      four = combine(three, code);
      three = combine(two, code);
      two = combine(one, code);
      one = combine(1, code);
      if (sinceMark < 3) visit(feature(PUNCTUATED_3, three), at < 2 ? previous : word, word);
      if (sinceMark >= 4) visit(feature(CHARACTERS_4, four), at < 3 ? previous : word, word);
      if (sinceMark < 5) visit(feature(PUNCTUATED_5, five), at < 4 ? previous : word, word);
    }
  }
}

function visitWords({ prose, from, to }: Piece, visit: Visitor): void {
  let lastWord = 0;
  let lastMark = 0;
  let markBefore = 0;
  let lastEnding = 0;
  let lastShortEnding = 0;
  let lastShortEndings = 0;
  let lastShape = 0;
  let lastShapes = 0;
  // Words and punctuation take their turns in the runs of endings.
  const visitEndings = (ending: number, shortEnding: number, word: number): void => {
    visit(feature(ENDINGS_2, combine(combine(1, lastEnding), ending)), Math.max(from, word - 1), word);
    visit(feature(ENDINGS_3, combine(lastShortEndings, shortEnding)), Math.max(from, word - 2), word);
    lastShortEndings = combine(combine(1, lastShortEnding), shortEnding);
    lastShortEnding = shortEnding;
    lastEnding = ending;
  };

  for (let word = from; word < to; word++) {
    const form = prose.forms[word];
    const spelling = form.word;
    const hash = hashOf(spelling);
    const gap = prose.gaps[word];
    const previous = Math.max(from, word - 1);
    visit(feature(form.capitalised ? CAPITALISED_WORD : WORD, hash), word, word);
    visit(feature(OPENING, hashOf(spelling, 0, 5)), word, word);
    if (spelling.length > 4) visit(feature(SUFFIX, hashOf(spelling, spelling.length - 3)), word, word);
    if (spelling.length > 6) visit(feature(SUFFIX, hashOf(spelling, spelling.length - 5)), word, word);
    if (word > from) visit(feature(WORD_PAIR, combine(combine(1, lastWord), hash)), previous, word);
    if (markBefore !== 0) visit(feature(WORD_AND_MARK, combine(combine(1, markBefore), hash)), previous, word);
    visitEndings(endingOf(spelling, 3, 4), endingOf(spelling, 2, 2), word);

    const mark = gap === ' ' || gap === '' ? 0 : hashOf(gap);
    if (mark !== 0) {
      visit(feature(MARK, mark), word, word);
      visit(feature(MARK_PAIR, combine(combine(1, lastMark), mark)), word, word);
      visit(feature(WORD_AND_MARK, combine(combine(2, hash), mark)), word, word);
      visitEndings(mark, mark, word);
      lastMark = mark;
    }

    const casing = shapeOf(form);
    const shape = combine(casing, mark);
    visit(feature(PATTERN, shape), word, word);
    visit(feature(PATTERN, combine(lastShape, casing)), previous, word);
    visit(feature(LONG_PATTERN, combine(lastShapes, shape)), Math.max(from, word - 2), word);
    lastShapes = combine(combine(1, lastShape), shape);
    lastShape = shape;
    lastWord = hash;
    markBefore = mark;
  }
}

function visitSentenceLengths({ prose: { sentenceEnds }, from, to }: Piece, visit: Visitor): void {
  let lastSize = -1;
  let start = 0;
  for (const end of sentenceEnds) {
    if (end > to) break;
    if (start >= from) {
      const size = Math.floor(2.5 * Math.log(end - start));
      visit(feature(SENTENCE_LENGTH, combine(1, size)), start, end - 1);
      visit(feature(SENTENCE_LENGTH, combine(combine(2, lastSize), size)), start, end - 1);
      lastSize = size;
    }
    start = end;
  }
}
