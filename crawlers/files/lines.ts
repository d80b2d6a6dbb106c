import { decodeUtf8 } from '../../schemas/utf8.ts';
import { NOT_UTF8 } from './encoding.ts';
import { type Bytes, NO_BYTES, RecordBuffer, TOO_LARGE } from './stream.ts';

/** A line with its number from 1, or why it cannot be read. `bytes` is empty for a line too large to hold. */
export type Line = { number: number; bytes: Buffer } & ({ text: string } | { fault: string });

const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
const GROUP_LINES = 1000;

/** `bytes` is null where they were too many to hold. */
export function decoded(number: number, bytes: Buffer | null): Line {
  if (bytes === null) return { number, bytes: NO_BYTES, fault: TOO_LARGE };
  const text = decodeUtf8(bytes);
  return text === null ? { number, bytes, fault: NOT_UTF8 } : { number, bytes, text };
}

function lineOf(number: number, bytes: Buffer | null): Line | null {
  const line = decoded(number, bytes?.at(-1) === CARRIAGE_RETURN ? bytes.subarray(0, -1) : bytes);
  return 'fault' in line || /\S/.test(line.text) ? line : null;
}

/** The lines of UTF-8 text that are not blank, in groups, each as soon as its end has arrived. */
export async function* readLines(bytes: Bytes): AsyncIterable<Line[]> {
  const open = new RecordBuffer();
  let number = 0;
  for await (const chunk of bytes) {
    let lines: Line[] = [];
    let start = 0;
    for (let end = chunk.indexOf(LINE_FEED); end >= 0; end = chunk.indexOf(LINE_FEED, start)) {
      const line = lineOf(++number, open.take(chunk.subarray(start, end)));
      if (line) lines.push(line);
      for (start = end + 1; chunk[start] === LINE_FEED; start++) number++;
      if (lines.length === GROUP_LINES) {
        yield lines;
        lines = [];
      }
    }
    open.add(chunk.subarray(start));
    if (lines.length > 0) yield lines;
  }
  const last = lineOf(number + 1, open.take());
  if (last) yield [last];
}
