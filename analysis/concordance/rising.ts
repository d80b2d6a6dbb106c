import { z } from 'zod';
import type { Store } from '../../infra/clickhouse/store.ts';
import { onlyRow } from '../../infra/clickhouse/store.ts';
import { selectionSchema } from '../../schemas/selection.ts';
import { BOUNDED_MEMORY } from '../large-queries.ts';
import { selectionCondition } from '../selection.ts';
import { sizeWhere, unitSchema } from './frequencies.ts';
import { limitTo, topSchema } from './top.ts';

const days = z.coerce.number().int().min(1).max(36_500);

export const risingSchema = selectionSchema.extend({
  days: days.default(7),
  baselineDays: days.default(90),
  unit: unitSchema,
  /** One article that repeats a word makes no trend. */
  minArticles: z.coerce.number().int().min(1).default(2),
  top: topSchema,
});
export type RisingOptions = z.infer<typeof risingSchema>;

export interface RisingWord {
  word: string;
  count: number;
  articles: number;
  perMillion: number;
  baselineCount: number;
  baselinePerMillion: number;
  logLikelihood: number;
  words: number;
  baselineWords: number;
  /** The recent days, both included, and the first day of the baseline, which ends the day before them. */
  since: string;
  until: string;
  baselineSince: string;
}

/**
 * The words used more in the selection's last days than in the days before, by log-likelihood. "Now" is the newest
 * article's day, so a closed archive has an answer too; a mistaken date in the future does not move it.
 */
export async function risingWords(store: Store, options: RisingOptions): Promise<RisingWord[]> {
  const { days, baselineDays, unit, minArticles, top } = options;
  const selection = selectionCondition(options);
  const { newest } = await onlyRow<{ newest: string | null }>(
    store,
    `SELECT max(day) AS newest FROM (
       SELECT day FROM corpus_totals WHERE ${selection.sql} AND day <= today() + 1 GROUP BY day HAVING sum(word_count) > 0)`,
    selection.parameters,
  );
  if (newest === null) return [];
  const before = (count: number): string =>
    new Date(Date.parse(newest) - count * 86_400_000).toISOString().slice(0, 10);
  const period = { since: before(days - 1), until: newest, baselineSince: before(days + baselineDays - 1) };
  const both = `${selection.sql} AND day BETWEEN {baselineSince:Date32} AND {newest:Date32}`;
  const recent = 'assumeNotNull(day) >= {recentSince:Date32}';
  const rows = await store.rows<Omit<RisingWord, keyof typeof period>>(
    `WITH ${sizeWhere(`${both} AND ${recent}`)} AS size, ${sizeWhere(`${both} AND NOT ${recent}`)} AS baseline_size
     SELECT word, countIf(recent) AS count, countIf(recent AND occurrence = 1) AS articles,
       1e6 * count / size AS perMillion, countIf(NOT recent) AS baselineCount,
       1e6 * baselineCount / baseline_size AS baselinePerMillion,
       derlem_keyness(count, size, baselineCount, baseline_size) AS logLikelihood,
       size AS words, baseline_size AS baselineWords
     FROM (SELECT ${recent} AS recent, arrayFlatten(${unit}s) AS terms FROM current_revisions WHERE ${both})
     ARRAY JOIN terms AS word, arrayEnumerateUniq(terms) AS occurrence
     GROUP BY word HAVING articles >= {minArticles:UInt64} AND perMillion > baselinePerMillion
     ORDER BY logLikelihood DESC, word ${limitTo(top)}`,
    {
      ...selection.parameters,
      newest,
      recentSince: period.since,
      baselineSince: period.baselineSince,
      minArticles,
    },
    BOUNDED_MEMORY,
  );
  return rows.map((row) => ({ ...row, ...period }));
}
