import { z } from 'zod';
import type { Store } from '../../infra/clickhouse/store.ts';
import { selectionCondition } from '../selection.ts';
import { scopeCondition, scopeSchema, topSchema } from './scope.ts';

export const togetherSchema = scopeSchema.extend({
  within: z.enum(['article', 'sentence']).default('article'),
  top: topSchema,
});
export type TogetherOptions = z.infer<typeof togetherSchema>;

export interface PersonPair {
  person: string;
  other: string;
  /** How many articles, or sentences, name both. */
  together: number;
}

/** People who are named together: one person's company, or with no name the commonest pairs, each once. */
export async function mentionedTogether(store: Store, options: TogetherOptions): Promise<PersonPair[]> {
  const { sql, parameters } = await scopeCondition(store, options);
  const unit = options.within === 'sentence' ? 'sentence' : '0';
  const present = (condition: string): string =>
    `SELECT person, revision, ${unit} AS unit FROM person_mentions WHERE ${condition}
     GROUP BY person, revision, unit HAVING sum(mention_count) > 0`;
  const named = options.person !== undefined;
  const company = named
    ? `revision IN (SELECT revision FROM person_mentions WHERE ${sql})`
    : selectionCondition(options).sql;
  return store.rows(
    `SELECT one.person AS person, two.person AS other, count() AS together
     FROM (${present(sql)}) AS one
     INNER JOIN (${present(company)}) AS two ON one.revision = two.revision AND one.unit = two.unit
     WHERE one.person ${named ? '!=' : '<'} two.person
     GROUP BY person, other
     ORDER BY together DESC, person, other
     LIMIT {top:UInt32}`,
    { ...parameters, top: options.top },
  );
}
