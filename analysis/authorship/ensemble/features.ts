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

/** The hashes of one spelling. Short words are mostly function words, so they stand whole as their own ending. */
interface Traits {
  word: number;
  opening: number;
  suffixes: number[];
  ending: number;
  shortEnding: number;
  shape: number;
}

const traitsByForm = new WeakMap<Form, Traits>();

function traitsOf(form: Form): Traits {
  let traits = traitsByForm.get(form);
  if (!traits) {
    const { word, surface, capitalised } = form;
    const casing = /^\d/.test(word) ? '0' : !capitalised ? 'a' : /^\p{Lu}{2}/u.test(surface) ? 'AA' : 'Aa';
    traits = {
      word: hashOf(word),
      opening: hashOf(word.slice(0, 5)),
      suffixes: [3, 5].filter((length) => word.length > length + 1).map((length) => hashOf(word.slice(-length))),
      ending: hashOf(word.length <= 4 ? word : `-${word.slice(-3)}`),
      shortEnding: hashOf(word.length <= 2 ? word : `-${word.slice(-2)}`),
      shape: hashOf(word.includes("'") ? `${casing}'` : casing),
    };
    traitsByForm.set(form, traits);
  }
  return traits;
}

function feature(kindIndex: number, hash: number): number {
  return (hash & ~KIND_MASK) | kindIndex;
}

/** Visits every feature of a piece, as often as it occurs. */
export function visitFeatures(piece: Piece, visit: Visitor): void {
  visitCharacters(piece, visit);
  visitWords(piece, visit);
  visitSentenceLengths(piece, visit);
}

const SPACE = 0x20;
const APOSTROPHE = 0x27;
const ZERO = 0x30;
const NINE = 0x39;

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
      const code = read >= ZERO && read <= NINE ? ZERO : read;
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
    const traits = traitsOf(form);
    const gap = prose.gaps[word];
    const previous = Math.max(from, word - 1);
    visit(feature(form.capitalised ? CAPITALISED_WORD : WORD, traits.word), word, word);
    visit(feature(OPENING, traits.opening), word, word);
    for (const suffix of traits.suffixes) visit(feature(SUFFIX, suffix), word, word);
    if (word > from) visit(feature(WORD_PAIR, combine(combine(1, lastWord), traits.word)), previous, word);
    if (markBefore !== 0) visit(feature(WORD_AND_MARK, combine(combine(1, markBefore), traits.word)), previous, word);
    visitEndings(traits.ending, traits.shortEnding, word);

    const mark = gap === ' ' || gap === '' ? 0 : hashOf(gap);
    if (mark !== 0) {
      visit(feature(MARK, mark), word, word);
      visit(feature(MARK_PAIR, combine(combine(1, lastMark), mark)), word, word);
      visit(feature(WORD_AND_MARK, combine(combine(2, traits.word), mark)), word, word);
      visitEndings(mark, mark, word);
      lastMark = mark;
    }

    const shape = combine(traits.shape, mark);
    visit(feature(PATTERN, shape), word, word);
    visit(feature(PATTERN, combine(lastShape, traits.shape)), previous, word);
    visit(feature(LONG_PATTERN, combine(lastShapes, shape)), Math.max(from, word - 2), word);
    lastShapes = combine(combine(1, lastShape), shape);
    lastShape = shape;
    lastWord = traits.word;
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
