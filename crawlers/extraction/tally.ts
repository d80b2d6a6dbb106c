import { Mark } from './marks.ts';
import { type Box, contains, type Line, type Outline } from './outline.ts';
import { headingLevel } from './title.ts';

/** A line earns for its characters beyond these, so that labels and menu entries earn nothing. */
const LABEL_LENGTH = 25;
/** A list of links that is set apart still counts this much in its frame, so that the list's label goes with it. */
const STUB_LINKS = 40;
/** Prose above this is more than a caption or a label has. */
export const SOME_PROSE = 300;
const LONGEST_HEADING = 250;
const LONGEST_INSERT = 1200;
const MAX_COPY_CHECKS = 8;
const SET_APART = Mark.foreign | Mark.insert | Mark.hidden;
/** Han, kana and Hangul say in one character what an alphabet says in two or three. */
const DENSE_SCRIPT = /[\u3040-\u9fff\uac00-\ud7af]/;
export const SENTENCE_END = /[.!?…。:;"”’'»)]$/;

export function isLink(line: Line): boolean {
  return line.linked > 0.7 * line.text.length;
}

/** Some writers set whole paragraphs as headings, and those are prose. */
export function isHeading(line: Line): boolean {
  return line.text.length < LONGEST_HEADING && headingLevel(line) < 7;
}

/** How much a line reads like running text, in characters. */
export function proseOf(line: Line): number {
  if (isLink(line) || isHeading(line)) return 0;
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
export class Tally {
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
    alike.getOrInsert(`${box.parent?.index} ${box.tag}`, []).push(box);
  }
  return new Set([...alike.values()].filter((group) => group.length >= 3).flat());
}
