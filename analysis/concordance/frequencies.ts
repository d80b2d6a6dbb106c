import { z } from 'zod';

/** What is counted: words as they are spelt, or all the forms of a root together. */
export const unitSchema = z.enum(['word', 'root']).default('word');
export type Unit = z.infer<typeof unitSchema>;

/** SQL for rows of `term` and `uses` that add up to each term's frequency where `condition` holds. */
export function termUses(unit: Unit, condition: string, fromTotals: boolean): string {
  return fromTotals
    ? `SELECT ${unit} AS term, count AS uses FROM word_totals WHERE ${condition}`
    : `SELECT arrayJoin(arrayFlatten(${unit}s)) AS term, toInt64(1) AS uses FROM current_revisions WHERE ${condition}`;
}

/** A subquery for the number of words where `condition` holds. */
export function sizeWhere(condition: string): string {
  return `assumeNotNull((SELECT sum(word_count) FROM corpus_totals WHERE ${condition}))`;
}
