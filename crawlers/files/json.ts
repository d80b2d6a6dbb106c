import type { Reading } from '../../schemas/article.ts';
import { messageOf } from '../../schemas/errors.ts';
import { decodeUtf8, NOT_UTF8 } from './encoding.ts';
import { readLines } from './lines.ts';
import type { ArticleFile } from './options.ts';
import { type FileRecord, readingsOf } from './records.ts';
import { type Bytes, NO_BYTES, RecordBuffer, TOO_LARGE } from './stream.ts';

/** The start of an object that only wraps the list of records, such as `{"count": 2, "articles": [`. */
export const WRAPPER =
  /^\s*\{(?:(?!"(?:text|content|body|metin|icerik|içerik)"\s*:)[^[]){0,2000}?"(?:articles|data|items|records|results|rows|posts|documents|docs|news|columns|haberler|yazilar|yazılar|makaleler)"\s*:\s*(?=\[\s*[{\]])/i;

function recordOf(line: number, text: string, source: Buffer): FileRecord {
  const bytes = (): Buffer => source;
  try {
    const values = JSON.parse(text);
    if (values === null || typeof values !== 'object' || Array.isArray(values)) {
      return { line, bytes, fault: 'not a JSON object; a record looks like {"text": "..."}' };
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

async function* lineRecords(bytes: Bytes): AsyncIterable<FileRecord[]> {
  for await (const lines of readLines(bytes)) {
    yield lines.map((line) =>
      'fault' in line
        ? { line: line.number, fault: line.fault, bytes: () => line.bytes }
        : // Files joined with cat keep their byte-order marks.
          recordOf(line.number, line.text.trim(), line.bytes),
    );
  }
}

export function readJsonLines(bytes: Bytes, file: ArticleFile): AsyncIterable<Reading[]> {
  return readingsOf(lineRecords(bytes), file, 'record.jsonl');
}

const [QUOTE, BACKSLASH, LINE_FEED, COMMA, OPEN_OBJECT, CLOSE_OBJECT, OPEN_LIST, CLOSE_LIST] =
  Buffer.from('"\\\n,{}[]');
const SPACE = 32;

/** Cuts a list of JSON values, or values one after another, into records without parsing the whole. */
class JsonSplitter {
  readonly #open = new RecordBuffer();
  #line = 1;
  /** The line on which the open record began, or 0 between records. */
  #startLine = 0;
  #depth = 0;
  #inString = false;
  #escaped = false;
  #inList = false;
  /** Bytes to pass over: the start of a wrapper, and after its list all the rest. */
  #skip: number;
  readonly #wrapped: boolean;

  constructor(wrapperBytes: number) {
    this.#skip = wrapperBytes;
    this.#wrapped = wrapperBytes > 0;
  }

  push(chunk: Buffer): FileRecord[] {
    const records: FileRecord[] = [];
    let start = 0;
    for (let at = 0; at < chunk.length; at++) {
      const byte = chunk[at] as number;
      if (byte === LINE_FEED) this.#line++;
      if (this.#inString) {
        this.#inString = this.#escaped || byte !== QUOTE;
        this.#escaped = !this.#escaped && byte === BACKSLASH;
        continue;
      }
      if (this.#skip > 0) {
        this.#skip--;
        continue;
      }
      if (this.#depth === 0) {
        const isListMark = byte === (this.#inList ? CLOSE_LIST : OPEN_LIST);
        if (this.#startLine > 0 && (isListMark || byte === COMMA || byte === OPEN_OBJECT)) {
          records.push(this.#close(chunk.subarray(start, at)));
        }
        if (isListMark) this.#inList = !this.#inList;
        if (isListMark && !this.#inList && this.#wrapped) this.#skip = Number.POSITIVE_INFINITY;
        if (isListMark || byte === COMMA || byte <= SPACE) continue;
        if (this.#startLine === 0) {
          this.#startLine = this.#line;
          start = at;
        }
      }
      if (byte === QUOTE) this.#inString = true;
      else if (byte === OPEN_OBJECT || byte === OPEN_LIST) this.#depth++;
      else if ((byte === CLOSE_OBJECT || byte === CLOSE_LIST) && this.#depth > 0 && --this.#depth === 0) {
        records.push(this.#close(chunk.subarray(start, at + 1)));
      }
    }
    if (this.#startLine > 0) this.#open.add(chunk.subarray(start));
    return records;
  }

  end(): FileRecord[] {
    if (this.#startLine > 0) return [this.#close(NO_BYTES)];
    const fault = 'the list is never closed, so the file may be cut short';
    return this.#inList ? [{ line: this.#line, fault, bytes: () => NO_BYTES }] : [];
  }

  #close(last: Buffer): FileRecord {
    const line = this.#startLine;
    this.#startLine = 0;
    const source = this.#open.take(last);
    if (source === null) return { line, fault: TOO_LARGE, bytes: () => NO_BYTES };
    const text = decodeUtf8(source);
    return text === null ? { line, fault: NOT_UTF8, bytes: () => source } : recordOf(line, text, source);
  }
}

async function* listRecords(bytes: Bytes): AsyncIterable<FileRecord[]> {
  let splitter: JsonSplitter | undefined;
  for await (const chunk of bytes) {
    splitter ??= new JsonSplitter(Buffer.byteLength(WRAPPER.exec(chunk.toString('utf8', 0, 4096))?.[0] ?? ''));
    yield splitter.push(chunk);
  }
  if (splitter) yield splitter.end();
}

export function readJson(bytes: Bytes, file: ArticleFile): AsyncIterable<Reading[]> {
  return readingsOf(listRecords(bytes), file, 'record.json');
}
