import type { TokenisedText } from '../tokens.ts';
import { PARTICLES, ROLE_MODIFIERS } from './lists/titles.ts';
import {
  CLOSE_BRACKET,
  COLON,
  DASH,
  FULL_STOP,
  HYPHEN,
  LINE_END,
  OPEN_BRACKET,
  OPEN_QUOTE,
  SENTENCE_END,
} from './punctuation.ts';
import {
  ABBREVIATION,
  ALL_CAPITALS,
  COMMON,
  FIRST_NAME,
  HEAD,
  HONORIFIC,
  INFLECTED,
  INITIAL,
  LISTED_PERSON,
  NEVER,
  OPENS_PHRASE,
  ORGANISATION,
  OTHER_PROPER,
  PLACE,
  POSSESSED,
  PROPER,
  RELATION,
  SUFFIXED,
  SURNAME_ENDING,
  TITLE,
  UNKNOWN,
  type Vocabulary,
  type Word,
} from './word-kinds.ts';

/** A tokenised text with the punctuation between its words. */
export interface MarkedText extends TokenisedText {
  marks: Uint16Array;
}

/** Words `first` up to `end` may be a person's name. Its role, if any, runs from `roleFirst` up to `first`. */
export interface Candidate {
  first: number;
  end: number;
  roleFirst: number;
  words: Word[];
  /** The kinds of the word before it if that is a title or a relation, else 0. */
  title: number;
  /** What closes it: HEAD, HONORIFIC, LISTED_PERSON, or 0. */
  closedBy: number;
  /** The rule by which it is a person, once one has fired. */
  rule: string;
}

const NOT_PERSON = PLACE | ORGANISATION | OTHER_PROPER;
const LONGEST_PHRASE = 5;
const LONGEST_ROLE = 16;
const particles = new Set(PARTICLES);
const roleModifiers = new Set(ROLE_MODIFIERS);

/** Whether a word here would have a capital whatever it was. */
export function opensClause(marks: Uint16Array, word: number): boolean {
  return (marks[word] & (SENTENCE_END | OPEN_QUOTE | COLON | DASH | OPEN_BRACKET)) !== 0;
}

/** Calls `visit` with each run of capitalised words. An apostrophe suffix or any punctuation between words ends one. */
export function forEachRun(
  { forms, marks }: MarkedText,
  vocabulary: Vocabulary,
  visit: (first: number, words: Word[]) => void,
): void {
  for (let at = 0; at < forms.length; at++) {
    if (!forms[at].capitalised) continue;
    const first = at;
    let word = vocabulary.wordOf(forms[at]);
    const words = [word];
    while (at + 1 < forms.length && !(word.kinds & SUFFIXED)) {
      const mark = marks[at + 1];
      const abbreviated = word.kinds & (INITIAL | ABBREVIATION) && (mark & ~SENTENCE_END) === FULL_STOP;
      const hyphenated = mark & HYPHEN && word.kinds & (FIRST_NAME | UNKNOWN) && !(word.kinds & ALL_CAPITALS);
      if (mark !== 0 && !abbreviated && !hyphenated) break;
      const next = forms[at + 1];
      if (!next.capitalised) {
        const inside = word.kinds & FIRST_NAME && particles.has(next.word) && forms[at + 2]?.capitalised;
        if (!inside || marks[at + 2] & ~HYPHEN) break;
        const after = vocabulary.wordOf(forms[at + 2]).kinds;
        if (/^d[ae]$/.test(next.word) && !(after & UNKNOWN && !(after & (ALL_CAPITALS | NOT_PERSON | SUFFIXED)))) break;
        word = { kinds: PROPER, stem: next.surface, key: next.word };
      } else word = vocabulary.wordOf(next);
      words.push(word);
      at++;
    }
    visit(first, words);
  }
}

/** Splits each run of capitalised words at its titles and head nouns, and keeps the parts that could be names. */
export function findCandidates(text: MarkedText, vocabulary: Vocabulary): Candidate[] {
  const { forms, marks } = text;
  const candidates: Candidate[] = [];
  let taken = 0;

  function offer(runFirst: number, run: Word[], from: number, to: number, closedBy: number): void {
    let title = from > 0 ? run[from - 1].kinds & (TITLE | RELATION | ABBREVIATION | POSSESSED) : 0;
    if (!(title & (TITLE | RELATION))) title = 0;
    if (from === 0 && marks[runFirst] === 0 && vocabulary.isRole(forms[runFirst - 1]))
      title = vocabulary.wordOf(forms[runFirst - 1]).kinds & (TITLE | RELATION | POSSESSED);
    let start = from;
    let end = to;
    if (closedBy !== LISTED_PERSON) {
      start = nameStart(run, from, to, title !== 0 || closedBy === HONORIFIC, opensClause(marks, runFirst + from));
      end = nameEnd(run, start, to);
    }
    if (start >= end) return;
    const first = runFirst + start;
    if (start > from) title = 0;
    candidates.push({
      first,
      end: runFirst + end,
      roleFirst: title ? roleStart(text, vocabulary, first, taken) : first,
      words: run.slice(start, end),
      title,
      closedBy: end === to ? closedBy : 0,
      rule: '',
    });
    if (closedBy !== HEAD && (title || end - start > 1)) taken = runFirst + end;
  }

  forEachRun(text, vocabulary, (first, run) => {
    let from = 0;
    for (let at = 0; at < run.length; at++) {
      const { kinds } = run[at];
      const [length, listed] = listedAt(run, at, vocabulary);
      if (listed & LISTED_PERSON) {
        if (length === 1 && (at > from || at + 1 < run.length)) continue;
        offer(first, run, at, at + length, LISTED_PERSON);
      } else if (length > 1) {
        if (at > from) offer(first, run, from, at, 0);
      } else if (kinds & HONORIFIC && at > from) offer(first, run, from, at, HONORIFIC);
      else if (kinds & HEAD && at > from) offer(first, run, from, at, HEAD);
      else if (kinds & TITLE || (kinds & RELATION && at === from && !(kinds & FIRST_NAME))) {
        const surname = at + 1 === run.length && at > from && !(kinds & POSSESSED) && run[at - 1].kinds & FIRST_NAME;
        if (surname) continue;
        if (at > from) offer(first, run, from, at, kinds & POSSESSED || at - from === 1 ? HEAD : 0);
      } else continue;
      at += length - 1;
      from = at + 1;
    }
    if (from < run.length) offer(first, run, from, run.length, 0);
  });
  return candidates;
}

