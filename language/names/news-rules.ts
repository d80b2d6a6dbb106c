import { type Candidate, findCandidates, lastKey } from './candidates.ts';
import type { ClauseReader } from './clauses.ts';
import { COLON, COMMA, DASH, type MarkedText, OPEN_QUOTE, opensClause, SENTENCE_END } from './punctuation.ts';
import type { Vocabulary } from './vocabulary.ts';
import type { CommonWordTest } from './weirdness.ts';
import { EVERYDAY, Kind, NAME_LIKE, OTHER_NAME } from './word-kinds.ts';

const LONGEST_NAME = 5;

interface Evidence {
  text: MarkedText;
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
  const evidence = { text, clauses, isCommon: commonWords(candidates, text.forms.length) };
  const nameWords = new Set<string>();
  const things = new Set<string>();
  for (const candidate of candidates) {
    candidate.rule = ruleInContext(candidate, evidence);
    if (candidate.rule) for (const word of candidate.words) nameWords.add(word.key);
    else if (isThing(candidate))
      for (const { kinds, key } of candidate.words)
        if (!(kinds & Kind.firstName) || candidate.words.length === 1) things.add(key);
  }
  for (const candidate of candidates) {
    if (candidate.rule || candidate.closedBy === Kind.head) continue;
    if (repeatsName(candidate, nameWords, text)) candidate.rule = 'repeated';
    else if (!things.has(lastKey(candidate))) candidate.rule = ruleByShape(candidate, text);
  }
  const spread = (candidate: Candidate, neighbour: Candidate): void => {
    if (candidate.rule || !neighbour.rule || things.has(lastKey(candidate))) return;
    if (joinsList(candidate, neighbour, text)) candidate.rule = 'list';
  };
  for (let at = 1; at < candidates.length; at++) spread(candidates[at], candidates[at - 1]);
  for (let at = candidates.length - 2; at >= 0; at--) spread(candidates[at], candidates[at + 1]);
  return candidates.filter((candidate) => candidate.rule);
}

/** A body or a place, whose words then need more than their shape to pass for a person in this article. */
function isThing({ closedBy, words, last }: Candidate): boolean {
  return (
    closedBy === Kind.head ||
    closedBy === Kind.thingNoun ||
    words.length > LONGEST_NAME ||
    (last & Kind.placeSuffix) !== 0
  );
}

function ruleInContext(candidate: Candidate, evidence: Evidence): string {
  const { words, closedBy, last } = candidate;
  const first = words[0].kinds;
  if (closedBy === Kind.person || last & Kind.person) return 'listed';
  if (closedBy === Kind.head || words.length > LONGEST_NAME) return '';
  // Köyü and takımı are objects too, so a full name or a title outweighs them.
  if (closedBy === Kind.thingNoun && !candidate.title && !(first & Kind.firstName && words.length > 1)) return '';
  if (last & Kind.initial && !(first & Kind.firstName)) return '';
  if (closedBy === Kind.honorific) {
    const doubtful = last & OTHER_NAME || (first & EVERYDAY && opensClause(evidence.text.marks, candidate.first));
    return first & Kind.firstName || !doubtful ? 'honorific' : '';
  }
  return words.length === 1 ? ruleForOneWord(candidate, evidence) : ruleForSeveralWords(candidate, evidence);
}

function ruleForOneWord(candidate: Candidate, { text, clauses, isCommon }: Evidence): string {
  const { title, last: kinds } = candidate;
  if (kinds & (Kind.placeSuffix | Kind.honorific | Kind.head | Kind.acronym)) return '';
  if (title & Kind.abbreviation) return 'title';
  if (kinds & OTHER_NAME && !(kinds & Kind.firstName && title)) return '';
  if (kinds & Kind.allCapitals)
    return title & Kind.allCapitals && kinds & Kind.proper && !(kinds & Kind.frequent) ? 'title' : '';
  if (title && (kinds & NAME_LIKE || (title & Kind.title && !(kinds & Kind.possessed)))) return 'title';
  if (isCommon(candidate)) {
    // Many surnames are everyday words. Inside a sentence the capital vouches for one; at its head the lexicon must.
    const vouched = opensClause(text.marks, candidate.first)
      ? kinds & Kind.proper && !(kinds & Kind.frequent)
      : !(kinds & Kind.possessed) && (kinds & Kind.proper || !(kinds & Kind.frequent));
    if (!vouched) return '';
  }
  return clauses.fittingPattern(candidate);
}

