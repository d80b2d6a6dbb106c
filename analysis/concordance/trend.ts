import { z } from 'zod';
import type { Store } from '../../infra/clickhouse/store.ts';
import { selectionSchema } from '../../schemas/selection.ts';
import { switchSchema } from '../../schemas/switch.ts';
import { BOUNDED_MEMORY } from '../large-queries.ts';
import { selectionCondition } from '../selection.ts';
import { signedMatches } from './matches.ts';
import { periodSchema, periodStart } from './periods.ts';
import { querySchema, readQuery } from './query.ts';

const MAX_QUERIES = 20;

export const trendSchema = selectionSchema.extend({
  query: z.preprocess(
    (value) => (typeof value === 'string' ? [value] : value),
    z.array(querySchema).min(1).max(MAX_QUERIES),
  ),
  root: switchSchema,
  by: periodSchema.default('month'),
});
export type TrendOptions = z.infer<typeof trendSchema>;

export interface TrendPoint {
  query: string;
  /** The period's first day. */
  period: string;
  count: number;
  words: number;
  perMillion: number;
}

/** Each query's frequency in every period that has text, oldest first. Undated articles have no period. */
export async function trend(store: Store, options: TrendOptions): Promise<TrendPoint[]> {
  const selection = selectionCondition(options);
  const series = options.query.map(async (query) => {
    const { slots, parameters } = await readQuery(store, query, options.root);
    const points = await store.rows<Omit<TrendPoint, 'query'>>(
      `SELECT ${periodStart(options.by)} AS period, sum(uses) AS count, sum(size) AS words, 1e6 * count / words AS perMillion
       FROM (
         SELECT day, sum(sign) AS uses, 0 AS size FROM (${signedMatches(slots, selection.sql)}) GROUP BY day
         UNION ALL SELECT day, 0, word_count FROM corpus_totals WHERE ${selection.sql})
       WHERE day IS NOT NULL GROUP BY period HAVING words > 0 ORDER BY period`,
      { ...parameters, ...selection.parameters },
      BOUNDED_MEMORY,
    );
    return points.map((point) => ({ query, ...point }));
  });
  return (await Promise.all(series)).flat();
}
