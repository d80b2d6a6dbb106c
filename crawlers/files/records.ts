import { createHash } from 'node:crypto';
import { type Article, MAX_TEXT_LENGTH, type Reading } from '../../schemas/article.ts';
import { type DateOrder, wholeDate } from '../../schemas/dates.ts';
import { canonicalUrl, siteOf } from '../address.ts';
import { BYTE_ORDER_MARK, NOT_UTF8 } from './encoding.ts';
import { columnsOf } from './fields.ts';
import type { ArticleFile, Field, ReadOptions } from './options.ts';
import { namesOf, numericDate, RecordFault, textOf, UNKNOWN, type Values } from './values.ts';

/** One record of a file of many, or why it cannot be read. `bytes` gives it in a form that reads by itself. */
export type FileRecord = { line: number; bytes(): Uint8Array } & ({ values: Values } | { fault: string });

class AmbiguousDate extends RecordFault {}

/** How long a record dated 05/03/2013 waits for a later one, such as 25/03/2013, to show the file's order. */
const MAX_WAITING_RECORDS = 2000;

/** The identity of an article that has no other. */
export function hashOf(authors: string[], text: string): string {
  return createHash('sha256').update(authors.join('\n')).update('\0').update(text).digest('hex').slice(0, 32);
}

/** Turns the records of one file into articles. It learns the file's column names and date order as it goes. */
class ArticleMaker {
  order: DateOrder | undefined;
  readonly #file: ArticleFile;
  #names = '';
  #columns: Partial<Record<Field, string>> = {};

  constructor(file: ArticleFile) {
    this.#file = file;
    this.order = file.options.dateOrder;
  }

  make(values: Values): Article {
    const { map, defaults } = this.#file.options;
    const names = Object.keys(values);
    const joined = names.join();
    if (joined !== this.#names) {
      this.#names = joined;
      this.#columns = columnsOf(names, map);
    }
    const given = (field: Field): string => textOf(this.#value(values, field), field);
    const text = given('text');
    if (this.#columns.text === undefined) throw new RecordFault(missingText(names, map));
    checkText(text);
    let authors = namesOf(this.#value(values, 'authors'), 'authors');
    if (authors.length === 0) authors = namesOf(this.#value(values, 'author'), 'author');
    if (authors.length === 0 && defaults?.author) authors = [defaults.author];
    const url = given('url').trim();
    const site = url && siteOf(url);
    const id = given('id');
    if (typeof this.#value(values, 'id') === 'number' && Math.abs(Number(id)) > Number.MAX_SAFE_INTEGER) {
      throw new RecordFault('the id is a number too long to keep its digits; put it in quotes');
    }
    return {
      id: id.trim() !== '' ? id : site ? canonicalUrl(url) : hashOf(authors, text),
      text,
      authors,
      title: given('title').trim(),
      publishedAt: this.#published(given('publishedAt').trim(), given('time').trim()),
      updatedAt: this.#date(given('updatedAt').trim()),
      url,
      source: given('source').trim() || defaults?.source || site,
      category: given('category').trim() || defaults?.category || '',
    };
  }

  #value(values: Values, field: Field): unknown {
    const column = this.#columns[field];
    if (column === undefined) return undefined;
    if (Object.hasOwn(values, column)) return values[column];
    return column.split('.').reduce<unknown>((inner, key) => (inner as Values | undefined)?.[key], values);
  }

  #published(day: string, time: string): string | null {
    const apart = /^\d\d?[:.]\d\d/.test(time) && wholeDate(`${day} ${time}`) !== null;
    return this.#date(apart ? `${day} ${time}` : day);
  }

  #date(text: string): string | null {
    if (UNKNOWN.test(text)) return null;
    const zone = this.#file.options.timeZone;
    const found = wholeDate(text, { order: this.order, zone });
    if (found?.order === 'either' && this.order === undefined) {
      throw new AmbiguousDate(`the date "${text}" can be day or month first; give --date-order dmy or mdy`);
    }
    if (found?.order !== 'either') this.order ??= found?.order;
    const iso = found?.iso ?? numericDate(text, zone);
    if (iso !== null) return iso;
    const clash = this.order !== undefined && wholeDate(text) !== null;
    const cause = clash ? `is not in the order of the others (${this.order})` : 'is not a date';
    throw new RecordFault(`${JSON.stringify(text.slice(0, 60))} ${cause}; write it as 2013-05-25 or leave it empty`);
  }
}

function missingText(names: string[], map: ReadOptions['map']): string {
  const among = `among ${names.slice(0, 20).join(', ').slice(0, 300) || 'no fields'}`;
  return map?.text ? `no field "${map.text}" ${among}` : `no text field ${among}; name it with --map text=FIELD`;
}

export function checkText(text: string): void {
  if (text.length > MAX_TEXT_LENGTH) {
    throw new RecordFault(`the text is longer than ${MAX_TEXT_LENGTH} characters; split it into several articles`);
  }
  if (!/\S/.test(text)) throw new RecordFault('the text is empty');
}

/** A reading for each record, in order. `fileName` says how the bytes of a rejected one are read again. */
export async function* readingsOf(
  groups: AsyncIterable<FileRecord[]> | Iterable<FileRecord[]>,
  file: ArticleFile,
  fileName: string,
): AsyncIterable<Reading[]> {
  const maker = new ArticleMaker(file);
  let ambiguous = false;

  function read(record: FileRecord): Reading {
    const origin = record.line > 0 ? `${file.name}:${record.line}` : file.name;
    const reject = (reason: string): Reading => {
      // The mark keeps a replay from taking the bad bytes for another encoding.
      const pieces = reason === NOT_UTF8 ? [BYTE_ORDER_MARK, record.bytes()] : [record.bytes()];
      // A copy of its own, since a view would keep a whole chunk alive and cross to another thread with it.
      return { kind: 'rejected', origin, reason, bytes: new Uint8Array(Buffer.concat(pieces)), fileName };
    };
    if ('fault' in record) return reject(record.fault);
    try {
      return { kind: 'article', article: maker.make(record.values), origin };
    } catch (error) {
      if (!(error instanceof RecordFault)) throw error;
      ambiguous ||= error instanceof AmbiguousDate;
      return reject(error.message);
    }
  }

  let waiting: FileRecord[] = [];
  try {
    for await (const records of groups) {
      const readings = records.map(read);
      if (ambiguous) waiting = waiting.concat(records);
      if (ambiguous && maker.order === undefined && !file.live && waiting.length < MAX_WAITING_RECORDS) continue;
      const settled = ambiguous ? waiting.map(read) : readings;
      waiting = [];
      ambiguous = false;
      yield settled;
    }
  } catch (error) {
    if (waiting.length > 0) yield waiting.map(read);
    throw error;
  }
  if (waiting.length > 0) yield waiting.map(read);
}
