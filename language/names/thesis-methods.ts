import { type Candidate, candidateOf } from './candidates.ts';
import type { ClauseReader } from './clauses.ts';
import type { MarkedText } from './punctuation.ts';
import { forEachRun } from './runs.ts';
import type { Vocabulary } from './vocabulary.ts';
import type { CommonWordTest } from './weirdness.ts';
import { Kind } from './word-kinds.ts';

/** The baseline of Bayraktar (2007), §4.1.2: every run of capitalised words is a person. */
export function namesByCapitalisation(text: MarkedText, vocabulary: Vocabulary): Candidate[] {
  const names: Candidate[] = [];
  forEachRun(text, vocabulary, (first, run) => names.push({ ...candidateOf(first, run), rule: 'capitalisation' }));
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
    const start = run.findLastIndex((word) => word.kinds & Kind.title) + 1;
    if (start < run.length) candidates.push({ ...candidateOf(first + start, run.slice(start)), roleFirst: first });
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
    .filter(
      (name) => !(vocabulary.listedAs(name.words) & Kind.place || name.words.every((word) => word.kinds & Kind.place)),
    );
}
