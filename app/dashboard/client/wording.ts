import { preference } from './observed.ts';

export const locale = preference('language', navigator.language.startsWith('tr') ? 'tr' : 'en');

/** Each text stands in both languages where it is used, so neither can go missing. */
export function t(english: string, turkish: string): string {
  return locale.value === 'tr' ? turkish : english;
}

const formats = new Map<string, Intl.NumberFormat>();

function formatted(value: number, options: Intl.NumberFormatOptions): string {
  const key = JSON.stringify([locale.value, options]);
  const format = formats.get(key) ?? new Intl.NumberFormat(locale.value, options);
  formats.set(key, format);
  return format.format(value);
}

export function number(value: number, decimals = 0): string {
  return formatted(value, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

export function percent(share: number, decimals = 1): string {
  return formatted(share, { style: 'percent', minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/** For an axis: 12K, 0.25. */
export function brief(value: number, style: 'decimal' | 'percent' = 'decimal'): string {
  return formatted(value, { style, notation: 'compact', maximumSignificantDigits: 3 });
}

/** For a number of unknown meaning. A year must not become 2,024. */
export function anyNumber(value: number): string {
  const digits = Math.abs(value) < 1 ? { maximumSignificantDigits: 4 } : { maximumFractionDigits: 3 };
  return formatted(value, { ...digits, useGrouping: Math.abs(value) >= 10_000 });
}

export function counted(count: number, one: string, many: string, turkish: string): string {
  return `${number(count)} ${t(count === 1 ? one : many, turkish)}`;
}

export function date(day: string | Date | null, parts: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }): string {
  return day ? new Date(day).toLocaleDateString(t('en-GB', 'tr'), { ...parts, timeZone: 'UTC' }) : '';
}

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

export function ago(seconds: number): string {
  const [unit, length] = UNITS.find(([, size]) => seconds >= size) ?? UNITS[3];
  const count = Math.max(Math.floor(seconds / length), 0);
  return new Intl.RelativeTimeFormat(locale.value, { numeric: 'auto' }).format(-count, unit);
}

/** In the Turkish alphabet's order, whatever the interface's language: c ç d, ı i, and 2 before 10. */
export const alphabetical = new Intl.Collator('tr', { numeric: true }).compare;
