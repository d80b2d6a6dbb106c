import { findDate } from '../../schemas/dates.ts';
import { keyOf } from '../folding.ts';
import { namesNoPerson } from '../names.ts';
import { BYLINE_LABEL } from './vocabulary.ts';

const BETWEEN_NAMES = /\s*[,;&|/•·()]\s*|\s+(?:ve|and|und|et|och|og|та|[-–—])\s+/iu;
const MAX_AUTHORS = 100;
const ADDRESS = /https?:\S+|\S*@\S+/g;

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
    .filter((name) => /\p{L}{2}/u.test(name) && name.split(' ').length <= 6)
    .filter(
      (name) =>
        !namesNoPerson(name) &&
        !sites.includes(keyOf(name)) &&
        !(/^\p{Lu}+ /u.test(name) && sites.includes(keyOf(name.split(' ')[0]))),
    );
}

/** Each person once, in the first spelling met, and not again with a job or a paper after the name. */
export function distinct(names: string[]): string[] {
  const byKey = new Map<string, string>();
  for (const name of names) byKey.getOrInsert(keyOf(name), name);
  const people = [...byKey.values()].slice(0, MAX_AUTHORS);
  return people.filter((name) => !people.some((other) => other.includes(' ') && name.startsWith(`${other} `)));
}
