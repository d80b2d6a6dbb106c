import { findDate } from '../../schemas/dates.ts';
import { Mark } from './marks.ts';
import { type Box, closest, contains, type Line, type Outline } from './outline.ts';
import { headingLevel } from './title.ts';
import { BYLINE_LABEL, FURNITURE_LINE, NOTICE_LINE, PARAGRAPH_TAGS, POINTER_LINE } from './vocabulary.ts';

export interface Body {
  box: Box;
  /** The numbers of the article's lines. */
  lines: number[];
  /** Whether the best that the page has is the summary of another article. */
  isTeaser?: boolean;
}

/** A line earns for its characters beyond these, so that labels and menu entries earn nothing. */
const LABEL_LENGTH = 25;
/** What each linked character of a line that is mostly link takes from the boxes around it. */
const LINK_COST = 0.5;
/** The share of its score that a box keeps inside a part marked as not the article. Marks can be wrong. */
const TRUST = { foreign: 0.2, insert: 0.5, hidden: 0.8, beforeHeadline: 0.4 };
/** A box gives way to one inside it that has this share of its prose; the rest is standfirst and notices. */
const CORE_SHARE = 0.8;
/** A list of links that is set apart still counts this much in its frame, so that the list's label goes with it. */
const STUB_LINKS = 40;
/** Prose above this is more than a caption or a label has. */
const SOME_PROSE = 300;
const LONGEST_INSERT = 1200;
const MAX_COPY_CHECKS = 8;
const SET_APART = Mark.foreign | Mark.insert | Mark.hidden;
/** Han, kana and Hangul say in one character what an alphabet says in two or three. */
const DENSE_SCRIPT = /[\u3040-\u9fff\uac00-\ud7af]/;
const SENTENCE_END = /[.!?…。:;"”’'»)]$/;

function isLink(line: Line): boolean {
  return line.linked > 0.7 * line.text.length;
}

function proseOf(line: Line): number {
  if (isLink(line) || headingLevel(line) < 7) return 0;
  const length = (line.text.length - line.linked / 2) * (DENSE_SCRIPT.test(line.text) ? 2 : 1);
  return SENTENCE_END.test(line.text)
    ? Math.max(length / 2, length - LABEL_LENGTH)
    : Math.max(0, length - LABEL_LENGTH) * 0.7;
}

/** Whether most of a box's text also stands around it, as in a hidden copy for search engines. */
function isCopy(box: Box, lines: Line[]): boolean {
  const text = lines
    .slice(box.first, box.last + 1)
    .map((line) => line.text)
    .join(' ');
  const around = [
    ...lines.slice(Math.max(0, box.first - 200), box.first),
    ...lines.slice(box.last + 1, box.last + 201),
  ];
  const copied = around.filter((line) => line.text.length > 60 && text.includes(line.text.slice(0, 60)));
  return copied.reduce((sum, line) => sum + line.text.length, 0) > text.length / 2;
}

/** Sums for each box, by its index. */
class Tally {
  /** Prose, less that in parts set apart. */
  readonly prose: Float64Array;
  /** Characters in lines that are links, likewise. */
  readonly links: Float64Array;
  /** Why a box is no part of the one around it, as marks. */
  readonly apart: Uint16Array;
  readonly teasers: Set<Box>;

  constructor({ boxes, lines }: Outline, headline: Box | undefined) {
    this.prose = new Float64Array(boxes.length);
    this.links = new Float64Array(boxes.length);
    this.apart = new Uint16Array(boxes.length);
    for (const line of lines) {
      this.prose[line.box.index] += proseOf(line);
      if (isLink(line)) this.links[line.box.index] += line.linked;
    }
    let copyChecks = MAX_COPY_CHECKS;
    this.teasers = teasersAmong(boxes, lines);
    for (const box of boxes.toReversed()) {
      if (!box.parent) continue;
      const { index } = box;
      let apart = (box.marks & SET_APART) | (this.teasers.has(box) ? Mark.foreign : 0);
      if (box.marks & Mark.body && this.prose[index] > SOME_PROSE) apart &= Mark.hidden;
      // No advert or biography is this long, while papers do call a column's text author-content.
      if (apart === Mark.insert && this.prose[index] > LONGEST_INSERT) apart = 0;
      // What holds the headline and prose too is the article's frame, whatever its classes say.
      if (headline && contains(box, headline) && box.tag !== 'header' && this.prose[index] > SOME_PROSE) apart = 0;
      // The rest of an article often waits, hidden, behind a "read more" button.
      if (apart === Mark.hidden && this.prose[index] > SOME_PROSE && (copyChecks-- <= 0 || !isCopy(box, lines)))
        apart = 0;
      this.apart[index] = apart;
      if (apart && box.last > box.first + 1 && this.links[index] > 0) this.links[box.parent.index] += STUB_LINKS;
      if (apart) continue;
      this.prose[box.parent.index] += this.prose[index];
      this.links[box.parent.index] += this.links[index];
    }
  }
}

/** Boxes that advertise other articles: three or more alike, each a linked title with a few lines under it. */
function teasersAmong(boxes: Box[], lines: Line[]): Set<Box> {
  const alike = new Map<string, Box[]>();
  for (const box of boxes) {
    if (box.last <= box.first || box.last - box.first > 7 || box.tag === 'p' || box.tag === 'blockquote') continue;
    const own = lines.slice(box.first, box.last + 1);
    const title = own.findIndex((line) => isLink(line) && line.text.length > 12);
    const unlinked = own.reduce((sum, line) => sum + line.text.length - line.linked, 0);
    if (title < 0 || unlinked > 500 || own.slice(0, title).some((line) => line.text.length > 60)) continue;
    const kind = `${box.parent?.index} ${box.tag}`;
    const group = alike.get(kind) ?? [];
    group.push(box);
    alike.set(kind, group);
  }
  return new Set([...alike.values()].filter((group) => group.length >= 3).flat());
}

function bestBox({ boxes, lines }: Outline, tally: Tally, headline: number): Box {
  const trust = new Float64Array(boxes.length).fill(1);
  const proseBefore = new Float64Array(lines.length + 1);
  for (const [number, line] of lines.entries()) proseBefore[number + 1] = proseBefore[number] + line.text.length;
  let best = { box: boxes[0], score: 0 };
  for (const box of boxes) {
    const apart = tally.apart[box.index];
    const own = apart & Mark.foreign ? TRUST.foreign : apart & Mark.insert ? TRUST.insert : apart ? TRUST.hidden : 1;
    trust[box.index] = Math.min(own, box.parent ? trust[box.parent.index] : 1);
    let score = (tally.prose[box.index] - LINK_COST * tally.links[box.index]) * trust[box.index];
    if (headline >= 0 && box.last < headline) score *= TRUST.beforeHeadline;
    if (headline >= 0 && box.first > headline) score /= 1 + (proseBefore[box.first] - proseBefore[headline]) / 5000;
    if (box.marks & Mark.body) score *= 1.3;
    if (score > best.score) best = { box, score };
  }
  return best.box;
}

function childrenOf(box: Box, boxes: Box[]): Box[] {
  const children: Box[] = [];
  for (let index = box.index + 1; index <= box.end; index = boxes[index].end + 1) children.push(boxes[index]);
  return children;
}

function isParagraph(box: Box): boolean {
  return PARAGRAPH_TAGS.has(box.tag) || box.first >= box.last;
}

function areAlike(a: Box, b: Box): boolean {
  const names = a.element?.attribs.class;
  return a.tag === b.tag && names !== undefined && names === b.element?.attribs.class;
}

/** The innermost box that holds the article: wide enough for all its pieces, without what surrounds them. */
function coreOf(start: Box, boxes: Box[], tally: Tally): Box {
  let core = start;
  while (core.parent && PARAGRAPH_TAGS.has(core.tag) && !tally.apart[core.index]) core = core.parent;
  const whole = tally.prose[core.index];
  for (let at = core; ; ) {
    const children = childrenOf(at, boxes).filter((child) => !tally.apart[child.index] && tally.prose[child.index] > 0);
    const inner = children.find((child) => tally.prose[child.index] >= CORE_SHARE * whole);
    // An advert may have cut the body into a long piece and a short one of the same make.
    if (!inner || children.some((child) => child !== inner && areAlike(child, inner))) return core;
    at = inner;
    if (!isParagraph(at) || at.marks & Mark.body) core = at;
  }
}

/** Whether a marked box is the article's own after all: a table, a quotation or a post embedded in it. */
function isQuoted(box: Box, boxes: Box[]): boolean {
  if (box.marks & (Mark.foreign | Mark.hidden)) return false;
  return boxes
    .slice(box.index, Math.min(box.end + 1, box.index + 6))
    .some(
      ({ tag, element }) =>
        tag === 'table' || (tag === 'blockquote' && /twitter|instagram/.test(element?.attribs.class ?? '')),
    );
}

function linesIn(body: Box, { boxes, lines }: Outline, tally: Tally): number[] {
  const dropped = new Set<Box>();
  for (const box of boxes.slice(body.index + 1, body.end + 1)) {
    const isLinkList =
      box.last > box.first &&
      box.tag !== 'p' &&
      tally.links[box.index] > 2 * tally.prose[box.index] + 30 &&
      box.tag !== 'table';
    const isApart = tally.apart[box.index] !== 0 && !isQuoted(box, boxes);
    if (isApart || isLinkList || dropped.has(box.parent as Box)) dropped.add(box);
  }
  const captions = new Set(
    boxes.slice(body.index, body.end + 1).map((box) => box.tag === 'img' && box.element?.attribs.alt?.trim()),
  );
  const numbers: number[] = [];
  for (let number = body.first; number <= body.last; number++) {
    const { box, text } = lines[number];
    if (captions.has(text) && headingLevel(lines[number]) === 7) continue;
    if (!dropped.has(box) && (contains(body, box) || body.first === body.last)) numbers.push(number);
  }
  return numbers;
}

function isFurniture(line: Line): boolean {
  const { text } = line;
  if (text.length < 60 && FURNITURE_LINE.test(text)) return true;
  if (
    text.length < 250 &&
    (POINTER_LINE.test(text) || text.includes(' © ')) &&
    (line.linked > 0 || !SENTENCE_END.test(text))
  )
    return true;
  return isLink(line) && !/^(?:https?:|www\.)/.test(text) && !/[.…:]["”]?$/.test(text) && line.box.parent?.tag !== 'li';
}

/** A byline, a writer's address or a dateline that stands as a line of the body. */
function isCredit({ text }: Line): boolean {
  if (text.length > 80) return false;
  if (/\w@[\w-]+\.\w/.test(text)) return text.split(' ').length <= 5;
  const date = findDate(text);
  if (date) return date.end - date.start > 0.4 * text.length && !/\p{Ll}{3}\.$/u.test(text);
  return BYLINE_LABEL.test(text) && !SENTENCE_END.test(text);
}

function paragraphOf(line: Line): Box {
  let box = line.box;
  while (box.parent && box.parent.first >= box.parent.last) box = box.parent;
  return box;
}

/** Leaves out second copies, such as a layout for phones or a pull quote. A refrain repeats among its own siblings. */
function withoutCopies(numbers: number[], lines: Line[]): number[] {
  const homes = new Map<string, Box | null>();
  return numbers.filter((number) => {
    const line = lines[number];
    if (line.text.length < 40) return true;
    const paragraph = paragraphOf(line);
    const home = paragraph.first < paragraph.last && paragraph.tag !== 'p' ? paragraph : paragraph.parent;
    if (!homes.has(line.text)) homes.set(line.text, home);
    return homes.get(line.text) === home;
  });
}

function trimmed(numbers: number[], lines: Line[], headline: number): number[] {
  const opening = numbers.filter((number) => number < headline);
  const isLate = opening.reduce((sum, number) => sum + proseOf(lines[number]), 0) > SOME_PROSE;
  const kept = numbers.filter(
    (number) => (isLate ? number !== headline : number > headline) && !isFurniture(lines[number]),
  );
  const isLoose = (line: Line): boolean =>
    isCredit(line) || (isLink(line) && line.linked > 100) || (line.text.length < 400 && NOTICE_LINE.test(line.text));
  const from = kept.findIndex((number) => !isCredit(lines[number]) && lines[number].text !== lines[headline]?.text);
  const to = kept.findLastIndex((number) => !isLoose(lines[number]) && headingLevel(lines[number]) === 7);
  return from < 0 ? [] : withoutCopies(kept.slice(from, to + 1), lines);
}

/** Finds the box with the most prose of its own near the headline (a line's number, or -1), and the lines to keep. */
export function findBody(outline: Outline, headline: number): Body {
  const tally = new Tally(outline, outline.lines[headline]?.box);
  const box = coreOf(bestBox(outline, tally, headline), outline.boxes, tally);
  const isTeaser = closest(box, (outer) => tally.teasers.has(outer) && tally.apart[outer.index] !== 0) !== null;
  return {
    box,
    isTeaser,
    lines: trimmed(linesIn(box, outline, tally), outline.lines, headline <= box.last ? headline : -1),
  };
}

/** The body in the boxes that a site's rule selects, cleaned as any other. Null if they hold no text. */
export function bodyIn(boxes: Box[], outline: Outline, headline: number): Body | null {
  const tally = new Tally(outline, outline.lines[headline]?.box);
  const numbers = [...new Set(boxes.flatMap((box) => linesIn(box, outline, tally)))];
  const lines = trimmed(numbers, outline.lines, numbers.includes(headline) ? headline : -1);
  return lines.length > 0 ? { box: boxes[0], lines } : null;
}
