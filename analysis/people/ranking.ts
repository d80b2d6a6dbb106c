import { z } from 'zod';
import type { Store } from '../../infra/clickhouse/store.ts';
import { periodSchema, periodStart } from '../concordance/periods.ts';
import { scopeCondition, scopeSchema, topSchema } from './scope.ts';

export const rankingSchema = scopeSchema.extend({
  by: z.enum(['author', 'source', ...periodSchema.options]).optional(),
  top: topSchema,
});
export type RankingOptions = z.infer<typeof rankingSchema>;

/** With `by`, a row opens with its `author`, its `source`, or the first day of its `period`. */
export interface RankedPerson {
  author?: string;
  source?: string;
  period?: string;
  person: string;
  /** The role that the person is given most often. */
  role: string;
  mentions: number;
  articles: number;
}

/** The most mentioned people: `top` of them in all, or for each author, source or period. */
export async function mostMentioned(store: Store, options: RankingOptions): Promise<RankedPerson[]> {
  const { by, top } = options;
  const { sql, parameters } = await scopeCondition(store, options);
  const dated = by !== undefined && by !== 'author' && by !== 'source';
  const part = dated ? `toString(${periodStart(by)})` : by === 'author' ? 'author_key' : (by ?? "''");
  const label = dated ? 'part AS period,' : by === 'author' ? 'author,' : by ? 'part AS source,' : '';
  return store.rows(
    `SELECT ${label} person, usual_role AS role, mentions, articles
     FROM (
       SELECT part, person, argMax(role, (role != '', uses, role)) AS usual_role, sum(uses) AS mentions, sum(firsts) AS articles
       FROM (
         SELECT ${part} AS part, person, role, sum(mention_count) AS uses, sum(article_count) AS firsts
         FROM person_mentions
         WHERE ${sql} ${dated ? 'AND day IS NOT NULL' : ''}
         GROUP BY part, person, role
         HAVING uses > 0
       )
       GROUP BY part, person
     ) AS totals
     ${by === 'author' ? 'LEFT ANY JOIN author_names ON part = author_key' : ''}
     ORDER BY part, mentions DESC, articles DESC, person
     LIMIT {top:UInt32} BY part`,
    { ...parameters, top },
  );
}
