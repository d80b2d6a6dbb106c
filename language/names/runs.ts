import { PARTICLES } from './lists/titles.ts';
import { FULL_STOP, HYPHEN, type MarkedText, opensClause, SENTENCE_END } from './punctuation.ts';
import type { Vocabulary } from './vocabulary.ts';
import { Kind, type Word } from './word-kinds.ts';

const APOSTROPHE = 0x27;
const particles = new Set(PARTICLES);

/** The run that starts at a capital, given by its place among the capitals. A suffix or punctuation ends it. */
function runAt(text: MarkedText, vocabulary: Vocabulary, capital: number): Word[] {
  const { forms, marks, capitals } = text;
  let word = vocabulary.wordOf(forms[capitals[capital]]);
  const run = [word];
  for (let at = capitals[capital] + 1, next = capital + 1; next < capitals.length; at++) {
    if (capitals[next] > at + 1 || !joins(word, marks[at], run.length)) break;
    if (capitals[next] === at) {
      word = vocabulary.wordOf(forms[at]);
      next++;
    } else if (word.kinds & Kind.firstName && isParticleOfName(text, vocabulary, at)) {
      const { word: key, surface } = forms[at];
      word = { kinds: Kind.proper | Kind.particle, key, length: surface.length, spelling: key };
    } else break;
    run.push(word);
  }
  return run;
}

/** Calls `visit` with the index of each run's first word, and its words. No run starts at a word that `skips` names. */
export function forEachRun(
  text: MarkedText,
  vocabulary: Vocabulary,
  visit: (first: number, run: Word[]) => void,
  skips?: (text: MarkedText, capital: number) => boolean,
): void {
  const { capitals } = text;
  let end = 0;
  for (let capital = 0; capital < capitals.length; capital++) {
    const first = capitals[capital];
    if (first < end || skips?.(text, capital)) continue;
    const run = runAt(text, vocabulary, capital);
    visit(first, run);
    end = first + run.length;
  }
}

/** Most capitals only open a sentence. Where the word is inflected and stands alone, it need not even be classified. */
export function onlyOpensClause({ forms, marks, capitals }: MarkedText, capital: number): boolean {
  const at = capitals[capital];
  if (marks[at] === 0 || marks[at + 1] !== 0 || !opensClause(marks, at)) return false;
  if (capital + 1 < capitals.length && capitals[capital + 1] === at + 1) return false;
  const { word, root } = forms[at];
  return word.length > root.length && word.charCodeAt(root.length) !== APOSTROPHE;
}

function joins({ kinds }: Word, mark: number, length: number): boolean {
  if (kinds & Kind.suffixed) return false;
  // With no stop after it, a letter that opens a run is a word: O Ali'yi gördü.
  if (mark === 0) return length > 1 || !(kinds & Kind.initial);
  if ((mark & ~SENTENCE_END) === FULL_STOP) return (kinds & (Kind.initial | Kind.abbreviation)) !== 0;
  return (mark & HYPHEN) !== 0 && (kinds & (Kind.firstName | Kind.particle)) !== 0;
}

/** `de` and `da` are also the Turkish for "too", so they count only before a surname that Turkish does not know. */
function isParticleOfName({ forms, marks }: MarkedText, vocabulary: Vocabulary, at: number): boolean {
  if (!particles.has(forms[at].word) || marks[at + 1] & ~HYPHEN) return false;
  if (!/^d[ae]$/.test(forms[at].word)) return true;
  return vocabulary.wordOf(forms[at + 1]).kinds === Kind.unknown;
}
