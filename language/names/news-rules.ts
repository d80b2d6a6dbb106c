import { type Candidate, findCandidates, isAcronym, type MarkedText, opensClause } from './candidates.ts';
import type { ClauseReader } from './clauses.ts';
import { COMMA } from './punctuation.ts';
import type { CommonWordTest } from './weirdness.ts';
import {
  ALL_CAPITALS,
  COMMON,
  FIRST_NAME,
  HEAD,
  HONORIFIC,
  INFLECTED,
  INITIAL,
  LISTED_PERSON,
  NEVER,
  ORGANISATION,
  OTHER_PROPER,
  PLACE,
  PLACE_SUFFIX,
  POSSESSED,
  PROPER,
  SUFFIXED,
  SURNAME_ENDING,
  TITLE,
  UNKNOWN,
  type Vocabulary,
} from './word-kinds.ts';

const NOT_PERSON = PLACE | ORGANISATION | OTHER_PROPER;
const EVERYDAY = COMMON | INFLECTED;
const NAME_LIKE = FIRST_NAME | PROPER | UNKNOWN | SURNAME_ENDING;
const LONGEST_NAME = 5;

interface Evidence {
  clauses: ClauseReader;
  isCommon(candidate: Candidate): boolean;
}

/** The people of general news. Rules that read a name's context go first, and what they find informs the rest. */
export function namesInNews(
  text: MarkedText,
  vocabulary: Vocabulary,
  clauses: ClauseReader,
  commonWords: CommonWordTest,
): Candidate[] {
  const candidates = findCandidates(text, vocabulary);
  const evidence = { clauses, isCommon: commonWords(candidates, text.forms.length) };
  const things = new Set<string>();
  const nameWords = new Set<string>();
  for (const candidate of candidates) {
    candidate.rule = ruleInContext(text, candidate, evidence);
    if (candidate.rule) for (const word of candidate.words) nameWords.add(word.key);
    else if (isThing(text, candidate)) things.add(candidate.words[candidate.words.length - 1].key);
  }
  for (const candidate of candidates) {
    if (candidate.rule || isThing(text, candidate)) continue;
    if (repeatsName(text, candidate, nameWords)) candidate.rule = 'repeated';
    else if (!things.has(candidate.words[candidate.words.length - 1].key))
      candidate.rule = ruleByShape(text, candidate);
  }
  const spread = (candidate: Candidate, neighbour: Candidate): void => {
    if (!candidate.rule && neighbour.rule && joinsList(text, candidate, neighbour)) candidate.rule = 'list';
  };
  for (let at = 1; at < candidates.length; at++) spread(candidates[at], candidates[at - 1]);
  for (let at = candidates.length - 2; at >= 0; at--) spread(candidates[at], candidates[at + 1]);
  return candidates.filter((candidate) => candidate.rule);
}

function lastKinds({ words }: Candidate): number {
  return words[words.length - 1].kinds;
}

function isThing(_text: MarkedText, candidate: Candidate): boolean {
  return (
    candidate.closedBy === HEAD || candidate.words.length > LONGEST_NAME || (lastKinds(candidate) & PLACE_SUFFIX) !== 0
  );
}

function ruleInContext(text: MarkedText, candidate: Candidate, evidence: Evidence): string {
  const { words, title, closedBy } = candidate;
  const first = words[0].kinds;
  const last = lastKinds(candidate);
  if (closedBy === LISTED_PERSON || last & LISTED_PERSON) return 'listed';
  if (closedBy === HEAD || words.length > LONGEST_NAME) return '';
  if (last & INITIAL && !(first & FIRST_NAME)) return '';
  if (
    closedBy === HONORIFIC &&
    (first & NAME_LIKE || !opensClause(text.marks, candidate.first)) &&
    (last & FIRST_NAME || !(last & NOT_PERSON))
  )
    return 'honorific';
  if (words.length === 1) {
    if (last & PLACE_SUFFIX || isAcronym(words[0])) return '';
    if (
      last & NOT_PERSON &&
      !(last & FIRST_NAME) &&
      !(title & TITLE && last & PROPER && !(last & (SUFFIXED | OTHER_PROPER)))
    )
      return '';
    if (title && (last & NAME_LIKE || (title & TITLE && !(last & (POSSESSED | ALL_CAPITALS))))) return 'title';
    if (last & NOT_PERSON || evidence.isCommon(candidate)) return '';
    return evidence.clauses.fittingPattern(candidate);
  }
  const second = words[1].kinds;
  if (title && !(last & PLACE_SUFFIX) && first & (NAME_LIKE | INITIAL)) return 'title';
  if (first & INITIAL) return last & NOT_PERSON || !(last & NAME_LIKE) ? '' : 'initials';
  if (first & FIRST_NAME) {
    const doubtful = first & (EVERYDAY | NOT_PERSON);
    if (!doubtful || second & INITIAL || (last & NAME_LIKE && !(last & PLACE_SUFFIX))) return 'first-name';
    if (!(last & (POSSESSED | ALL_CAPITALS | PLACE_SUFFIX | NOT_PERSON))) return 'first-name';
  }
  if (last & (NOT_PERSON | PLACE_SUFFIX) || !(last & NAME_LIKE)) return '';
  if (
    words.every(({ kinds }) => kinds & NAME_LIKE && !(kinds & EVERYDAY) && !(kinds & ALL_CAPITALS && kinds & UNKNOWN))
  )
    return 'proper-nouns';
  return evidence.clauses.fittingPattern(candidate);
}

function repeatsName(_text: MarkedText, candidate: Candidate, nameWords: Set<string>): boolean {
  const { words } = candidate;
  if (!words.every((word) => nameWords.has(word.key)) || lastKinds(candidate) & INITIAL) return false;
  return true;
}

function ruleByShape({ marks }: MarkedText, candidate: Candidate): string {
  const { words, first } = candidate;
  if (words.length > 1) return '';
  const { kinds } = words[0];
  if (kinds & (NOT_PERSON | NEVER | INITIAL) || isAcronym(words[0])) return '';
  const opening = opensClause(marks, first) || kinds & ALL_CAPITALS;
  if (kinds & FIRST_NAME) return !(kinds & EVERYDAY) || !opening || kinds & SUFFIXED ? 'first-name' : '';
  if (kinds & PROPER && !(kinds & COMMON) && (!(kinds & INFLECTED) || !opening || kinds & SUFFIXED))
    return 'proper-noun';
  if (kinds & UNKNOWN && !(kinds & ALL_CAPITALS) && kinds & (SUFFIXED | SURNAME_ENDING)) return 'proper-noun';
  return '';
}

function joinsList(text: MarkedText, candidate: Candidate, neighbour: Candidate): boolean {
  const { forms, marks } = text;
  const [left, right] = candidate.first < neighbour.first ? [candidate, neighbour] : [neighbour, candidate];
  if (lastKinds(left) & SUFFIXED || isThing(text, candidate)) return false;
  const joined =
    right.first === left.end
      ? marks[left.end] === COMMA
      : right.first === left.end + 1 && marks[left.end] === 0 && /^(?:ve|ile)$/.test(forms[left.end].word);
  if (!joined || (opensClause(marks, left.first) && left === candidate && lastKinds(left) & EVERYDAY)) return false;
  return candidate.words.every(
    (word) => word.kinds & NAME_LIKE && !isAcronym(word) && (word.kinds & FIRST_NAME || !(word.kinds & NOT_PERSON)),
  );
}
