import type { Element } from 'domhandler';
import { findDate } from '../../schemas/dates.ts';
import { keyOf } from '../folding.ts';
import { looksLikeName } from '../names.ts';
import { distinct, namesIn } from './bylines.ts';
import type { Declared } from './declared.ts';
import { Mark } from './marks.ts';
import { type Box, collapse, linesOf, type Outline } from './outline.ts';
import { segmentsOf } from './title.ts';
import type { Vicinity } from './vicinity.ts';
import { BYLINE_LABEL } from './vocabulary.ts';

const PROFILE_PATH =
  /\/(?:authors?|yazar(?:lar|i)?|htyazar|profile?|people|staff|by|autor(?:en|e)?|columnists?)\/[^/?#]+\/?$/i;
/** A box with more lines or elements than this is a column's frame or a roster, whatever it is called. */
const MAX_BYLINE_LINES = 12;
const MAX_BYLINE_BOXES = 120;
const MAX_BYLINE_LENGTH = 200;
const MAX_BYLINES = 30;

interface AuthorClues {
  outline: Outline;
  declared: Declared;
  vicinity: Vicinity;
  headline: string | undefined;
  url: string;
}

function isByline(box: Box): boolean {
  const isProfile = box.tag === 'a' && PROFILE_PATH.test(box.element?.attribs.href ?? '');
  const isSmall = box.last - box.first < MAX_BYLINE_LINES && box.end - box.index < MAX_BYLINE_BOXES;
  return ((box.marks & Mark.byline) !== 0 || isProfile) && isSmall;
}

function fullNamesIn(texts: string[], { declared, headline }: AuthorClues): string[] {
  return texts
    .filter((text) => text !== headline && text.length < MAX_BYLINE_LENGTH)
    .flatMap((text) => namesIn(text, declared.siteNames).filter(looksLikeName));
}

/** The names in a byline: those of its links or of its first line with any, else of its parts or its portrait. */
function namesOfByline(byline: Box, clues: AuthorClues): string[] {
  const inside = clues.outline.boxes.slice(byline.index + 1, byline.end + 1);
  const elements = (test: (box: Box) => boolean): Element[] => inside.filter(test).map((box) => box.element as Element);
  const removed = new Set(elements((box) => (box.marks & Mark.notName) !== 0));
  const namesAmong = (test: (box: Box) => boolean): string[] => {
    const parts = elements(test).filter((element) => !removed.has(element));
    return fullNamesIn(
      parts.map((element) => linesOf(element).join(' ')).filter((text) => text.length < 50),
      clues,
    );
  };
  const lines = byline.marks & Mark.notName ? [] : linesOf(byline.element as Element, removed);
  const linked = distinct(namesAmong(isByline));
  const written =
    lines
      .slice(0, 3)
      .map((line) => fullNamesIn([line], clues))
      .find((names) => names.length > 0) ?? [];
  const parts = distinct(namesAmong((box) => box.index === box.end && box.first === byline.first));
  if (linked.length > 0) return linked.length >= written.length ? linked : written;
  if (written.length + parts.length > 0) return written.length >= parts.length ? written : parts;
  const portraits = elements((box) => box.tag === 'img').map((image) => collapse(image.attribs.alt ?? ''));
  return fullNamesIn([...portraits, byline.element?.attribs.content ?? '', lines.slice(0, 2).join(' ')], clues);
}

/** The names in the nearest marked byline, and in those beside it: co-authors often have one each. */
function markedAuthors(clues: AuthorClues): string[] {
  const { outline, vicinity } = clues;
  // A link to a profile in the middle of a paragraph is someone written about.
  const isInProse = (box: Box): boolean =>
    box.tag === 'a' && (outline.lines[box.first]?.text.length ?? 0) > 100 && vicinity.isInBody(box.first);
  const bylines = vicinity.boxes((box) => isByline(box) && !isInProse(box));
  for (const byline of bylines.slice(0, MAX_BYLINES)) {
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
  return [];
}

/** A byline that only its words give away: "Yazan: ...", or a name beside an e-mail address or the dateline. */
function wordedAuthors(clues: AuthorClues): string[] {
  const { outline, vicinity } = clues;
  for (const number of vicinity.lines()) {
    const { text } = outline.lines[number];
    if (text.length > MAX_BYLINE_LENGTH) continue;
    const names = fullNamesIn([text], clues);
    if (BYLINE_LABEL.test(text) && names.length > 0) return names;
    const mailbox = keyOf(/([\w.-]+)@\w/.exec(text)?.[1] ?? '');
    const beside = mailbox ? [...names, ...fullNamesIn([outline.lines[number - 1]?.text ?? ''], clues)] : [];
    const owner = beside.find((name) =>
      name.split(' ').some((word) => word.length > 2 && mailbox.includes(keyOf(word))),
    );
    if (owner) return [owner];
    if (names.length > 0 && text.startsWith(names[0]) && vicinity.isUnderHeadline(number) && findDate(text))
      return names;
  }
  return [];
}

/** A column's address holds its writer's name, as in /yazarlar/NAME/SLUG, and the page gives its spelling. */
function addressedAuthors({ outline, declared, url }: AuthorClues): string[] {
  const folder = keyOf(/\/(?:yazar(?:lar)?|columnists?)\/([^/?#]+)\/[^?#]/i.exec(url)?.[1] ?? '');
  if (folder === '') return [];
  const texts = [...declared.titles.flatMap(segmentsOf), ...outline.lines.map((line) => line.text)];
  return texts.filter((text) => looksLikeName(text) && keyOf(text) === folder).slice(0, 1);
}

/** A name in a title such as "Headline - Name - Paper", if a line near the article repeats it. */
function titledAuthors(clues: AuthorClues): string[] {
  const { outline, declared, vicinity } = clues;
  const segments = declared.titles.map(segmentsOf).flatMap((parts) => (parts.length > 2 ? parts.slice(0, -1) : []));
  const keys = segments.filter(looksLikeName).map(keyOf);
  if (keys.length === 0) return [];
  const near = vicinity.lines().map((number) => outline.lines[number].text);
  return fullNamesIn(near, clues)
    .filter((name) => keys.includes(keyOf(name)))
    .slice(0, 1);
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
    const lines = outline.lines.filter(({ text }) => text.length < MAX_BYLINE_LENGTH && text.length >= name.length);
    return lines.some(({ text }) => text.includes(name)) || lines.some(({ text }) => keyOf(text).includes(key));
  };
  const marked = markedAuthors(clues);
  const addressed = addressedAuthors(clues);
  let shown = includesAll(marked, addressed) ? marked : addressed;
  if (shown.length === 0) shown = wordedAuthors(clues);
  if (shown.length === 0) shown = titledAuthors(clues);
  const tagged = declared.metaAuthors.map(people).filter((names) => looksLikeName(names[0] ?? ''));
  const candidates = [people(declared.linkedAuthors), ...tagged].filter((names) => names.length > 0);
  // Metadata that the page does not bear out often names an editor, or whoever built the site.
  const stated = candidates.find((names) => isShown(names[0]));
  if (!stated) return shown.length > 0 ? shown : (candidates[0] ?? []);
  // Metadata often has room for the first author only.
  return [shown, ...tagged].find((names) => names.length > stated.length && includesAll(names, stated)) ?? stated;
}
