import type { Element } from 'domhandler';
import type { Declared } from './declared.ts';
import { Mark } from './marks.ts';
import { distinct, looksLikeName, namesIn } from './names.ts';
import { type Box, collapse, linesOf, type Outline } from './outline.ts';
import { keyOf, segmentsOf } from './title.ts';
import type { Vicinity } from './vicinity.ts';
import { BYLINE_LABEL } from './vocabulary.ts';

const PROFILE_PATH =
  /\/(?:authors?|yazar(?:lar|i)?|htyazar|profile?|people|staff|by|autor(?:en|e)?|columnists?)\/[^/?#]+\/?$/i;
/** A box with more lines or elements than this is a column's frame or a roster, whatever it is called. */
const MAX_BYLINE_LINES = 12;
const MAX_BYLINE_BOXES = 120;

export interface AuthorClues {
  outline: Outline;
  declared: Declared;
  vicinity: Vicinity;
  headline: string | undefined;
  url: string;
}

function isByline(box: Box): boolean {
  const isMarked =
    (box.marks & Mark.byline) !== 0 || (box.tag === 'a' && PROFILE_PATH.test(box.element?.attribs.href ?? ''));
  return isMarked && box.last - box.first < MAX_BYLINE_LINES && box.end - box.index < MAX_BYLINE_BOXES;
}

/** The texts of a byline that may be names: its links and name elements if it has any, else its lines or its portrait. */
function namesOfByline(byline: Box, { outline, declared, headline }: AuthorClues): string[] {
  const inside = outline.boxes.slice(byline.index + 1, byline.end + 1);
  const elements = (test: (box: Box) => boolean): Element[] => inside.filter(test).map((box) => box.element as Element);
  const removed = new Set(elements((box) => (box.marks & Mark.notName) !== 0));
  const people = (texts: string[]): string[] =>
    texts
      .filter((text) => text !== headline)
      .flatMap((text) => namesIn(text, declared.siteNames).filter(looksLikeName));
  const lines = byline.marks & Mark.notName ? [] : linesOf(byline.element as Element, removed);
  const linked = people(
    elements(isByline)
      .filter((element) => !removed.has(element))
      .map((element) => linesOf(element).join(' '))
      .filter((text) => text.length < 50),
  );
  const shown =
    lines
      .slice(0, 3)
      .map((line) => people([line]))
      .find((names) => names.length > 0) ?? [];
  if (linked.length > 0 || shown.length > 0) return linked.length >= shown.length ? linked : shown;
  const portraits = elements((box) => box.tag === 'img').map((image) => collapse(image.attribs.alt ?? ''));
  return people([...portraits, byline.element?.attribs.content ?? '', lines.slice(0, 2).join(' ')]);
}

/** The names in the nearest byline, and in those beside it: co-authors often have one each. */
function shownAuthors(clues: AuthorClues): string[] {
  const { outline, vicinity, declared } = clues;
  const bylines = vicinity.boxes(isByline);
  for (const byline of bylines) {
    if (namesOfByline(byline, clues).length === 0) continue;
    const isBeside = (other: Box): boolean =>
      other.tag === byline.tag &&
      other.element?.attribs.class === byline.element?.attribs.class &&
      other.parent?.parent === byline.parent?.parent &&
      Math.abs(other.first - byline.first) < MAX_BYLINE_LINES;
    const group = bylines.filter(isBeside).sort((a, b) => a.index - b.index);
    // Many bylines in a row, each on its own line, are the paper's list of columnists.
    if (group.length > 4 && group[0].first !== group[1].first) continue;
    return distinct(group.flatMap((box) => namesOfByline(box, clues)));
  }
  for (const number of vicinity.lines()) {
    const { text } = outline.lines[number];
    const names = text.length < 150 && BYLINE_LABEL.test(text) ? namesIn(text, declared.siteNames) : [];
    if (names.length > 0 && looksLikeName(names[0])) return names.filter(looksLikeName);
  }
  return [];
}

/** A column's title often holds its writer's name. It counts if the address or a line near the article repeats it. */
function titledAuthors({ outline, declared, vicinity, headline, url }: AuthorClues): string[] {
  const folders = url.split('/').slice(3, -1).map(keyOf);
  const near = vicinity
    .lines()
    .map((number) => outline.lines[number].text)
    .filter((text) => text.length <= 50 && text !== headline);
  const segments = declared.titles.map(segmentsOf).flatMap((parts) => (parts.length > 2 ? parts.slice(0, -1) : []));
  const candidates = [...segments, ...near].filter(
    (text) => looksLikeName(text) && namesIn(text, declared.siteNames).length > 0,
  );
  const isColumn = /yazar|column/i.test(url);
  const inAddress = isColumn ? candidates.find((name) => folders.includes(keyOf(name))) : undefined;
  const name =
    inAddress ??
    near.find((text) => candidates.includes(text) && segments.some((segment) => keyOf(segment) === keyOf(text)));
  return name === undefined ? [] : [name];
}

function includesAll(names: string[], others: string[]): boolean {
  const keys = names.map(keyOf);
  return others.every((other) => keys.includes(keyOf(other)));
}

/** The people who wrote an article: from JSON-LD, meta tags that the page bears out, or the visible byline. */
export function findAuthors(clues: AuthorClues): string[] {
  const { outline, declared } = clues;
  const people = (texts: string[]): string[] =>
    distinct(
      texts.slice(0, 100).flatMap((text) => {
        // "Name Surname, Paris" is one person, while a name by itself may be a single word.
        const names = namesIn(text, declared.siteNames);
        return names.some(looksLikeName) ? names.filter(looksLikeName) : names;
      }),
    );
  const isShown = (name: string): boolean => {
    const key = keyOf(name);
    return outline.lines.some(
      ({ text }) => text.length < 200 && text.length >= name.length && keyOf(text).includes(key),
    );
  };
  const shown = shownAuthors(clues);
  const linked = people(declared.linkedAuthors);
  const tagged = declared.metaAuthors.map(people).filter((names) => names.length > 0);
  const stated = linked.length > 0 ? linked : tagged.find((names) => looksLikeName(names[0]) && isShown(names[0]));
  // Metadata often has room for the first author only.
  if (stated)
    return [shown, ...tagged].find((names) => names.length > stated.length && includesAll(names, stated)) ?? stated;
  return (
    [shown, titledAuthors(clues), ...tagged.filter((names) => looksLikeName(names[0]))].find(
      (names) => names.length > 0,
    ) ?? []
  );
}
