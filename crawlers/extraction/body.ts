import { Mark } from './marks.ts';
import { type Box, closest, contains, type Outline } from './outline.ts';
import { isHeading, Tally } from './tally.ts';
import { trimmed } from './trimming.ts';
import { PARAGRAPH_TAGS } from './vocabulary.ts';

export interface Body {
  box: Box;
  /** The numbers of the article's lines. */
  lines: number[];
  /** Whether the best that the page has is the summary of another article. */
  isTeaser?: boolean;
}

/** What each linked character of a line that is mostly link takes from the boxes around it. */
const LINK_COST = 0.5;
/** What a box's score is multiplied by for where it stands. None is 0, since marks can be wrong. */
const TRUST = { foreign: 0.2, insert: 0.5, hidden: 0.8, beforeHeadline: 0.4, namedBody: 1.3 };
/** A box that starts this many characters after the headline keeps half its score. */
const HALVING_DISTANCE = 5000;
/** A box gives way to one inside it that has this share of its prose; the rest is standfirst and notices. */
const CORE_SHARE = 0.8;

function bestBox({ boxes, lines }: Outline, tally: Tally, headline: number): Box {
  const trust = new Float64Array(boxes.length).fill(1);
  const textBefore = new Float64Array(lines.length + 1);
  for (const [number, line] of lines.entries()) textBefore[number + 1] = textBefore[number] + line.text.length;
  let best = { box: boxes[0], score: 0 };
  for (const box of boxes) {
    const apart = tally.apart[box.index];
    const own = apart & Mark.foreign ? TRUST.foreign : apart & Mark.insert ? TRUST.insert : apart ? TRUST.hidden : 1;
    trust[box.index] = Math.min(own, box.parent ? trust[box.parent.index] : 1);
    let score = (tally.prose[box.index] - LINK_COST * tally.links[box.index]) * trust[box.index];
    if (headline >= 0 && box.last < headline) score *= TRUST.beforeHeadline;
    if (headline >= 0 && box.first > headline)
      score /= 1 + (textBefore[box.first] - textBefore[headline]) / HALVING_DISTANCE;
    if (box.marks & Mark.body) score *= TRUST.namedBody;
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
  for (let at = core; ;) {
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
    if (captions.has(text) && !isHeading(lines[number])) continue;
    if (!dropped.has(box) && (contains(body, box) || body.first === body.last)) numbers.push(number);
  }
  return numbers;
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
