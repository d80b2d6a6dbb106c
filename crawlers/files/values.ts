// A record's values, as the tools that write files spell them.
import { dateAt, parseDate } from '../../schemas/dates.ts';
import { GiveUpError } from '../../schemas/errors.ts';
import type { Field } from './options.ts';

export type Values = Record<string, unknown>;

/** What is wrong with one record. */
export class RecordFault extends GiveUpError {}

/** What tools and people write for a value they do not have. */
export const UNKNOWN = /^(?:|-+|\?+|\\N|null|none|nan|nat|n\/?a|#n\/a|unknown|bilinmiyor|yok|0000-00-00.*)$/i;
const EXCEL_DAYS_BEFORE_1970 = 25_569;

export function textOf(value: unknown, field: Field): string {
  if (typeof value === 'string') return value;
  if (value === undefined || value === null) return '';
  if (typeof value === 'number' || typeof value === 'bigint') return String(value);
  if (Array.isArray(value) && value.every((item) => typeof item === 'string')) {
    return value.join(field === 'text' ? '\n' : ', ');
  }
  if (value instanceof Date && !Number.isNaN(value.getTime())) return dateAt(value.getTime());
  // Schema.org and news APIs give {name}, WordPress {rendered}, MongoDB {$oid} and {$date}.
  const { name, rendered, $oid, $date } = value as Values;
  const inner = name ?? rendered ?? $oid ?? $date;
  if (typeof inner === 'string' || typeof inner === 'number') return String(inner);
  throw new RecordFault(`${field} is ${Array.isArray(value) ? 'a list' : `a JSON ${typeof value}`}, not text`);
}

export function namesOf(value: unknown, field: 'author' | 'authors'): string[] {
  if (Array.isArray(value)) return value.map((item) => textOf(item, field).trim()).filter((name) => name !== '');
  const text = textOf(value, field).trim();
  // A list in one cell, as JSON or as Python prints it.
  if (/^\[\s*(?:["'].*)?\]$/s.test(text)) {
    const quoted = text.matchAll(/"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'/g);
    return Array.from(quoted, ([whole, , single]) => single?.replaceAll('\\', '') ?? unquote(whole));
  }
  // One author may be written "Surname, Name", so only a column of several is split at commas.
  return text
    .split(field === 'authors' ? /[;|,]/ : /[;|]/)
    .map((name) => name.trim())
    .filter((name) => !UNKNOWN.test(name));
}

function unquote(jsonString: string): string {
  try {
    return JSON.parse(jsonString);
  } catch {
    return jsonString.slice(1, -1);
  }
}

/** Dates that are only a number: a year or month, a spreadsheet's day count, or Unix time in seconds or less. */
export function numericDate(text: string, zone: string | undefined): string | null {
  if (/^\d{4}(?:-\d\d)?$/.test(text)) return parseDate(`${text}-01-01`.slice(0, 10), { zone });
  if (/^[1-6]\d{4}(?:[.,]\d+)?$/.test(text)) {
    const seconds = Math.round((Number(text.replace(',', '.')) - EXCEL_DAYS_BEFORE_1970) * 86_400);
    return parseDate(new Date(seconds * 1000).toISOString().slice(0, 19), { zone });
  }
  if (/^[1-3]?\d{9}(?:\.\d+)?$/.test(text)) return dateAt(Number(text) * 1000, zone);
  return /^[1-3]?\d{12}$/.test(text) ? dateAt(Number(text), zone) : null;
}
