import type { Morphology } from '../../language/morphology.ts';

/** The letters that a plain letter may stand for on a keyboard without Turkish ones, the commonest first. */
const LETTERS: Readonly<Record<string, string>> = { a: 'â', c: 'ç', g: 'ğ', i: 'ıî', o: 'ö', s: 'ş', u: 'üû' };
const PLAIN = new Map(Object.entries(LETTERS).flatMap(([plain, letters]) => [...letters].map((one) => [one, plain])));
const MARKED = new RegExp(`[${[...PLAIN.keys()].join('')}]`, 'g');

const FAMILY_LETTERS = 5;
const BEGINNING_LETTERS = 3;
const LOOSE_LETTERS = 2;
/** Ukrainian has no analyser here, so a word's closing vowels pass for its ending. */
const UKRAINIAN_ENDING = '[аеєиіїоуюяьй]';
const WITH_UKRAINIAN_ENDING = new RegExp(`(?<=...)${UKRAINIAN_ENDING}+$`);

/** A real word keeps its spelling unless another is this many times commoner in the corpus. */
const TRUST_IN_TYPED = 10;
/** Each doubtful letter doubles the spellings to try. */
const MOST_DOUBTFUL_LETTERS = 10;

export function withoutTurkishLetters(word: string): string {
  return word.replace(MARKED, (letter) => PLAIN.get(letter) as string);
}

export function hasTurkishLetters(text: string): boolean {
  return /[çğıöşüÇĞİÖŞÜ]/.test(text);
}

/** A word's first letters, which it shares with its derivations and with forms that the analyser misreads. */
export function openingOf(word: string): string {
  if (/^\d/.test(word)) return word.split("'")[0];
  const head = /^[\u0400-\u04ff]/.test(word) ? word.replace(WITH_UKRAINIAN_ENDING, '') : word.split("'")[0];
  return [...head].slice(0, FAMILY_LETTERS).join('');
}

/** Words of one family open alike, with or without Turkish letters. */
export function familyOf(word: string): string {
  return withoutTurkishLetters(openingOf(word));
}

/** Whether two roots of a family differ only at the end of the shorter: öğretmen and öğretim, not cumhuriyet and cumhurbaşkanı. */
export function areRelated(one: string, other: string): boolean {
  const shared = Math.max(0, Math.min(one.length, other.length) - LOOSE_LETTERS);
  return withoutTurkishLetters(one.slice(0, shared)) === withoutTurkishLetters(other.slice(0, shared));
}

function letterPatterns(word: string): string[] {
  return [...withoutTurkishLetters(word)].map((letter) =>
    letter in LETTERS ? `[${letter}${LETTERS[letter]}]` : letter,
  );
}

/** Every word of a family starts with one of these. */
export function beginningsOf(family: string): string[] {
  let beginnings = [''];
  for (const letter of [...family].slice(0, BEGINNING_LETTERS))
    beginnings = beginnings.flatMap((start) => [letter, ...(LETTERS[letter] ?? '')].map((next) => start + next));
  return beginnings;
}

/** What every form of a root opens with. Its last two letters may change: oğul, oğlu. */
export function openingOfRoot(root: string): string {
  return [...root].slice(0, Math.max(1, [...root].length - 2)).join('');
}

/** An RE2 pattern for a text, in any case, with a word that has one of these openings. RE2 does not take İ for i. */
export function openingPattern(openings: string[]): string {
  const patterns = openings.map((opening) => letterPatterns(opening).join('').replaceAll('[i', '[İi'));
  return `(?i)(?:^|[^a-z])(?:${patterns.join('|')})`;
}

/** An RE2 pattern that every word of these families matches. Words hold no character that is special in one. */
export function familyPattern(families: string[]): string {
  const patterns = families.map((family) => {
    const letters = letterPatterns(family);
    return letters.join('') + (letters.length < FAMILY_LETTERS ? `${UKRAINIAN_ENDING}*(?:'|$)` : '');
  });
  return `^(?:${patterns.join('|')})`;
}

/**
 * The word that was meant by `typed`, among the corpus's words of its family. `plain` says that the whole query was
 * typed without Turkish letters; in any other query a real word is taken as it stands.
 */
export function intendedWord(
  typed: string,
  plain: boolean,
  family: readonly { word: string; count: number }[],
  morphology: Morphology,
): string {
  const isReal = morphology.analyse(typed).length > 0;
  if (isReal && !plain) return typed;
  const bare = withoutTurkishLetters(typed);
  const [commonest] = family
    .filter(({ word }) => word.length === typed.length && withoutTurkishLetters(word) === bare)
    .map(({ word, count }) => ({ word, weight: word === typed && isReal ? count * TRUST_IN_TYPED : count }))
    .sort((a, b) => b.weight - a.weight || (a.word < b.word ? 1 : -1));
  return commonest?.word ?? (isReal ? typed : likeliestSpelling(typed, morphology));
}

/** Of all the ways to put Turkish letters into a word, the one that reads best as Turkish. */
function likeliestSpelling(typed: string, morphology: Morphology): string {
  let spellings = [''];
  for (const letter of typed.replaceAll('ı', 'i')) {
    const letters = letter in LETTERS && letter !== 'a' ? [letter, LETTERS[letter][0]] : [letter];
    spellings = spellings.flatMap((start) => letters.map((next) => start + next));
    if (spellings.length > 2 ** MOST_DOUBTFUL_LETTERS) return typed;
  }
  let best = { word: typed, cost: Infinity };
  for (const word of spellings) {
    const cost = morphology.analyse(word)[0]?.cost ?? Infinity;
    if (cost < best.cost) best = { word, cost };
  }
  return best.word;
}
