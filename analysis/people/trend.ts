import type { z } from 'zod';
import type { Store } from '../../infra/clickhouse/store.ts';
import { periodSchema, periodStart } from '../concordance/periods.ts';
import { selectionCondition } from '../selection.ts';
import { personSchema, scopeCondition, scopeSchema } from './scope.ts';

export const personTrendSchema = scopeSchema.extend({ person: personSchema, by: periodSchema.default('month') });
export type PersonTrendOptions = z.infer<typeof personTrendSchema>;

export interface PersonTrendPoint {
  /** The period's first day. */
  period: string;
  mentions: number;
  articles: number;
  /** Mentions in each million words of the period. */
  perMillion: number;
}

/** A name's mentions in each period that has articles, also where they are none. Undated articles are left out. */
export async function personTrend(store: Store, options: PersonTrendOptions): Promise<PersonTrendPoint[]> {
  const { sql, parameters } = await scopeCondition(store, options);
  const period = `toString(${periodStart(options.by)}) AS period`;
  return store.rows(
    `SELECT period, mentions, articles, mentions * 1e6 / words AS perMillion
     FROM (
       SELECT ${period}, sum(word_count) AS words FROM corpus_totals
       WHERE ${selectionCondition(options).sql} AND day IS NOT NULL
       GROUP BY period HAVING words > 0
     ) AS sizes
     LEFT JOIN (
       SELECT period, sum(uses) AS mentions, count() AS articles
       FROM (
         SELECT ${period}, revision, sum(mention_count) AS uses FROM person_mentions
         WHERE ${sql} AND day IS NOT NULL
         GROUP BY period, revision HAVING uses > 0
       )
       GROUP BY period
     ) AS counts USING period
     ORDER BY period`,
    parameters,
  );
}
