import { z } from 'zod';
import { parseDate } from './dates.ts';

const names = z.preprocess((value) => (typeof value === 'string' ? [value] : value), z.array(z.string())).optional();

/** A day in any spelling, or a whole year or month, as the first or the last day it covers. */
function day(edge: 'first' | 'last'): z.ZodOptional<z.ZodType<string, string>> {
  return z
    .string()
    .transform((text, context) => {
      const [, year, month] = /^(\d{4})(?:-(0[1-9]|1[0-2]))?$/.exec(text) ?? [];
      if (year && edge === 'first') return `${year}-${month ?? '01'}-01`;
      if (year) return new Date(Date.UTC(Number(year), Number(month ?? 12), 0)).toISOString().slice(0, 10);
      const date = parseDate(text);
      if (date === null) context.addIssue(`"${text}" is not a date; write it as 2024-05-19, 2024-05 or 2024`);
      return date?.slice(0, 10) ?? z.NEVER;
    })
    .optional();
}

/** A part of the corpus. Both days are included, and a period leaves out undated articles. */
export const selectionSchema = z.object({ author: names, source: names, since: day('first'), until: day('last') });
export type Selection = z.infer<typeof selectionSchema>;
