import { nameEnd, nameStart } from './bounds.ts';
import { COLON, COMMA, type MarkedText, opensClause } from './punctuation.ts';
import { roleStart } from './roles.ts';
import { forEachRun, onlyOpensClause } from './runs.ts';
import type { Vocabulary } from './vocabulary.ts';
import { Kind, NAME_LIKE, OTHER_NAME, type Word } from './word-kinds.ts';

/** Words `first` up to `end` may be a person's name. Its role, if any, runs from `roleFirst` up to `first`. */
export interface Candidate {
  first: number;
  end: number;
  roleFirst: number;
  words: Word[];
  /** The kinds of its last word. */
  last: number;
  /** The kinds of the word before it if that is a title or a relation, else 0. */
  title: number;
  /** The kind of what closes it (a head, the noun of a thing, an honorific, the user's listing as a person), or 0. */
  closedBy: number;
  /** The rule by which it is a person, once one has fired. */
  rule: string;
}

const LONGEST_PHRASE = 6;
const ROLE = Kind.title | Kind.relation;

export function candidateOf(first: number, words: Word[]): Candidate {
  const last = words[words.length - 1].kinds;
  return { first, end: first + words.length, roleFirst: first, words, last, title: 0, closedBy: 0, rule: '' };
}

/** Splits each run of capitalised words at its titles and head nouns, and keeps the parts that could be names. */
export function findCandidates(text: MarkedText, vocabulary: Vocabulary): Candidate[] {
  const { marks } = text;
  const candidates: Candidate[] = [];
  let lastNameEnd = 0;

  function offer(runFirst: number, run: Word[], from: number, to: number, closedBy: number): void {
    if (from === to) return;
    let title =
      from > 0 ? run[from - 1].kinds : marks[runFirst] === 0 ? vocabulary.kindsOfNeighbour(text, runFirst - 1) : 0;
    if (!(title & ROLE)) title = 0;
    const listed = closedBy === Kind.person;
    const expected = title !== 0 || closedBy === Kind.honorific;
    const start = listed ? from : nameStart(run, from, to, expected, opensClause(marks, runFirst + from));
    if (start === to) return;
    const end = listed ? to : nameEnd(run, start, to);
    const candidate = candidateOf(runFirst + start, end - start === run.length ? run : run.slice(start, end));
    if (end === to) candidate.closedBy = closedBy;
    if (title && start === from) {
      candidate.title = title;
      if (closedBy !== Kind.head) candidate.roleFirst = roleStart(text, vocabulary, candidate.first, lastNameEnd);
    }
    if (closedBy !== Kind.head && (candidate.title || end - start > 1)) lastNameEnd = candidate.end;
    candidates.push(candidate);
  }

  function split(first: number, run: Word[]): void {
    if (run.length === 1 && isNoName(run[0], marks[first], marks[first + 1])) return;
    let from = 0;
    for (let at = 0; at < run.length; at++) {
      const { kinds } = run[at];
      const length = kinds & Kind.opensPhrase ? phraseLength(run, at, vocabulary) : 1;
      if (length > 1) {
        offer(first, run, from, at, 0);
        if (vocabulary.listedAs(run.slice(at, at + length)) & Kind.person)
          offer(first, run, at, at + length, Kind.person);
        at += length - 1;
      } else if (kinds & Kind.notPerson) offer(first, run, from, at, Kind.head);
      else if (kinds & Kind.honorific && at > from) offer(first, run, from, at, Kind.honorific);
      else if (kinds & Kind.head && at > from) offer(first, run, from, at, Kind.head);
      else if (isTitle(run, from, at))
        offer(first, run, from, at, kinds & Kind.possessed || at - from === 1 ? Kind.head : 0);
      else continue;
      from = at + 1;
    }
    const next = first + run.length;
    const open = marks[next] === 0 && !(run[run.length - 1].kinds & Kind.suffixed);
    offer(first, run, from, run.length, open ? closingKind(vocabulary.kindsOfNeighbour(text, next)) : 0);
  }

  forEachRun(text, vocabulary, split, onlyOpensClause);
  return candidates.some(mayBeTwo) ? partJoinedNames(candidates) : candidates;
}

function mayBeTwo({ words, last }: Candidate): boolean {
  return (
    words.length > 1 &&
    (last & Kind.suffixed) !== 0 &&
    !(words[words.length - 2].kinds & (Kind.firstName | Kind.initial | Kind.particle))
  );
}

/** A subject runs into its object when no comma parts them: `Ali Kaya Demirel'e sordu`. Both end other names too. */
function partJoinedNames(candidates: Candidate[]): Candidate[] {
  const surnames = new Set(candidates.filter((other) => !mayBeTwo(other) && !other.closedBy).map(lastKey));
  return candidates.flatMap((candidate) => {
    const { words, first, end } = candidate;
    if (!mayBeTwo(candidate) || candidate.closedBy || !surnames.has(lastKey(candidate))) return candidate;
    const subject = candidateOf(first, words.slice(0, -1));
    subject.title = candidate.title;
    subject.roleFirst = candidate.roleFirst;
    const parted =
      surnames.has(lastKey(subject)) ||
      (candidate.last & Kind.firstName && (words.length > 2 || words[0].kinds & Kind.common));
    return parted ? [subject, candidateOf(end - 1, words.slice(-1))] : candidate;
  });
}

export function lastKey({ words }: Candidate): string {
  return words[words.length - 1].key;
}

/** Spares the rules most lone capitals: places and nations in a clause, and everyday words at the head of one. */
function isNoName({ kinds }: Word, before: number, after: number): boolean {
  if (kinds & (Kind.firstName | Kind.person)) return false;
  if (kinds & OTHER_NAME && kinds & Kind.placeSuffix) return true;
  if (kinds & Kind.suffixed) return false;
  if (kinds & Kind.never || (kinds & OTHER_NAME && after === 0)) return true;
  return before !== 0 && !(kinds & NAME_LIKE) && !(after & (COMMA | COLON));
}

/** What the lower-case word after a run makes of it: Ali bey; Buldan ilçesi; Dışişleri bakanı. */
function closingKind(kinds: number): number {
  if (kinds & Kind.honorific) return Kind.honorific;
  return kinds & Kind.thingNoun || (kinds & Kind.title && kinds & Kind.possessed) ? Kind.thingNoun : 0;
}

/** A title that ends its run after a first name is a surname: Ayşe Yazar. */
function isTitle(run: Word[], from: number, at: number): boolean {
  const { kinds } = run[at];
  if (!(kinds & Kind.title)) return (kinds & (Kind.relation | Kind.firstName)) === Kind.relation && at === from;
  return at + 1 < run.length || at === from || (kinds & Kind.possessed) !== 0 || !(run[at - 1].kinds & Kind.firstName);
}

/** The length of the longest listed name that starts at `run[at]`, or 1. */
function phraseLength(run: Word[], at: number, vocabulary: Vocabulary): number {
  let length = Math.min(LONGEST_PHRASE, run.length - at);
  while (length > 1 && vocabulary.listedAs(run.slice(at, at + length)) === 0) length--;
  return length;
}
