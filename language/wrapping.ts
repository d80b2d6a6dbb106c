/** The widths at which editors, mail programs and PDF exports break lines. */
const NARROWEST = 40;
const WIDEST = 132;
/** A line is full if the next word would take it past this share of the widest, which allows for proportional type. */
const FULL_SHARE = 0.8;
const SOFT_HYPHEN = '\u00ad';

/** A line and the single break after it, when the next line has text. */
const BROKEN_LINE = /^(.*\S)([ \t]*\r?\n)(?=([ \t]*)(\S+))/gm;
const SENTENCE_END = /[.!?…:]["'”’»)]*$/;

/**
 * Joins the lines of a hard-wrapped text into its paragraphs, and leaves any other text as it is. A text is wrapped
 * when most of its lines are full and many of those break off mid-sentence, which verse, lists and one sentence a line
 * do not. The length stays the same: a break becomes spaces, or soft hyphens where it divides a word.
 */
export function unwrap(text: string): string {
  const width = widthOf(text);
  if (width < NARROWEST || width > WIDEST || !/[.!?…]/.test(text)) return text;
  let [breaks, full, midSentence] = [0, 0, 0];
  const joined = text.replace(BROKEN_LINE, (whole, line: string, lineBreak: string, indent: string, word: string) => {
    breaks++;
    if (line.length + 1 + word.length <= width * FULL_SHARE) return whole;
    full++;
    const ended = SENTENCE_END.test(line);
    const continued = /^\p{Ll}/u.test(word);
    if (continued && !ended) midSentence++;
    if (/^[-–—•*]$/.test(word) ? ended || !/[–—]/.test(word) : ended && indent !== '') return whole;
    if (indent !== '' || !/\p{L}-$/u.test(line)) return line + ' '.repeat(lineBreak.length);
    return (continued ? line.slice(0, -1) : line).padEnd(whole.length, SOFT_HYPHEN);
  });
  return midSentence >= 2 && midSentence * 3 >= full && full * 2 >= breaks ? joined : text;
}

/** The length of the longest line that could have been broken. It stops at the first that is too long. */
function widthOf(text: string): number {
  let width = 0;
  for (let start = 0; start < text.length && width <= WIDEST;) {
    const lineBreak = text.indexOf('\n', start);
    const end = lineBreak < 0 ? text.length : lineBreak;
    const line = end - start > width ? text.slice(start, end).trimEnd() : '';
    if (line.length > width && line.includes(' ')) width = line.length;
    start = end + 1;
  }
  return width;
}
