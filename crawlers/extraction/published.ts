import type { Element } from 'domhandler';
import { type FoundDate, findDate } from '../../schemas/dates.ts';
import type { Declared } from './declared.ts';
import { Mark } from './marks.ts';
import { type Box, closest, type Outline } from './outline.ts';
import { segmentsOf } from './title.ts';
import type { Vicinity } from './vicinity.ts';
import { PUBLISHED_LABEL, UPDATED_LABEL } from './vocabulary.ts';

interface DateClues {
  outline: Outline;
  declared: Declared;
  vicinity: Vicinity;
  url: string;
  /** Finds a date as this page writes them. */
  read(text: string): FoundDate | null;
}

export interface Dates {
  publishedAt: string | null;
  updatedAt: string | null;
}

interface ShownDate extends FoundDate {
  /** What the words or the markup beside it call it. */
  label: 'published' | 'updated' | 'date' | 'none';
}

const MAX_DATELINE_LENGTH = 160;
const HALF_DAY = 12 * 3_600_000;

function labelOf(before: string, box: Box): ShownDate['label'] {
  const words = before.slice(-32).replaceAll('İ', 'i');
  if (UPDATED_LABEL.test(words)) return 'updated';
  if (PUBLISHED_LABEL.test(words)) return 'published';
  const marked = closest(
    box,
    (outer) => (outer.marks & (Mark.date | Mark.update)) !== 0 || outer.last - outer.first > 2,
  );
  const names = `${marked?.element?.attribs.class} ${marked?.element?.attribs.itemprop}`;
  if (/publish/i.test(names) && /date|time|entry/i.test(names)) return 'published';
  if (marked && marked.marks & Mark.update) return 'updated';
  return marked && marked.marks & Mark.date ? 'date' : 'none';
}

/** The machine-readable date of an element, such as a time's datetime. */
export function dateAttribute({ attribs, name }: Element): string | undefined {
  return attribs.datetime ?? attribs.content ?? (name === 'abbr' ? attribs.title : undefined);
}

/** The dates in a line, each with its label. A label may also fill the line above. */
function datesInLine(number: number, { outline, vicinity, read }: DateClues): ShownDate[] {
  const { text, box, linked } = outline.lines[number];
  if (text.length > MAX_DATELINE_LENGTH) return [];
  const above = outline.lines[number - 1]?.text ?? '';
  const dates: ShownDate[] = [];
  let before = above.length < 24 && !/\d/.test(above) ? above : '';
  let rest = text;
  for (let date = read(rest); date; date = read(rest)) {
    dates.push({ ...date, label: labelOf(before + rest.slice(0, date.start), box) });
    rest = rest.slice(date.end);
    before = '';
  }
  // A date in a sentence or in another article's title is not this one's.
  const spare = text.length - dates.reduce((sum, date) => sum + date.end - date.start, 0);
  const isProse = vicinity.isInBody(number) || linked > 50 || /\p{Ll}[.!?]$/u.test(text);
  return dates.filter((date) => date.label !== 'none' || spare < (isProse ? 14 : 80));
}

/** The dates near the article, nearest first. */
function shownDates(clues: DateClues): ShownDate[] {
  const { outline, vicinity, read } = clues;
  const stamped = vicinity.boxes(
    (box) => (box.marks & Mark.date) !== 0 && dateAttribute(box.element as Element) !== undefined,
  );
  return vicinity.lines().flatMap((number) => {
    const written = datesInLine(number, clues);
    const stamps = stamped
      .filter((box) => box.first === number)
      .flatMap((box, index) => {
        const date = read(dateAttribute(box.element as Element) as string);
        const label = written[index]?.label ?? labelOf(index === 0 ? outline.lines[number].text.slice(0, 32) : '', box);
        const marked = labelOf('', box);
        return date ? [{ ...date, label: label === 'none' || label === 'date' ? marked : label }] : [];
      });
    return [...stamps, ...written];
  });
}

function dayOf(date: FoundDate): string {
  return date.iso.slice(0, 10);
}

/** A declared date, set right by the page where its metadata drops the time, the zone or the afternoon. */
function refined(date: FoundDate, others: FoundDate[]): FoundDate {
  const instant = Date.parse(date.iso);
  const isBetter = (other: FoundDate): boolean => {
    if (!other.hasTime) return false;
    if (!date.hasTime) return dayOf(other) === dayOf(date);
    const later = Math.floor(Date.parse(other.iso) / 60_000) * 60_000 - Math.floor(instant / 60_000) * 60_000;
    if (later === 0) return date.iso.endsWith('+00:00') && !other.iso.endsWith('+00:00');
    return later === HALF_DAY && dayOf(other) === dayOf(date) && other.iso.slice(19) === date.iso.slice(19);
  };
  return others.find(isBetter) ?? date;
}

/** When an article was published and last changed: from metadata, else the lines near it, its title or its address. */
export function findDates(clues: DateClues): Dates {
  const { declared, url, read } = clues;
  const readAll = (texts: string[]): FoundDate[] =>
    texts.slice(0, 20).flatMap((text) => read(text.slice(0, 100)) ?? []);
  // Unset fields print as the start of Unix time.
  const isSet = (date: FoundDate): boolean => !/^19(?:70-01-01|69-12-31|00-01-01)/.test(date.iso);
  const stated = readAll(declared.published).filter(isSet);
  const shown = shownDates(clues).filter(isSet);
  const labelled = (label: ShownDate['label']): FoundDate | undefined => shown.find((date) => date.label === label);
  const updated = readAll(declared.updated).find(isSet) ?? labelled('updated');
  const plain = shown.filter((date) => date.label !== 'updated');
  let published = stated.length > 0 ? refined(stated[0], [...stated, ...plain]) : undefined;
  // Some sites move datePublished along with each edit.
  const first = labelled('published');
  if (
    published &&
    first &&
    stated[0].iso === updated?.iso &&
    Date.parse(published.iso) - Date.parse(first.iso) > 3 * HALF_DAY
  ) {
    published = first;
  }
  published ??=
    first ??
    labelled('date') ??
    plain[0] ??
    readAll(declared.titles.flatMap(segmentsOf).filter((segment) => segment.length < 24))[0] ??
    findDate(/[/_-]((?:19|20)\d\d[/-]\d\d[/-]\d\d)(?:[/_-]|$)/.exec(url)?.[1] ?? '') ??
    undefined;
  return { publishedAt: published?.iso ?? null, updatedAt: updated?.iso ?? null };
}
