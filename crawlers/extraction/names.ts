import { findDate } from '../../schemas/dates.ts';
import { keyOf } from './title.ts';
import { BYLINE_LABEL, NAME_PARTICLES, NOT_A_PERSON } from './vocabulary.ts';

const BETWEEN_NAMES = /\s*[,;&|/•·()]\s*|\s+(?:ve|and|und|et|och|og|та|[-–—])\s+/iu;
const MAX_AUTHORS = 100;
const ADDRESS = /https?:\S+|\S*@\S+/g;
const NAME_WORD = /^(?:(?:d'|d’|al-|el-)?[\p{Lu}\p{Lo}][\p{L}\p{M}'’.-]*)$/u;

function wordsOf(name: string): string[] {
  return name.split(' ');
}

function namesNoPerson(name: string): boolean {
  const isListed = (word: string): boolean =>
    NOT_A_PERSON.has(word.toLowerCase()) ||
    NOT_A_PERSON.has(word.replaceAll('I', 'ı').replaceAll('İ', 'i').toLowerCase());
  return /\d|\.(?:com|net|org)\b/.test(name) || wordsOf(name).some(isListed);
}

/** Whether a text that nothing vouches for has the look of a full name. */
export function looksLikeName(text: string): boolean {
  const words = wordsOf(text);
  const isCapitalised = words.every((word, index) => NAME_WORD.test(word) || (index > 0 && NAME_PARTICLES.has(word)));
  return words.length >= 2 && words.length <= 5 && text.length <= 50 && isCapitalised && !namesNoPerson(text);
}

/** The people named in a byline, without its label, date, addresses, job titles and the paper's own name. */
export function namesIn(byline: string, siteNames: string[]): string[] {
  let text = byline.slice(0, 400).replace(ADDRESS, '|').trim();
  const date = findDate(text);
  if (date) text = `${text.slice(0, date.start).replace(/\s(?:on|am|le|el)\s*$/, '')}|${text.slice(date.end)}`;
  const sites = siteNames.map(keyOf);
  return text
    .split(BETWEEN_NAMES)
    .map((part) =>
      part
        .trim()
        .replace(BYLINE_LABEL, '')
        .replace(/^yazar(?: |$)|\s(?:for|in|at)\s.*|[\s:-]+$/gi, '')
        .trim(),
    )
    .filter((name) => /\p{L}{2}/u.test(name) && wordsOf(name).length <= 6)
    .filter(
      (name) =>
        !namesNoPerson(name) &&
        !sites.includes(keyOf(name)) &&
        !(/^\p{Lu}+ /u.test(name) && sites.includes(keyOf(wordsOf(name)[0]))),
    );
}

/** Each person once, in the first spelling met, and not again with a job or a paper after the name. */
export function distinct(names: string[]): string[] {
  const byKey = new Map<string, string>();
  for (const name of names) if (!byKey.has(keyOf(name))) byKey.set(keyOf(name), name);
  const people = [...byKey.values()].slice(0, MAX_AUTHORS);
  return people.filter((name) => !people.some((other) => other.includes(' ') && name.startsWith(`${other} `)));
}
