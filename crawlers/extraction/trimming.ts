import { findDate } from '../../schemas/dates.ts';
import type { Box, Line } from './outline.ts';
import { isHeading, isLink, proseOf, SENTENCE_END, SOME_PROSE } from './tally.ts';
import { BYLINE_LABEL, FURNITURE_LINE, NOTICE_LINE, POINTER_LINE } from './vocabulary.ts';

/** A label, a picture's credit or a pointer to another page. */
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
    return homes.getOrInsert(line.text, home) === home;
  });
}

/** The lines of a body without its headline, its furniture, the credits and notices at its ends, and second copies. */
export function trimmed(numbers: number[], lines: Line[], headline: number): number[] {
  const opening = numbers.filter((number) => number < headline);
  const isLate = opening.reduce((sum, number) => sum + proseOf(lines[number]), 0) > SOME_PROSE;
  const kept = numbers.filter(
    (number) => (isLate ? number !== headline : number > headline) && !isFurniture(lines[number]),
  );
  const isLoose = (line: Line): boolean =>
    isCredit(line) || (isLink(line) && line.linked > 100) || (line.text.length < 400 && NOTICE_LINE.test(line.text));
  const from = kept.findIndex((number) => !isCredit(lines[number]) && lines[number].text !== lines[headline]?.text);
  const to = kept.findLastIndex((number) => !isLoose(lines[number]) && !isHeading(lines[number]));
  return from < 0 ? [] : withoutCopies(kept.slice(from, to + 1), lines);
}