const SINGLE: [number, number] = [1, 0];

/** The length and kinds of the longest listed name that starts at `run[at]`. */
function listedAt(run: Word[], at: number, vocabulary: Vocabulary): [number, number] {
  if (run[at].kinds & OPENS_PHRASE) {
    for (let length = Math.min(LONGEST_PHRASE, run.length - at); length > 1; length--) {
      const keys = run.slice(at, at + length).map((word) => word.key);
      const kinds = vocabulary.kindsOfPhrase(keys.join(' '));
      if (kinds !== 0) return [length, kinds];
    }
  }
  return run[at].kinds & LISTED_PERSON ? [1, LISTED_PERSON] : SINGLE;
}

export function isAcronym({ kinds, key }: Word): boolean {
  if (!(kinds & ALL_CAPITALS) || kinds & FIRST_NAME) return false;
  return key.length <= 3 ? !(kinds & COMMON) : key.length <= 6 && (kinds & UNKNOWN) !== 0;
}

/** Skips the capitalised words that come before a name in its run: `Dün Ali Kaya`, `Alman Hans Vogel`. */
function nameStart(run: Word[], from: number, to: number, expected: boolean, opening: boolean): number {
  for (let at = from; at < to; at++) {
    const { kinds } = run[at];
    const last = at + 1 === to;
    if (kinds & (INITIAL | LISTED_PERSON)) return at;
    const firstNameNext = !last && (run[at + 1].kinds & FIRST_NAME) !== 0;
    if (kinds & FIRST_NAME) {
      if (kinds & NEVER && (firstNameNext || last || (opening && at === from))) continue;
      return at;
    }
    if (kinds & NEVER || isAcronym(run[at])) continue;
    if (last)
      return at > from && !(run[at - 1].kinds & (NEVER | NOT_PERSON | ALL_CAPITALS)) && !(opening && at === from + 1)
        ? to
        : at;
    if (kinds & NOT_PERSON) continue;
    if (kinds & (COMMON | INFLECTED) && at === from && opening && (firstNameNext || !(kinds & PROPER))) continue;
    if (kinds & (PROPER | UNKNOWN | SURNAME_ENDING) || (expected && to - from === 2 && at === from && !firstNameNext))
      return at;
  }
  return to;
}

/** A name stops before a word that cannot be in one, as in a headline or a byline that runs into its text. */
function nameEnd(run: Word[], start: number, to: number): number {
  for (let at = start + 1; at < to; at++) {
    const { kinds } = run[at];
    if (kinds & INITIAL) continue;
    const whole = at - start >= 2 && !(run[at - 1].kinds & (FIRST_NAME | INITIAL));
    if (kinds & NEVER && (whole || !(kinds & (PROPER | FIRST_NAME)))) return at;
    if (whole && (kinds & NOT_PERSON || !(kinds & (PROPER | UNKNOWN)))) return at;
    if (whole && (kinds ^ run[at - 1].kinds) & ALL_CAPITALS) return at;
  }
  return to;
}

/** Where the role before word `name` starts: `Enerji ve Tabii Kaynaklar Bakanı`, `Ticaret Odası (TO) Başkanı`. */
function roleStart({ forms, marks }: MarkedText, vocabulary: Vocabulary, name: number, floor: number): number {
  let first = name - 1;
  while (first > floor && name - first < LONGEST_ROLE) {
    const form = forms[first - 1];
    const kinds = form.capitalised ? vocabulary.wordOf(form).kinds : 0;
    const mark = marks[first] & ~(kinds & (ABBREVIATION | INITIAL) ? FULL_STOP | SENTENCE_END : 0);
    if (mark & LINE_END) break;
    if (mark === CLOSE_BRACKET && marks[first - 1] === OPEN_BRACKET && forms[first - 2]?.capitalised) first -= 2;
    else if (mark !== 0 && !(mark & HYPHEN)) break;
    else if (form.capitalised) {
      const everyday = kinds & (INFLECTED | NEVER) && !(kinds & (TITLE | PROPER | HEAD | NOT_PERSON | ALL_CAPITALS));
      if (kinds & SUFFIXED || (everyday && opensClause(marks, first - 1) && !(kinds & POSSESSED))) break;
      first--;
    } else if (roleModifiers.has(form.word)) first--;
    else if (form.word === 've' && marks[first - 1] === 0 && first - 2 >= floor && joinsRole(first - 2)) first -= 2;
    else break;
  }
  return first;

  function joinsRole(word: number): boolean {
    if (!forms[word].capitalised || !forms[word + 2].capitalised) return false;
    const { kinds } = vocabulary.wordOf(forms[word]);
    return (kinds & (COMMON | INFLECTED | TITLE)) !== 0 && !(kinds & (SUFFIXED | NOT_PERSON));
  }
}
