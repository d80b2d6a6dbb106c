import { EVERYDAY, Kind, NAME_LIKE, OTHER_NAME, type Word } from './word-kinds.ts';

/**
 * Where a name starts among the words of a run from `from` up to `to`, or `to` if none does: `Dün Ali Kaya`,
 * `Alman Hans Vogel`. A title or an honorific makes a name `expected`; `opening` says that a clause starts at `from`.
 */
export function nameStart(run: Word[], from: number, to: number, expected: boolean, opening: boolean): number {
  let inPhrase = false;
  for (let at = from; at < to - 1; at++) {
    const { kinds } = run[at];
    const opener = opening && at === from;
    if (startsName(kinds, run[at + 1].kinds, to - at, expected, opener)) return at;
    inPhrase = (kinds & (Kind.place | Kind.organisation)) !== 0 || !(opener || kinds & (Kind.otherProper | Kind.never));
  }
  const { kinds } = run[to - 1];
  if (kinds & Kind.person) return to - 1;
  // The last word alone is no name if it only ends a longer phrase: Soğuk Savaş.
  const endsPhrase = inPhrase && (kinds & Kind.frequent || !(kinds & Kind.firstName));
  return kinds & Kind.never || endsPhrase ? to : to - 1;
}

function startsName(kinds: number, next: number, wordsLeft: number, expected: boolean, opener: boolean): boolean {
  if (kinds & (Kind.initial | Kind.person)) return true;
  const beforeFullName = (next & Kind.firstName) !== 0 && wordsLeft > 2;
  const everydayOpener = opener && (kinds & Kind.frequent) !== 0;
  const onlyInflected = (kinds & EVERYDAY) === Kind.inflected;
  // Kim and Ayda are first names, but seldom at the head of a sentence.
  if (kinds & Kind.firstName) return !(everydayOpener && (kinds & Kind.never || (onlyInflected && beforeFullName)));
  if (kinds & Kind.particle) {
    const beforeSurname = next & NAME_LIKE && !(next & (Kind.firstName | Kind.frequent | OTHER_NAME));
    return Boolean(beforeSurname) && (!everydayOpener || (next & Kind.unknown) !== 0);
  }
  if (kinds & (Kind.never | Kind.acronym | OTHER_NAME)) return false;
  if (kinds & (Kind.proper | Kind.unknown)) {
    if (kinds & Kind.frequent) return !opener && !beforeFullName;
    return !(beforeFullName && (kinds & Kind.unknown || (opener && kinds & Kind.common)));
  }
  // What is left is an everyday word. It may be a first name that no list has, if nothing else explains its capital.
  if (beforeFullName || opener || (onlyInflected && next & Kind.firstName)) return false;
  if (expected) return wordsLeft === 2;
  return (kinds & (Kind.common | Kind.frequent | Kind.possessed)) === Kind.common && (next & NAME_LIKE) !== 0;
}

/** A name stops before a word that cannot be in one, as in a headline or a byline that runs into its text. */
export function nameEnd(run: Word[], start: number, to: number): number {
  for (let at = start + 1; at < to; at++) {
    const { kinds } = run[at];
    const before = run[at - 1].kinds;
    if (kinds & (Kind.initial | Kind.particle)) continue;
    if (kinds & Kind.never && !(kinds & (Kind.proper | Kind.firstName) && kinds & Kind.common)) return at;
    // Ali Kaya Ankara'ya gitti. As the second word, a place is likelier a surname.
    const object = at - start >= 2 ? Kind.place | Kind.organisation : Kind.organisation;
    if (kinds & object && kinds & Kind.suffixed && !(kinds & Kind.firstName)) return at;
    const complete = at - start >= 2 && !(before & (Kind.firstName | Kind.initial | Kind.particle));
    const unlike = kinds & (Kind.never | Kind.acronym | OTHER_NAME) || !(kinds & NAME_LIKE);
    if (complete && (unlike || (kinds ^ before) & Kind.allCapitals)) return at;
  }
  return to;
}
