import { type Candidate, forEachRun, type MarkedText } from './candidates.ts';
import type { ClauseReader } from './clauses.ts';
import type { CommonWordTest } from './weirdness.ts';
import { PLACE, TITLE, type Vocabulary, type Word } from './word-kinds.ts';

function candidateOf(runFirst: number, run: Word[], start: number): Candidate {
  const first = runFirst + start;
  const end = runFirst + run.length;
  return { first, end, roleFirst: runFirst, words: run.slice(start), title: 0, closedBy: 0, rule: '' };
}

/** The baseline of Bayraktar (2007), §4.1.2: every run of capitalised words is a person. */
export function namesByCapitalisation(text: MarkedText, vocabulary: Vocabulary): Candidate[] {
  const names: Candidate[] = [];
  forEachRun(text, vocabulary, (first, run) => names.push({ ...candidateOf(first, run, 0), rule: 'capitalisation' }));
  return names;
}

/** The five steps of Bayraktar (2007), §3.5.5. It knows titles and places, but no first names or organisations. */
export function namesByLocalGrammar(
  text: MarkedText,
  vocabulary: Vocabulary,
  clauses: ClauseReader,
  commonWords: CommonWordTest,
): Candidate[] {
  const candidates: Candidate[] = [];
  forEachRun(text, vocabulary, (first, run) => {
    const start = run.findLastIndex((word) => word.kinds & TITLE) + 1;
    if (start < run.length) candidates.push(candidateOf(first, run, start));
  });
  const keysOf = ({ words }: Candidate): string => words.map((word) => word.key).join(' ');

  for (const candidate of candidates) candidate.rule = clauses.anyPattern(candidate);

  const matched = candidates.filter((candidate) => candidate.rule);
  const known = new Set(matched.flatMap((name) => [keysOf(name), name.words[name.words.length - 1].key]));
  for (const candidate of candidates) if (!candidate.rule && known.has(keysOf(candidate))) candidate.rule = 'repeated';

  const isCommon = commonWords(candidates, text.forms.length);
  return candidates
    .filter((candidate) => candidate.rule)
    .filter((name) => name.words.length > 1 || !isCommon(name))
    .filter((name) => !(vocabulary.kindsOfPhrase(keysOf(name)) & PLACE));
}
