import type { Body } from './body.ts';
import { Mark } from './marks.ts';
import { type Box, closest, contains, type Outline } from './outline.ts';

/** How far a byline or a date may stand from the article, in lines. */
const REACH = 25;
/** What follows the body is less often about it than what comes just before the headline. */
const AFTER_BODY = 4;
/** Bounds the work on a page that packs thousands of marked elements into a line. */
const MAX_NEAR = 300;

/** The surroundings of an article, where its byline and date stand. Mastheads and sidebars lie outside them. */
export class Vicinity {
  readonly #outline: Outline;
  readonly #anchors: Box[];
  readonly #top: number;
  readonly #start: number;
  readonly #end: number;
  #lines: number[] | undefined;

  constructor(outline: Outline, body: Body, headline: number) {
    this.#outline = outline;
    this.#start = body.lines[0] ?? 0;
    this.#end = body.lines.at(-1) ?? 0;
    const isAbove = headline >= 0 && headline <= this.#start;
    this.#top = isAbove ? headline : this.#start;
    this.#anchors = isAbove ? [body.box, outline.lines[headline].box] : [body.box];
  }

  /** The boxes that pass a test and stand near the article, nearest first. */
  boxes(test: (box: Box) => boolean): Box[] {
    return this.#nearest(this.#outline.boxes.filter(test), (box) => this.#distance(box.first, box));
  }

  /** The numbers of the lines near the article, nearest first. Of the body, only its first and last are among them. */
  lines(): number[] {
    const { lines } = this.#outline;
    this.#lines ??= this.#nearest(
      [...lines.keys()].filter((number) => number <= this.#start || number >= this.#end),
      (number) => this.#distance(number, lines[number].box),
    );
    return this.#lines;
  }

  isUnderHeadline(line: number): boolean {
    return line > this.#top && line < this.#start;
  }

  isInBody(line: number): boolean {
    return line >= this.#start && line <= this.#end;
  }

  #nearest<T>(items: T[], distanceOf: (item: T) => number): T[] {
    const near: { item: T; distance: number }[] = [];
    for (const item of items) {
      const distance = distanceOf(item);
      if (distance <= REACH && near.push({ item, distance }) === MAX_NEAR) break;
    }
    return near.sort((a, b) => a.distance - b.distance).map(({ item }) => item);
  }

  #distance(line: number, box: Box): number {
    let distance = 0;
    if (line < this.#top) distance = 1 + (this.#top - line);
    else if (line <= this.#start) distance = Math.min(line - this.#top, this.#start - line + 5) / 4;
    else if (line < this.#end) distance = Math.min(line - this.#start, this.#end - line) + AFTER_BODY + 2;
    else distance = line - this.#end + AFTER_BODY;
    return distance > REACH || this.#isElsewhere(box) ? Number.POSITIVE_INFINITY : distance;
  }

  /** Whether a box lies in a masthead, a sidebar, a list of links or another article. */
  #isElsewhere(box: Box): boolean {
    const frame = closest(box, (outer) => this.#anchors.some((anchor) => contains(outer, anchor))) as Box;
    const isInArticle = closest(frame, (outer) => outer.tag === 'article') !== null;
    for (let at = box; at !== frame; at = at.parent as Box) {
      const isOwnFurniture = isInArticle && (at.tag === 'footer' || at.tag === 'aside') && at.last - at.first < 6;
      if (at.marks & Mark.today || (at.marks & Mark.foreign && !isOwnFurniture) || at.tag === 'article') return true;
      if (at.tag === 'figure' || at.tag === 'blockquote') return true;
      if (!isInArticle && at.last < this.#top && this.#isMasthead(at, frame)) return true;
      if ((at.tag === 'ul' || at.tag === 'ol') && this.#linkedTitles(at) >= 2) return true;
    }
    return false;
  }

  #isMasthead(box: Box, frame: Box): boolean {
    const { id = '', class: names = '' } = box.element?.attribs ?? {};
    const isHeader = box.tag === 'header' || /^(?:site|page|main|top)?[-_]?(?:header|top|ust)\b/i.test(id || names);
    return isHeader && frame.first >= box.first - 3 && frame.first < 3;
  }

  #linkedTitles(box: Box): number {
    const lines = this.#outline.lines.slice(box.first, Math.min(box.last + 1, box.first + 20));
    return lines.filter((line) => line.linked > 30).length;
  }
}
