import type { Form } from '../tokens.ts';
import { PARTICLES } from './lists/titles.ts';
import { FULL_STOP, HYPHEN, type MarkedText, opensClause, SENTENCE_END } from './punctuation.ts';
import type { Vocabulary } from './vocabulary.ts';
import { Kind, type Word } from './word-kinds.ts';

const particles = new Set(PARTICLES);

/**
 * Calls `visit` with the index of each run of capitalised words, and its words. A suffix or punctuation ends a run.
 * Words that `skips` names start none, and are not classified.
 */
export function forEachRun(
  text: MarkedText,
  vocabulary: Vocabulary,
  visit: (first: number, run: Word[]) => void,
  skips?: (text: MarkedText, vocabulary: Vocabulary, capital: number) => boolean,
): void {
  const { forms, marks, capitals } = text;
  // Looked up in a loop of their own, the words' cache misses overlap.
  const words = capitals.map((at, capital) =>
    skips?.(text, vocabulary, capital) ? undefined : vocabulary.wordOf(text, at),
  );
  for (let capital = 0; capital < capitals.length;) {
    const first = capitals[capital];
    let word = words[capital++];
    if (word === undefined) continue;
    const run = [word];
    for (let at = first + 1; capital < capitals.length && capitals[capital] <= at + 1; at++) {
      if (!joins(word, marks[at], run.length)) break;
      if (capitals[capital] === at) word = words[capital++] ?? vocabulary.wordOf(text, at);
      else if (word.kinds & Kind.firstName && isParticleOfName(text, vocabulary, at)) word = particleOf(forms[at]);
      else break;
      run.push(word);
    }
    visit(first, run);
  }
}

function particleOf({ word, surface }: Form): Word {
  return { kinds: Kind.proper | Kind.particle, key: word, length: surface.length, spelling: word };
}

/** Most capitals only open a sentence. Where the word is inflected and stands alone, it need not even be classified. */
export function onlyOpensClause(text: MarkedText, vocabulary: Vocabulary, capital: number): boolean {
  const { marks, capitals } = text;
  const at = capitals[capital];
  if (marks[at + 1] !== 0 || !opensClause(marks, at)) return false;
  if (capital + 1 < capitals.length && capitals[capital + 1] === at + 1) return false;
  return vocabulary.isInflected(text, at);
}

function joins({ kinds }: Word, mark: number, length: number): boolean {
  if (kinds & Kind.suffixed) return false;
  // With no stop after it, a letter that opens a run is a word: O Ali'yi gördü.
  if (mark === 0) return length > 1 || !(kinds & Kind.initial);
  if ((mark & ~SENTENCE_END) === FULL_STOP) return (kinds & (Kind.initial | Kind.abbreviation)) !== 0;
  return (mark & HYPHEN) !== 0 && (kinds & (Kind.firstName | Kind.particle)) !== 0;
}

/** `de` and `da` are also the Turkish for "too", so they count only before a surname that Turkish does not know. */
function isParticleOfName(text: MarkedText, vocabulary: Vocabulary, at: number): boolean {
  const { forms, marks } = text;
  if (!particles.has(forms[at].word) || marks[at + 1] & ~HYPHEN) return false;
  if (!/^d[ae]$/.test(forms[at].word)) return true;
  return vocabulary.wordOf(text, at + 1).kinds === Kind.unknown;
}
