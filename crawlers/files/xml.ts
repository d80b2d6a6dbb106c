import { decodeHTML } from 'entities';
import { Parser } from 'htmlparser2';
import type { Reading } from '../../schemas/article.ts';
import { GiveUpError } from '../../schemas/errors.ts';
import { decodeUtf8 } from '../../schemas/utf8.ts';
import { NOT_UTF8 } from './encoding.ts';
import { columnsOf } from './fields.ts';
import type { ArticleFile, ReadOptions } from './options.ts';
import { type FileRecord, readingsOf } from './records.ts';
import { type Bytes, MAX_RECORD_BYTES, NO_BYTES, TOO_LARGE } from './stream.ts';

const MAX_DEPTH = 200;
const MAX_FIELDS = 200;
/** Anadolu Agency's records are named for their year, as in <haber2000> (Bayraktar 2007, §3.2.1). */
const AGENCY_RECORD = /^haber\d{4}$/i;
const LINE_TAGS = /^(?:p|br|div|li|h\d|paragraf)$/i;

/** An open element. Its strings are the file's bytes as Latin-1, with the entities still in them. */
interface Frame {
  name: string;
  line: number;
  text: string;
  fields: Map<string, string>;
  holdsRecords: boolean;
  isTooLarge: boolean;
}

function fromLatin1(text: string): string | null {
  return decodeUtf8(Buffer.from(text, 'latin1'));
}

function recordOf({ name, line, fields, isTooLarge }: Frame): FileRecord {
  if (isTooLarge) return { line, fault: TOO_LARGE, bytes: () => NO_BYTES };
  const bytes = (): Buffer => {
    const inside = Array.from(fields, ([field, text]) => `<${field}>${text.replaceAll('<', '&lt;')}</${field}>`);
    return Buffer.from(`<${name}>${inside.join('')}</${name}>`, 'latin1');
  };
  const values: Record<string, string> = Object.create(null);
  if (AGENCY_RECORD.test(name)) values.publisher = 'Anadolu Ajansı';
  for (const [field, raw] of fields) {
    const text = fromLatin1(raw);
    if (text === null) return { line, bytes, fault: NOT_UTF8 };
    values[fromLatin1(field) ?? field] = decodeHTML(text).trim();
  }
  return { line, bytes, values };
}

/** Finds the records of an XML file: the elements with a child that is named like a text, such as <icerik>. */
class RecordFinder {
  readonly #parser = new Parser(this, { xmlMode: true, decodeEntities: false });
  readonly #map: ReadOptions['map'];
  readonly #open: Frame[] = [];
  readonly #records: FileRecord[] = [];
  #recordName: string | undefined;
  #inCdata = false;
  #line = 1;
  /** Bytes since the parser last reported anything, all of which it holds. */
  #held = 0;

  constructor(map: ReadOptions['map']) {
    this.#map = map;
  }

  push(chunk: Buffer): void {
    // Line by line, so that each record knows where it began.
    for (const line of chunk.toString('latin1').split(/(?<=\n)/)) {
      this.#held += line.length;
      if (this.#held > MAX_RECORD_BYTES) throw new GiveUpError(`at line ${this.#line}, ${TOO_LARGE}`);
      this.#parser.write(line);
      if (line.endsWith('\n')) this.#line++;
    }
  }

  take(): FileRecord[] {
    return this.#records.splice(0);
  }

  end(): void {
    const cut = this.#open.find((frame) => !frame.holdsRecords);
    if (cut) throw new GiveUpError(`<${cut.name}> at line ${cut.line} is never closed, so the file may be cut short`);
    if (this.#recordName === undefined) {
      throw new GiveUpError('no element holds a text (text, metin, icerik); name it with --map text=ELEMENT');
    }
    if (this.#open.length > 0)
      throw new GiveUpError(`<${this.#open[0].name}> is never closed, so the file may be cut short`);
  }

  onopentag(name: string, attributes: Record<string, string>): void {
    if (this.#open.length >= MAX_DEPTH)
      throw new GiveUpError(`line ${this.#line} is nested more than ${MAX_DEPTH} elements deep`);
    if (LINE_TAGS.test(name)) this.ontext('\n');
    const fields = new Map(Object.entries(attributes));
    this.#open.push({ name, line: this.#line, text: '', fields, holdsRecords: false, isTooLarge: false });
  }

  oncdatastart(): void {
    this.#inCdata = true;
  }

  oncdataend(): void {
    this.#inCdata = false;
  }

  ontext(text: string): void {
    this.#held = 0;
    const frame = this.#open.at(-1);
    if (!frame || frame.holdsRecords || frame.isTooLarge) return;
    frame.text += this.#inCdata ? text.replaceAll('&', '&amp;') : text;
    frame.isTooLarge = frame.text.length > MAX_RECORD_BYTES;
  }

  onclosetag(): void {
    const frame = this.#open.pop() as Frame;
    const parent = this.#open.at(-1);
    if (this.#isRecord(frame)) {
      this.#recordName = frame.name;
      this.#records.push(recordOf(frame));
      for (const outer of this.#open) outer.holdsRecords = true;
    } else if (parent && !parent.holdsRecords) {
      parent.isTooLarge ||= frame.isTooLarge;
      this.ontext(LINE_TAGS.test(frame.name) ? `${frame.text}\n` : frame.text);
      const earlier = parent.fields.get(frame.name);
      // An element that repeats is a list: co-authors, or the paragraphs of a text.
      const joint = columnsOf([frame.name], this.#map).text === undefined ? ';' : '\n';
      if (earlier !== undefined && !parent.isTooLarge) parent.fields.set(frame.name, earlier + joint + frame.text);
      else if (parent.fields.size < MAX_FIELDS) parent.fields.set(frame.name, frame.text);
    }
  }

  #isRecord(frame: Frame): boolean {
    if (frame.holdsRecords || frame.fields.size === 0) return false;
    if (frame.name === this.#recordName || AGENCY_RECORD.test(frame.name)) return true;
    const names = Array.from(frame.fields.keys(), (name) => fromLatin1(name) ?? name);
    return columnsOf(names, this.#map).text !== undefined;
  }
}

async function* elementRecords(bytes: Bytes, map: ReadOptions['map']): AsyncIterable<FileRecord[]> {
  const finder = new RecordFinder(map);
  for await (const chunk of bytes) {
    try {
      finder.push(chunk);
    } finally {
      // Also when a limit is passed, since the records before it are sound.
      yield finder.take();
    }
  }
  finder.end();
}

export function readXml(bytes: Bytes, file: ArticleFile): AsyncIterable<Reading[]> {
  return readingsOf(elementRecords(bytes, file.options.map), file, 'record.xml');
}
