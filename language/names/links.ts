import type { Candidate } from './candidates.ts';
import type { MarkedText } from './punctuation.ts';
import { HYPHEN } from './punctuation.ts';
import { Kind, type Word } from './word-kinds.ts';

/** More namesakes than this in one article are a list, in which nobody is called by a surname alone. */
const MOST_NAMESAKES = 32;

/**
 * Each name's fullest form in its article. A surname goes to the last full name before it that ends so, else to the
 * first one after it; a first name goes to a full name only if one alone starts so.
 */
export function linkNames(text: MarkedText, names: readonly Candidate[]): string[] {
  const bySurname = new Map<string, Candidate[]>();
  const byFirstName = new Map<string, Candidate[]>();
  for (const name of names) {
    if (name.words.length < 2) continue;
    remember(bySurname, name.words[name.words.length - 1].key, name);
    remember(byFirstName, name.words[0].key, name);
  }
  const fullest = (name: Candidate): Candidate => {
    const family = bySurname.get(name.words[name.words.length - 1].key) ?? [];
    return family.reduce((best, other) => (shortens(best.words, other.words) ? other : best), name);
  };
  const latest = new Map<string, string>();
  return names.map((name) => {
    const { key } = name.words[name.words.length - 1];
    if (name.words.length > 1) {
      const person = spell(text, fullest(name));
      latest.set(key, person);
      return person;
    }
    const namesakes = byFirstName.get(key);
    const full = bySurname.get(key)?.[0] ?? (namesakes?.length === 1 ? namesakes[0] : name);
    return latest.get(key) ?? spell(text, full === name ? name : fullest(full));
  });
}

function remember(index: Map<string, Candidate[]>, key: string, name: Candidate): void {
  const known = index.get(key);
  if (known === undefined) index.set(key, [name]);
  else if (known.length < MOST_NAMESAKES && !known.some((other) => same(other.words, name.words))) known.push(name);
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
