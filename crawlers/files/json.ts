import type { Reading } from '../../schemas/article.ts';
import { messageOf } from '../../schemas/errors.ts';
import { columnsOf } from './fields.ts';
import { JsonSplitter } from './json-splitter.ts';
import { type Line, readLines } from './lines.ts';
import type { ArticleFile, ReadOptions } from './options.ts';
import { type FileRecord, readingsOf } from './records.ts';
import { type Bytes, peek } from './stream.ts';

const OPENING_BYTES = 4096;
/** Longer than nearly any article, which tells a wrapper from an article with a list in it. */
const WHOLE_WRAPPER_BYTES = 1 << 20;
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

function openingOf(bytes: Buffer): string {
  return bytes.toString('utf8', 0, OPENING_BYTES);
}

/** A splitter for text that starts with a wrapper. */
function splitterPast(text: string): JsonSplitter | undefined {
  const wrapper = WRAPPER.exec(text)?.[0];
  return wrapper === undefined ? undefined : new JsonSplitter(Buffer.byteLength(wrapper));
}

/** A value's record, or those that it wraps, such as a page of an API's results. An article may have lists of its own. */
function recordsOf(piece: Line, map: ReadOptions['map']): FileRecord[] {
  const record = recordOf(piece);
  if ('fault' in piece || 'fault' in record) return [record];
  const splitter = splitterPast(piece.text);
  if (!splitter || columnsOf(Object.keys(record.values), map).text !== undefined) return [record];
  const wrapped = splitter
    .push(piece.bytes)
    .map((each) => recordOf({ ...each, number: piece.number + each.number - 1 }));
  return wrapped.length > 0 ? wrapped : [record];
}

async function* documentPieces(bytes: Bytes, splitter = new JsonSplitter()): AsyncIterable<Line[]> {
  for await (const chunk of bytes) yield splitter.push(chunk);
  yield splitter.end();
}

/** Whether UTF-8 text of no stated kind is JSON: near its start, a line opens an object or a list of them. */
export function looksLikeJson(head: Buffer): boolean {
  return /^\s*(?:\[\s*)?\{\s*"/m.test(openingOf(head));
}

/** The first value, if it ends within the head. */
function firstValue(head: Buffer): Line | undefined {
  return new JsonSplitter().push(head.subarray(0, WHOLE_WRAPPER_BYTES))[0];
}

/** A pipe's first line must not wait for more. */
function tellsTheKind(head: Buffer): boolean {
  return WRAPPER.test(openingOf(head))
    ? head.length >= WHOLE_WRAPPER_BYTES || firstValue(head) !== undefined
    : head.length >= OPENING_BYTES || head.includes('\n');
}

/** The objects of JSON Lines or of a JSON document in UTF-8. Both go by either name, so the content tells them apart. */
export async function* jsonRecords(
  source: Bytes,
  { format, map }: Pick<ReadOptions, 'format' | 'map'> = {},
): AsyncIterable<FileRecord[]> {
  const { head, bytes } = await peek(source, tellsTheKind);
  const opening = openingOf(head);
  const first = WRAPPER.test(opening) ? firstValue(head) : undefined;
  // A wrapper that is long or faulty cannot be parsed whole, so its records are cut from the stream.
  const splitter = first && 'values' in recordOf(first) ? undefined : splitterPast(openingOf(first?.bytes ?? head));
  const isDocument = format ? format === 'json' : splitter || first?.bytes.includes('\n') || DOCUMENT.test(opening);
  for await (const pieces of isDocument ? documentPieces(bytes, splitter) : readLines(bytes)) {
    yield pieces.flatMap((piece) => recordsOf(piece, map));
  }
}

export function readJson(bytes: Bytes, file: ArticleFile): AsyncIterable<Reading[]> {
  return readingsOf(jsonRecords(bytes, file.options), file, 'record.json');
}