function ruleForSeveralWords(candidate: Candidate, { clauses }: Evidence): string {
  const { title, words, last } = candidate;
  const first = words[0].kinds;
  const endsAsThing = last & (OTHER_NAME | Kind.placeSuffix) && !(last & Kind.firstName);
  if (first & Kind.initial) {
    if (title & Kind.title && !(title & Kind.possessed)) return 'title';
    return last & Kind.firstName || (last & NAME_LIKE && !(last & Kind.frequent) && !endsAsThing) ? 'initials' : '';
  }
  if (title && !(last & Kind.placeSuffix) && (first | last) & NAME_LIKE) return 'title';
  if (first & Kind.firstName) {
    // Mutlu Yıllar is a greeting unless it speaks.
    const plainlyInflected = (last & (EVERYDAY | NAME_LIKE | Kind.allCapitals)) === Kind.inflected;
    if (first & Kind.common && plainlyInflected && last & Kind.frequent) return clauses.fittingPattern(candidate);
    if (!(first & (Kind.frequent | OTHER_NAME)) || words[1].kinds & Kind.initial) return 'first-name';
    if (endsAsThing) return first & OTHER_NAME ? '' : clauses.fittingPattern(candidate);
    if (last & NAME_LIKE || !(last & Kind.possessed || first & Kind.allCapitals)) return 'first-name';
  }
  if (endsAsThing) return '';
  const plain = Kind.frequent | Kind.allCapitals;
  // A byline writes the surname in capitals.
  if (first & Kind.proper && !(first & plain) && last & (NAME_LIKE | Kind.allCapitals) && !(last & Kind.acronym))
    return 'proper-noun';
  if (last & (Kind.firstName | Kind.surnameEnding) && !((first | last) & plain)) return 'proper-noun';
  return last & NAME_LIKE ? clauses.fittingPattern(candidate) : '';
}

/** Whether the article names a person with these words elsewhere: Bayraktar's second step. */
function repeatsName({ words, last, end }: Candidate, nameWords: Set<string>, { marks }: MarkedText): boolean {
  if (last & Kind.initial || !words.every((word) => nameWords.has(word.key))) return false;
  if (words.length > 1) return true;
  // Türk and Aydın are surnames too, but not as modifiers or with a suffix of place.
  if (last & OTHER_NAME)
    return !(last & Kind.placeSuffix) && (marks[end] !== 0 || (last & (Kind.suffixed | Kind.firstName)) !== 0);
  return true;
}

/** The last resort: what the words are, where the article says nothing for or against them. */
function ruleByShape({ words, first, end, last: kinds }: Candidate, { marks }: MarkedText): string {
  if (kinds & (OTHER_NAME | Kind.never | Kind.initial | Kind.head | Kind.acronym)) return '';
  if (words.length > 1) {
    const foreign = words.every((word) => word.kinds & NAME_LIKE && !(word.kinds & (Kind.frequent | Kind.allCapitals)));
    return foreign && words.length === 2 && kinds & Kind.proper && !(marks[first] & OPEN_QUOTE) ? 'proper-noun' : '';
  }
  // An apostrophe, or a colon as in an interview, sets a name apart from the everyday word that it also is.
  const labelsLine = marks[first] & SENTENCE_END && marks[end] & COLON;
  const setApart = kinds & Kind.suffixed || labelsLine;
  if (kinds & Kind.firstName) return !(kinds & Kind.frequent) || setApart ? 'first-name' : '';
  if (kinds & Kind.allCapitals) return labelsLine && !(kinds & Kind.frequent) && kinds & NAME_LIKE ? 'proper-noun' : '';
  if (kinds & Kind.unknown) return kinds & Kind.surnameEnding ? 'proper-noun' : '';
  const everyday = kinds & EVERYDAY && (!setApart || kinds & (Kind.possessed | Kind.frequent));
  return kinds & Kind.proper && !everyday ? 'proper-noun' : '';
}

/** Whether a comma, a dash, ve or ile joins a name-like candidate to its neighbour. */
function joinsList(candidate: Candidate, neighbour: Candidate, { forms, marks }: MarkedText): boolean {
  const [left, right] = candidate.first < neighbour.first ? [candidate, neighbour] : [neighbour, candidate];
  if (left.last & Kind.suffixed) return false;
  const mark = marks[left.end];
  const joined =
    right.first === left.end
      ? mark & (COMMA | DASH) && !(mark & (SENTENCE_END | OPEN_QUOTE)) && !(right.last & Kind.suffixed)
      : right.first === left.end + 1 && mark === 0 && /^(?:ve|ile)$/.test(forms[left.end].word);
  if (!joined || (candidate.last & EVERYDAY && marks[candidate.first] & SENTENCE_END)) return false;
  return candidate.words.every(
    ({ kinds }) => kinds & Kind.firstName || (kinds & NAME_LIKE && !(kinds & (OTHER_NAME | Kind.allCapitals))),
  );
}
