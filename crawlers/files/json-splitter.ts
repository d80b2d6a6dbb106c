import { decoded, type Line } from './lines.ts';
import { NO_BYTES, RecordBuffer } from './stream.ts';

const [QUOTE, BACKSLASH, LINE_FEED, COMMA, OPEN_OBJECT, CLOSE_OBJECT, OPEN_LIST, CLOSE_LIST] =
  Buffer.from('"\\\n,{}[]');
const SPACE = 32;

/** Cuts a list of JSON values, or values one after another, into their texts without parsing the whole. */
export class JsonSplitter {
  readonly #open = new RecordBuffer();
  #line = 1;
  /** The line on which the open record began, or 0 between records. */
  #startLine = 0;
  #depth = 0;
  #inString = false;
  #escaped = false;
  #inList = false;
  /** Where a wrapper's list opens, counted from the next chunk. The rest of the wrapper is passed over. */
  #listStart: number;
  /** How many of the wrapper's brackets are open. */
  #around = 0;

  constructor(wrapperBytes = 0) {
    this.#listStart = wrapperBytes;
  }

  push(chunk: Buffer): Line[] {
    const records: Line[] = [];
    const listStart = this.#listStart;
    this.#listStart -= chunk.length;
    let start = 0;
    for (let at = 0; at < chunk.length; at++) {
      const byte = chunk[at] as number;
      if (byte === LINE_FEED) this.#line++;
      if (this.#inString) {
        this.#inString = this.#escaped || byte !== QUOTE;
        this.#escaped = !this.#escaped && byte === BACKSLASH;
        continue;
      }
      if (this.#around > 0 ? !this.#inList && at !== listStart : at < listStart) {
        if (byte === QUOTE) this.#inString = true;
        else if (byte === OPEN_OBJECT || byte === OPEN_LIST) this.#around++;
        else if (byte === CLOSE_OBJECT || byte === CLOSE_LIST) this.#around--;
        continue;
      }
      if (this.#depth === 0) {
        const isListMark = byte === (this.#inList ? CLOSE_LIST : OPEN_LIST);
        if (this.#startLine > 0 && (isListMark || byte === COMMA || byte === OPEN_OBJECT)) {
          records.push(this.#close(chunk.subarray(start, at)));
        }
        if (isListMark) this.#inList = !this.#inList;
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

  end(): Line[] {
    if (this.#startLine > 0) return [this.#close(NO_BYTES)];
    const fault = 'the list is never closed, so the file may be cut short';
    return this.#inList ? [{ number: this.#line, fault, bytes: NO_BYTES }] : [];
  }

  #close(last: Buffer): Line {
    const line = this.#startLine;
    this.#startLine = 0;
    return decoded(line, this.#open.take(last));
  }
}
