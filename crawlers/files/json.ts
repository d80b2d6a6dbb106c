import type { Reading } from '../../schemas/article.ts';
import { messageOf } from '../../schemas/errors.ts';
import { JsonSplitter } from './json-splitter.ts';
import { type Line, readLines } from './lines.ts';
import type { ArticleFile, Format } from './options.ts';
import { type FileRecord, readingsOf } from './records.ts';
import { type Bytes, peek } from './stream.ts';

const OPENING_BYTES = 4096;
/** The start of an object that only wraps the list of records, such as `{"count": 2, "articles": [`. */
const WRAPPER =
  /^\s*\{(?:(?!"(?:text|content|body|metin|icerik|içerik)"\s*:)[^[]){0,2000}?"(?:articles|data|items|records|results|rows|posts|documents|docs|news|columns|haberler|yazilar|yazılar|makaleler)"\s*:\s*(?=\[\s*[{\]])/i;

/** A list, or an object spread over lines, perhaps under a comment; or objects that no line feed separates. */
const DOCUMENT = /^(?:(?:\/\/|#|```).*\r?\n)?\s*(?:\[\s*(?:\{|\]\s*$|$)|\{\s*\n\s*")|^\{[^\n]*\}\r\{/;

function recordOf(piece: Line): FileRecord {
  const line = piece.number;
  const bytes = (): Buffer => piece.bytes;
  if ('fault' in piece) return { line, bytes, fault: piece.fault };
  // Files joined with cat keep their byte-order marks, and lines cut from a list their commas.
  const trimmed = piece.text.trim();
  const text = trimmed.endsWith(',') ? trimmed.slice(0, -1) : trimmed;
  try {
    const values = JSON.parse(text);
    if (values === null || typeof values !== 'object' || Array.isArray(values)) {
      return { line, bytes, fault: 'not a JSON object; a record looks like {"name": "value"}' };
    }
    // JSON.parse rounds a 64-bit id, which would make two articles one.
    if (typeof values.id === 'number' && !Number.isSafeInteger(values.id)) {
      const ids = Array.from(text.matchAll(/"id"\s*:\s*(-?\d+)\s*[,}]/g), (match) => match[1]);
      values.id = ids.find((digits) => Number(digits) === values.id) ?? values.id;
    }
    return { line, bytes, values };
  } catch (error) {
    return { line, bytes, fault: `not valid JSON: ${messageOf(error)}` };
  }
}

async function* documentPieces(bytes: Bytes, wrapper: string): AsyncIterable<Line[]> {
  const splitter = new JsonSplitter(Buffer.byteLength(wrapper));
  for await (const chunk of bytes) yield splitter.push(chunk);
  yield splitter.end();
}

/** Whether UTF-8 text of no stated kind is JSON: near its start, a line opens an object or a list of them. */
export function looksLikeJson(head: Buffer): boolean {
  return /^\s*(?:\[\s*)?\{\s*"/m.test(head.toString('utf8', 0, OPENING_BYTES));
}

/** The objects of JSON Lines or of a JSON document in UTF-8. Both go by either name, so the content tells them apart. */
export async function* jsonRecords(source: Bytes, format?: Format): AsyncIterable<FileRecord[]> {
  // A pipe's first line must not wait for more.
  const { head, bytes } = await peek(source, (start) => start.length >= OPENING_BYTES || start.includes('\n'));
  const opening = head.toString('utf8', 0, OPENING_BYTES);
  const wrapper = WRAPPER.exec(opening)?.[0] ?? '';
  const isDocument = format ? format === 'json' : wrapper !== '' || DOCUMENT.test(opening);
  for await (const pieces of isDocument ? documentPieces(bytes, wrapper) : readLines(bytes)) yield pieces.map(recordOf);
}

export function readJson(bytes: Bytes, file: ArticleFile): AsyncIterable<Reading[]> {
  return readingsOf(jsonRecords(bytes, file.options.format), file, 'record.json');
}
