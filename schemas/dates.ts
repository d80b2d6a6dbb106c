import { FILLER_WORDS, MONTHS, ZONE_NAMES } from './date-words.ts';

/** Which comes first in a date such as 05/03/2013. */
export type DateOrder = 'dmy' | 'mdy';

interface DateOptions {
  /** The day comes first unless this says otherwise, or only the other order gives a date. */
  order?: DateOrder;
  /** The IANA zone of a time that names none. */
  zone?: string;
}

export interface FoundDate {
  /** ISO 8601 with an offset, on the writer's own clock. A bare day is its 00:00. */
  iso: string;
  hasTime: boolean;
  /** For a date in figures with the year last and no dots: the order it shows, or that it could be either. */
  order: DateOrder | 'either' | undefined;
  start: number;
  end: number;
}

const DEFAULT_ZONE = 'Europe/Istanbul';
const MINUTE = 60_000;
const DAY = 1440 * MINUTE;

const FOLDED: Record<string, string> = { ı: 'i', ş: 's', ğ: 'g', ü: 'u', ç: 'c', '\u00a0': ' ', '\u202f': ' ' };

/** Lower case without Turkish marks, so that EKİM, EKIM and Ekim are one word. Positions stay as they are. */
function fold(text: string): string {
  return text
    .replaceAll('İ', 'i')
    .toLowerCase()
    .replace(/[ışğüç\u00a0\u202f]/g, (letter) => FOLDED[letter] ?? letter);
}

const WORD = '(?<name>[a-zа-яі]{3,9})';
const GAP = String.raw`[\s,./-]{0,4}`;
const ORDINAL = '(?:st|nd|rd|th)?';
const DAY_FORMS = [
  String.raw`(?<!\d)(?<year>\d{4})(?<mark>[-/.])(?<month>\d\d?)\k<mark>(?<day>\d\d?)(?!\d)`,
  String.raw`(?<![\d.])(?<day>\d\d?)(?<mark>[-/.]) ?(?<month>\d\d?)\k<mark> ?(?<yearLast>)(?<year>\d{4}|\d\d)(?!\d)`,
  String.raw`(?<![\d:])(?<day>\d\d?)${ORDINAL}(?: of)?${GAP}${WORD}${GAP}(?<year>\d{4}|(?<=-)\d\d)(?!\d)`,
  String.raw`(?<![a-zа-яі])${WORD}${GAP}(?<day>\d\d?)${ORDINAL}[\s,]{1,4}(?<year>\d{4})(?!\d)`,
  String.raw`(?<!\d)(?<year>\d{4})[\s,-]{1,3}${WORD}[\s.-]{1,3}(?<day>\d\d?)(?![\d:])`,
  String.raw`^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)(?=$|t\d|\d{4}$|\d{6}$)`,
].map((form) => new RegExp(form, 'g'));

const FILLER = String.raw`(?:[\s,|/·•()–—-]|(?:${FILLER_WORDS.join('|')})(?![a-zа-яі]):?\.?)`;
const CLOCK =
  String.raw`(?<hour>\d\d?)(?:[:.]|(?<=(?:t|^\d{8})\d\d))(?<minute>\d\d)(?:[:.]?(?<second>\d\d)(?:[.,]\d{1,9})?)?(?!\d|\.\d)` +
  String.raw`(?: ?(?<half>[ap]\.?m\.?|öö|ös)(?![a-z]))?` +
  String.raw`(?: ?(?:gmt|utc)? ?(?<sign>\+|-(?=\d))(?<hours>\d\d?)(?::?(?<minutes>\d\d))?(?![\d./])|` +
  ` ?(?<zone>${Object.keys(ZONE_NAMES).join('|')})(?![a-z]))?`;
const TIME_AFTER = new RegExp(`(?:t|${FILLER}{0,12}?)${CLOCK}`, 'y');
const TIME_BEFORE = new RegExp(String.raw`(?<![\d.:])${CLOCK}${FILLER}{1,12}$`);
/** C's ctime and `date` put the year after the time: Sat May 25 10:00:00 +0000 2013. */
const C_TIME = /^(\w{3} \w{3} +\d\d?) (\d\d:\d\d:\d\d(?: \S+)?) (\d{4})$/;
const ONLY_FILLER = new RegExp(String.raw`^(?:${FILLER}|\.)*$`);

type Parts = Partial<Record<string, string>>;

interface Day {
  /** Midnight, counted as if the zone were UTC. */
  midnight: number;
  order: FoundDate['order'];
}

function dayOf(parts: Parts, preferred: DateOrder | undefined): Day | null {
  let day = Number(parts.day);
  let month = parts.name === undefined ? Number(parts.month) : (MONTHS.get(parts.name) ?? 0);
  let year = Number(parts.year);
  // The pivot is POSIX's for %y.
  if (parts.year?.length === 2) year += year < 69 ? 2000 : 1900;
  let order: FoundDate['order'];
  if (parts.yearLast !== undefined) {
    if (parts.mark !== '.' && day !== month) order = day > 12 ? 'dmy' : month > 12 ? 'mdy' : 'either';
    const monthFirst = preferred === undefined ? order === 'mdy' : preferred === 'mdy';
    if (monthFirst) [day, month] = [month, day];
  }
  const midnight = Date.UTC(year, month - 1, day);
  const exists = year >= 1500 && year < 2200 && month >= 1 && month <= 12 && new Date(midnight).getUTCDate() === day;
  return exists ? { midnight, order } : null;
}

