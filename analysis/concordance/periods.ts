import { z } from 'zod';

export const periodSchema = z.enum(['day', 'week', 'month', 'year']);
export type Period = z.infer<typeof periodSchema>;

// toStartOfMonth and its kin give a Date, which cannot hold a day before 1970.
const DAYS_SINCE_START: Record<Period, string> = {
  day: '0',
  week: 'toDayOfWeek(day) - 1',
  month: 'toDayOfMonth(day) - 1',
  year: 'toDayOfYear(day) - 1',
};

/** SQL for the first day of the period that `day` lies in. Weeks start on Monday. */
export function periodStart(by: Period): string {
  return `subtractDays(day, ${DAYS_SINCE_START[by]})`;
}
