import { z } from 'zod';
import type { Store } from '../../infra/clickhouse/store.ts';
import { switchSchema } from '../../schemas/switch.ts';
import type { Freshness } from '../answer-cache.ts';
import { BOUNDED_MEMORY } from '../large-queries.ts';
import { selectionCondition } from '../selection.ts';
import type { Counts, NgramKind } from './ngram-counts.ts';
import { countsIn, liveCounts, ngramKindOptions } from './ngram-counts.ts';
import { commonest, LISTED } from './ranking.ts';
import { articlesAt, presentMoment } from './revisions.ts';
import type { Query } from './views.ts';
import { withinSelection } from './views.ts';

export const ngramOptions = ngramKindOptions.safeExtend({
  top: z.coerce.number().int().min(1).max(100_000, 'at most 100000; --all gives the whole list').default(30),
  least: switchSchema,
  minCount: z.coerce.number().int().min(1).default(1),
});
type NgramOptions = z.output<typeof ngramOptions>;

export interface Ngram {
  ngram: string;
  count: number;
  /** All occurrences of n-grams of this kind in the selection. */
  total: number;
  probability: number;
}

/** The most frequent n-grams, or the least. Equals stand in the order of their bytes. */
export async function rankedNgrams(store: Store, options: NgramOptions, freshness?: Freshness): Promise<Ngram[]> {
  if (liveCounts(options) || options.least || options.top > LISTED) {
    const { sql, parameters } = await listQuery(store, options);
    return store.rows<Ngram>(`${sql} LIMIT ${options.top}`, parameters, BOUNDED_MEMORY);
  }
  const { entries, total } = await commonest(store, options, freshness);
  return entries.map(({ ngram, count }) => ({ ngram, count, total, probability: count / total }));
}

/**
 * The whole list, whatever `top` says, in a ClickHouse output format and in bounded memory. An n-gram opens with a letter,
 * a digit or #, so no cell can be taken for a spreadsheet formula.
 */
export async function* streamNgrams(store: Store, options: NgramOptions, format: string): AsyncIterable<Uint8Array> {
  const { sql, parameters } = await listQuery(store, options);
  yield* store.stream(sql, format, parameters, BOUNDED_MEMORY);
}

/** From the live tables where they hold the kind, and else from the articles. */
export async function countsOf(store: Store, kind: NgramKind): Promise<Counts> {
  const live = liveCounts(kind);
  if (live) return live;
  const { head, language } = await presentMoment(store);
  return countsIn(articlesAt(head, selectionCondition(kind).sql), kind, language);
}

async function listQuery(store: Store, options: NgramOptions): Promise<Query> {
  const { counts, total } = await countsOf(store, options);
  return withinSelection(
    `SELECT ngram, count, (${total}) AS total, count / total AS probability FROM (${counts})
     WHERE count >= ${options.minCount} ORDER BY count ${options.least ? 'ASC' : 'DESC'}, ngram`,
    options,
  );
}
