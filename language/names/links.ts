import { type Candidate, lastKey } from './candidates.ts';
import { HYPHEN, type MarkedText } from './punctuation.ts';
import { roleOf } from './roles.ts';
import { EVERYDAY, Kind, type Word } from './word-kinds.ts';

/** More namesakes than this in one article are a list, in which nobody is called by a surname alone. */
const MOST_NAMESAKES = 32;

/**
 * Each name's fullest form in its article. A surname with a title goes to a namesake with one, the same for preference;
 * any other to the last one named, else to the first to come. A first name goes to a full name if one alone starts so.
 */
export function linkNames(text: MarkedText, names: readonly Candidate[]): string[] {
  const bySurname = new Map<string, Candidate[]>();
  const byFirstName = new Map<string, Candidate[]>();
  const seen = new Set<string>();
  const referents = new Set<Candidate>();
  for (const name of names) {
    // In "Demir ... eşi Ayşe Demir", a later Demir is still the first one.
    const isRelative = name.title & Kind.relation && seen.has(lastKey(name));
    seen.add(lastKey(name));
    if (!isFullName(name)) continue;
    remember(byFirstName, name.words[0].key, name);
    if (isRelative) continue;
    remember(bySurname, lastKey(name), name);
    referents.add(name);
  }

  const titleOf = (name: Candidate): string => (roleOf(text, name) ? text.forms[name.first - 1].root : '');
  const latest = new Map<string, Candidate>();
  const referentOf = (name: Candidate): Candidate => {
    const key = lastKey(name);
    if (referents.has(name)) latest.set(key, name);
    if (name.words.length > 1) return name;
    const family = bySurname.get(key);
    const sharers = byFirstName.get(key);
    if (family === undefined) return sharers?.length === 1 ? sharers[0] : name;
    const title = titleOf(name);
    // Vali Demir is not taken for an Ayşe Demir who holds no office.
    if (title) latest.set(key, family.find((other) => titleOf(other) === title) ?? family.find(titleOf) ?? name);
    return latest.get(key) ?? family[0];
  };
  return names.map((name) => {
    let fullest = referentOf(name);
    for (const other of bySurname.get(lastKey(fullest)) ?? [])
      if (fullest.words.length > 1 && shortens(fullest.words, other.words)) fullest = other;
    return spell(text, fullest);
  });
}

/** A doubtful name is not lent to other mentions. */
function isFullName({ words, title }: Candidate): boolean {
  const { kinds } = words[0];
  return words.length > 1 && (title !== 0 || (kinds & Kind.firstName) !== 0 || !(kinds & EVERYDAY));
}

/** Keeps each name once, as a mention with a title if there is one. */
function remember(index: Map<string, Candidate[]>, key: string, name: Candidate): void {
  const known = index.get(key) ?? [];
  const at = known.findIndex((other) => same(other.words, name.words));
  if (at < 0 && known.length < MOST_NAMESAKES) known.push(name);
  else if (at >= 0 && name.title & Kind.title && !(known[at].title & Kind.title)) known[at] = name;
  index.set(key, known);
}

function same(one: Word[], other: Word[]): boolean {
  return one.length === other.length && one.every((word, at) => word.key === other[at].key);
}

/** Whether `short` is `long` with words left out or cut to initials. */
function shortens(short: Word[], long: Word[]): boolean {
  let matched = 0;
  for (const word of long) {
    const part = short[matched];
    if (part && (part.key === word.key || (part.kinds & Kind.initial && word.key.startsWith(part.key)))) matched++;
  }
  return matched === short.length && !same(short, long);
}

/** One spelling for a name however it was typed: single spaces, and capitals only at the start of each word. */
function spell({ marks }: MarkedText, { words, first }: Candidate): string {
  let name = '';
  for (const [at, word] of words.entries()) {
    if (at > 0) name += marks[first + at] & HYPHEN ? '-' : ' ';
    name += word.spelling;
    if (word.kinds & Kind.initial) name += '.';
  }
  return name;
}
