import { partsOf } from '../../infra/clickhouse/list-parts.ts';
import type { Store } from '../../infra/clickhouse/store.ts';
import { UsageError } from '../../schemas/errors.ts';
import type { RankingOptions, Stemming, Weighting } from './options.ts';
import { type NamedQuery, type QueryHits, searchMany } from './search.ts';

/** The ids of the articles that are relevant to each query. */
export type Judgements = ReadonlyMap<string, ReadonlySet<string>>;

/** The measures of Solak and Can (1994), §7, and the mean reciprocal rank of the first relevant hit among ten. */
export interface Measures {
  queries: number;
  /** Queries with no relevant hit: the paper's Q. */
  missed10: number;
  missed20: number;
  precision10: number;
  precision20: number;
  recall10: number;
  recall20: number;
  mrr10: number;
}

export function measure(results: QueryHits[], judgements: Judgements): Measures {
  const judged = results.map(({ id, hits }) => {
    const relevant = judgements.get(id) ?? new Set();
    const ranks = hits.flatMap((hit, index) => (relevant.has(hit.id) ? [index + 1] : []));
    return { relevant: relevant.size, first: ranks[0] ?? Infinity, ranks };
  });
  type Judged = (typeof judged)[number];
  const mean = (value: (query: Judged) => number): number =>
    judged.reduce((sum, query) => sum + value(query), 0) / judged.length;
  const found = ({ ranks }: Judged, depth: number): number => ranks.filter((rank) => rank <= depth).length;
  return {
    queries: judged.length,
    missed10: judged.filter(({ first }) => first > 10).length,
    missed20: judged.filter(({ first }) => first > 20).length,
    precision10: mean((query) => found(query, 10) / 10),
    precision20: mean((query) => found(query, 20) / 20),
    recall10: mean((query) => found(query, 10) / query.relevant),
    recall20: mean((query) => found(query, 20) / query.relevant),
    mrr10: mean(({ first }) => (first <= 10 ? 1 / first : 0)),
  };
}

/** Measures one ranking on the queries that have a relevant article. */
export async function evaluateSearch(
  store: Store,
  queries: NamedQuery[],
  judgements: Judgements,
  options: RankingOptions,
): Promise<{ weighting: Weighting; stemming: Stemming } & Measures> {
  const judged = queries.filter(({ id }) => judgements.has(id));
  if (judged.length === 0) {
    const [query, judgement] = [queries[0]?.id, [...judgements.keys()][0]].map((id) => JSON.stringify(id) ?? 'none');
    throw new UsageError(
      `No query has a relevant article in the judgements. The first query id is ${query}, and the first judged one ${judgement}.`,
    );
  }
  const results = await searchMany(store, judged, { ...options, top: 20 });
  return { weighting: options.weighting, stemming: options.stemming, ...measure(results, judgements) };
}

/** The relevant articles that the store lacks, and that no ranking can therefore find. */
export async function absentArticles(store: Store, judgements: Judgements): Promise<string[]> {
  const absent = new Set([...judgements.values()].flatMap((ids) => [...ids]));
  for (const ids of partsOf(absent)) {
    const sql = 'SELECT id FROM current_revisions WHERE id IN {ids:Array(String)}';
    for (const { id } of await store.rows<{ id: string }>(sql, { ids })) absent.delete(id);
  }
  return [...absent];
}