/** Milliseconds since midnight. */
function timeOf(clock: Parts): number | null {
  let hour = Number(clock.hour);
  // "13:18 PM" is a slip that sites make: a 24-hour time stays as it is.
  if (clock.half !== undefined && hour <= 12) hour = (hour % 12) + (/^(?:p|ös)/.test(clock.half) ? 12 : 0);
  const minute = Number(clock.minute);
  const second = Number(clock.second ?? 0);
  return hour < 24 && minute < 60 && second < 60 ? (hour * 60 + minute) * MINUTE + second * 1000 : null;
}

function statedOffset(clock: Parts | undefined): number | undefined {
  if (clock?.zone !== undefined) return ZONE_NAMES[clock.zone];
  if (clock?.sign === undefined) return undefined;
  const offset = Number(clock.hours) * 60 + Number(clock.minutes ?? 0);
  if (offset > 14 * 60) return undefined;
  return clock.sign === '-' ? -offset : offset;
}

const zoneFormats = new Map<string, Intl.DateTimeFormat>();
/** Turkey has kept UTC+3 all year since then, which spares nearly every date a slow call to Intl. */
const TURKEY_FIXED_SINCE = Date.UTC(2016, 2, 28);

/** Minutes east of UTC in a zone at an instant. */
function offsetAt(instant: number, zone: string): number {
  if (zone === DEFAULT_ZONE && instant >= TURKEY_FIXED_SINCE) return 180;
  const format = zoneFormats.getOrInsertComputed(
    zone,
    () => new Intl.DateTimeFormat('en', { timeZone: zone, timeZoneName: 'longOffset' }),
  );
  return statedOffset(/(?<sign>[+-])(?<hours>\d\d):(?<minutes>\d\d)/.exec(format.format(instant))?.groups) ?? 0;
}

function offsetOnClock(local: number, zone: string): number {
  return offsetAt(local - offsetAt(local - DAY, zone) * MINUTE, zone);
}

function twoDigits(value: number): string {
  return String(Math.floor(value)).padStart(2, '0');
}

function spell(local: number, offset: number): string {
  const distance = `${twoDigits(Math.abs(offset) / 60)}:${twoDigits(Math.abs(offset) % 60)}`;
  return `${new Date(local).toISOString().slice(0, 19)}${offset < 0 ? '-' : '+'}${distance}`;
}

/** An instant, in milliseconds since 1970, as ISO 8601 on a zone's clock. */
export function dateAt(instant: number, zone: string = DEFAULT_ZONE): string {
  const offset = offsetAt(instant, zone);
  return spell(instant + offset * MINUTE, offset);
}

function firstDay(folded: string, preferred: DateOrder | undefined): { day: Day; start: number; end: number } | null {
  let first: ReturnType<typeof firstDay> = null;
  for (const form of DAY_FORMS) {
    form.lastIndex = 0;
    for (let match = form.exec(folded); match && (!first || match.index < first.start); match = form.exec(folded)) {
      const day = dayOf(match.groups ?? {}, preferred);
      if (day && match.index === 0) return { day, start: 0, end: form.lastIndex };
      if (day) first = { day, start: match.index, end: form.lastIndex };
      else form.lastIndex = match.index + 1;
    }
  }
  return first;
}

/** The first date inside a text, with the time that stands beside it. */
export function findDate(text: string, options: DateOptions = {}): FoundDate | null {
  if (!/\d\d/.test(text)) return null;
  const folded = fold(text);
  const found = firstDay(folded, options.order);
  if (!found) return null;
  let { day, start, end } = found;
  TIME_AFTER.lastIndex = end;
  // The two patterns take long to compile, and a bare day needs neither.
  const after = end === folded.length ? null : TIME_AFTER.exec(folded);
  const before = after || start === 0 ? null : TIME_BEFORE.exec(folded.slice(Math.max(0, start - 48), start));
  const clock = (after ?? before)?.groups;
  const time = clock ? timeOf(clock) : null;
  if (time !== null) {
    end += after?.[0].length ?? 0;
    start -= before?.[0].length ?? 0;
  }
  const local = day.midnight + (time ?? 0);
  const offset = statedOffset(clock) ?? offsetOnClock(local, options.zone ?? DEFAULT_ZONE);
  return { iso: spell(local, offset), hasTime: time !== null, order: day.order, start, end };
}

/** Like `findDate`, for a text that holds one date and nothing else but a weekday and punctuation. */
export function wholeDate(text: string, options: DateOptions = {}): FoundDate | null {
  if (text.length > 120) return null;
  const trimmed = text.trim().normalize().replace(C_TIME, '$1 $3 $2');
  const found = findDate(trimmed, options);
  if (!found) return null;
  const rest = trimmed.slice(0, found.start) + trimmed.slice(found.end);
  return rest === '' || ONLY_FILLER.test(fold(rest).replace(/\([^()]*\)/, '')) ? found : null;
}

/** A date in any usual Turkish, Ukrainian, English, ISO or RFC 822 spelling, as ISO 8601 with an offset. */
export function parseDate(text: string, options: DateOptions = {}): string | null {
  return wholeDate(text, options)?.iso ?? null;
}
