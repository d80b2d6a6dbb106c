import { wholeDate } from '../../schemas/dates.ts';
import { keyOf } from '../folding.ts';
import type { Declared } from './declared.ts';
import { Mark } from './marks.ts';
import { closest, type Line, type Outline } from './outline.ts';

const SEPARATOR = /(\s[-–—|·•»/]\s|\s::\s|\|)/;
const MAX_TITLE_LENGTH = 300;
/** The most that a line in no heading can score. */
const PLAIN_LINE_SCORE = 2;

/** The parts of a title such as "Headline - Author - Paper". */
export function segmentsOf(title: string): string[] {
  return title
    .slice(0, 2 * MAX_TITLE_LENGTH)
    .split(SEPARATOR)
    .filter((_, index) => index % 2 === 0)
    .map((segment) => segment.trim());
}

/** 1 for an h1, and so on; 7 for a line in no heading. */
export function headingLevel(line: Line): number {
  let box: Line['box'] | null = line.box;
  for (let steps = 0; box && steps < 4; steps++, box = box.parent) {
    if (box.tag.length === 2 && /^h[1-6]$/.test(box.tag)) return Number(box.tag[1]);
  }
  return 7;
}

/** The number of the line that shows the article's headline, or -1. It is the one that best echoes a declared title. */
export function findHeadline({ lines }: Outline, { titles, siteNames }: Declared): number {
  const wholes = titles.map((title) => keyOf(title.slice(0, 2 * MAX_TITLE_LENGTH)));
  const segments = new Set(titles.flatMap(segmentsOf).map(keyOf));
  const sites = siteNames.map(keyOf);
  // A short last part of a title is most often the paper's name.
  const endings = titles
    .flatMap((title) => segmentsOf(title).slice(1).slice(-1))
    .filter((part) => part.split(' ').length <= 3)
    .map(keyOf);
  const shortest = Math.min(...titles.flatMap(segmentsOf).map((segment) => segment.length));
  let best = { number: -1, score: 0 };
  for (const [number, line] of lines.entries()) {
    if (line.text.length > MAX_TITLE_LENGTH) continue;
    const level = headingLevel(line);
    if (level === 7 && best.score > PLAIN_LINE_SCORE) continue;
    if (level > 2 && (line.linked > 0 || line.text.length < shortest - 2)) continue;
    const key = keyOf(line.text);
    if (key === '' || sites.includes(key)) continue;
    const echoes = wholes.filter(
      (whole) => whole.includes(key) && (segments.has(key) || key.length > whole.length / 2),
    );
    // An h1 that no declared title echoes is as often the paper's logo or a section's name.
    if (echoes.length === 0 && (level > 1 || (titles.length > 0 && (line.linked > 0 || line.text.length < 20))))
      continue;
    let score = echoes.length === 0 ? 0.5 : 1 + Math.max(...echoes.map((whole) => key.length / whole.length));
    score += level === 1 ? 1 : level < 7 ? 0.3 : 0;
    if (line.linked > 0 || line.box.marks & Mark.byline) score *= 0.6;
    if (endings.includes(key)) score *= 0.5;
    if (closest(line.box, (box) => (box.marks & (Mark.foreign | Mark.hidden)) !== 0)) score *= 0.7;
    if (score > best.score) best = { number, score };
  }
  return best.number;
}

/** The text of a headline, with the other lines of its heading if a break divides it. */
export function headlineText({ lines }: Outline, headline: number): string | undefined {
  if (headline < 0) return undefined;
  const heading = closest(lines[headline].box, (box) => /^h[1-6]$/.test(box.tag));
  const isBroken = heading === lines[headline].box && heading.last - heading.first < 3;
  const own = isBroken
    ? lines.slice(heading.first, heading.last + 1).filter((line) => line.box === heading)
    : [lines[headline]];
  return own.map((line) => line.text).join(' ');
}

/** The headline as shown, else a declared title without the names and dates that sites add to it. */
export function titleOf(headline: string | undefined, declared: Declared, others: string[]): string {
  const names = [...others, ...declared.siteNames].map(keyOf);
  const isAddition = (text: string): boolean => names.includes(keyOf(text)) || wholeDate(text) !== null;
  if (headline !== undefined && !isAddition(headline)) return headline;
  for (const title of declared.titles) {
    const parts = title.slice(0, 2 * MAX_TITLE_LENGTH).split(SEPARATOR);
    while (parts.length > 0 && isAddition(parts.at(-1) as string)) parts.splice(-2);
    while (parts.length > 0 && isAddition(parts[0] as string)) parts.splice(0, 2);
    if (parts.length > 0) return parts.join('').trim();
  }
  return headline ?? '';
}
