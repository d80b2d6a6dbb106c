import { z } from 'zod';
import type { Store } from '../../infra/clickhouse/store.ts';
import { BOUNDED_MEMORY } from '../large-queries.ts';
import { NOT_RETRACTED } from '../selection.ts';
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

/** So many of the most mentioned people nearly always make the commonest pairs. */
const LEADING_PEOPLE = 200;

/** People who are named together: one person's company, or with no name the commonest pairs, each once. */
export async function mentionedTogether(store: Store, options: TogetherOptions): Promise<PersonPair[]> {
  const { sql, parameters } = await scopeCondition(store, options);
  // A person's first mention in an article carries the article's count, which saves looking for repeats.
  const present = (condition: string): string =>
    options.within === 'sentence'
      ? `SELECT DISTINCT person, revision, sentence AS unit FROM person_mentions WHERE ${condition} AND ${NOT_RETRACTED}`
      : `SELECT person, revision, 0 AS unit FROM person_mentions WHERE ${condition} AND ${NOT_RETRACTED} AND article_count > 0`;
  const ranked = (pairs: string): Promise<PersonPair[]> =>
    store.rows(
      `SELECT person, other, count() AS together FROM (${pairs})
       GROUP BY person, other ORDER BY together DESC, person, other LIMIT {top:UInt32}`,
      { ...parameters, top: options.top },
      BOUNDED_MEMORY,
    );
  if (options.person !== undefined) {
    return ranked(`
      SELECT one.person AS person, two.person AS other
      FROM (${present(`revision IN (SELECT revision FROM person_mentions WHERE ${sql})`)}) AS two
      INNER JOIN (${present(sql)}) AS one USING (revision, unit)
      WHERE one.person != two.person`);
  }

  // Pairs grow with the square of an article's people. No pair is commoner than either of its people, so those whose
  // own count is below the last pair's among the leading people cannot change the list.
  const uses = `SELECT person, sum(${options.within === 'sentence' ? 'mention_count' : 'article_count'}) AS uses
    FROM person_mentions WHERE ${sql} GROUP BY person`;
  const pairsOfThoseWith = (least: number): Promise<PersonPair[]> =>
    ranked(`
      SELECT person, other
      FROM (
        SELECT groupUniqArray(person) AS people FROM person_mentions
        WHERE ${sql} AND ${NOT_RETRACTED} AND person IN (SELECT person FROM (${uses}) WHERE uses >= ${least})
        GROUP BY revision${options.within === 'sentence' ? ', sentence' : ''})
      ARRAY JOIN people AS person ARRAY JOIN arrayFilter(name -> name > person, people) AS other`);
  const [last] = await store.rows<{ uses: number }>(
    `${uses} ORDER BY uses DESC LIMIT 1 OFFSET ${LEADING_PEOPLE}`,
    parameters,
  );
  const leading = (last?.uses ?? 0) + 1;
  const pairs = await pairsOfThoseWith(leading);
  const needed = pairs[options.top - 1]?.together ?? 1;
  return needed >= leading ? pairs : pairsOfThoseWith(needed);
}
