import { z } from 'zod';
import type { Store } from '../../infra/clickhouse/store.ts';
import { selectionSchema } from '../../schemas/selection.ts';
import { switchSchema } from '../../schemas/switch.ts';
import { BOUNDED_MEMORY } from '../large-queries.ts';
import { selectionCondition, totalsSuffice } from '../selection.ts';
import { sizeWhere, termUses, unitSchema } from './frequencies.ts';
import { matchesInText, signedMatches, wordsAt } from './matches.ts';
import { querySchema, readQuery } from './query.ts';
import { limitTo, topSchema } from './top.ts';

const MAX_WINDOW = 10;
const side = z.coerce.number().int().min(0).max(MAX_WINDOW).default(5);

export const collocationsSchema = selectionSchema
  .extend({
    query: querySchema,
    root: switchSchema,
    left: side,
    right: side,
    unit: unitSchema,
    sort: z.enum(['logDice', 'mi', 'tScore', 'logLikelihood', 'strength', 'spread', 'count']).default('logDice'),
    minCount: z.coerce.number().int().min(1).default(3),
    smadja: switchSchema,
    top: topSchema,
  })
  .refine(({ left, right }) => left + right > 0, 'the window is empty: give left or right at least one word');
export type CollocationsOptions = z.infer<typeof collocationsSchema>;

export interface Collocate {
  collocate: string;
  /** How often it stands in a window, and how often in the selection at all. */
  count: number;
  frequency: number;
  logDice: number;
  mi: number;
  tScore: number;
  logLikelihood: number;
  strength: number;
  spread: number;
  /** Its count at each distance, from the farthest left to the farthest right. */
  histogram: number[];
  /** The distances where the histogram has a spike; those to the left are negative. */
  peaks: number[];
  /** The denominators: the query's matches, the words in all their windows, and the words of the selection. */
  matches: number;
  windowWords: number;
  words: number;
}

/** Smadja's thresholds k0 and U0 (Bayraktar 2007, equations 3-1 and 3-2). */
const SMADJA_TEST = 'strength >= 1 AND spread >= 10';

/** The words that keep company with a query's matches, within their sentence. Every match is counted. */
export async function collocations(store: Store, options: CollocationsOptions): Promise<Collocate[]> {
  const { left, right, unit, sort, minCount, smadja, top } = options;
  const { slots, parameters } = await readQuery(store, options.query, options.root);
  const selection = selectionCondition(options);
  const distances = Array.from({ length: left + right }, (_, i) => (i < left ? i - left : i - left + 1));
  const columns = distances.map((distance) => wordsAt(distance < 0 ? distance : distance + slots.length - 1, unit));
  const neighbours = `
    SELECT term, count() AS together, countResample(0, ${distances.length}, 1)(place) AS histogram
    FROM (SELECT [${columns}] AS columns FROM (${matchesInText(slots, selection.sql, options)}))
    ARRAY JOIN columns AS column, range(toUInt8(${distances.length})) AS place ARRAY JOIN column AS term
    WHERE term != '' GROUP BY term`;
  return store.rows(
    `WITH assumeNotNull((SELECT sum(sign) FROM (${signedMatches(slots, selection.sql)}))) AS all_matches,
       ${sizeWhere(selection.sql)} AS size
     SELECT term AS collocate, together AS count, frequency,
       derlem_log_dice(together, all_matches, frequency) AS logDice,
       derlem_mutual_information(together, span, frequency, size) AS mi,
       derlem_t_score(together, span, frequency, size) AS tScore,
       derlem_log_likelihood(together, span, frequency, size) AS logLikelihood,
       derlem_strength(together, mean, deviation) AS strength,
       derlem_spread(histogram) AS spread, histogram,
       arrayFilter((distance, uses) -> spread > 0 AND uses >= arrayAvg(histogram) + sqrt(spread), [${distances}], histogram) AS peaks,
       all_matches AS matches, span AS windowWords, size AS words
     FROM (
       SELECT term, sum(uses) AS frequency FROM (${termUses(unit, selection.sql, totalsSuffice(options))})
       GROUP BY term HAVING frequency > 0) AS totals
     JOIN (
       SELECT *, sum(together) OVER () AS span, avg(together) OVER () AS mean, stddevPop(together) OVER () AS deviation
       FROM (${neighbours}) QUALIFY together >= {minCount:UInt64}) AS near USING term
     ${smadja ? `WHERE ${SMADJA_TEST}` : ''}
     ORDER BY ${sort} DESC, count DESC, collocate ${limitTo(top)}`,
    { ...parameters, ...selection.parameters, minCount },
    // With the collocates on the right, the engine skips the other words before it sums their frequencies.
    { ...BOUNDED_MEMORY, query_plan_join_swap_table: 'false' },
  );
}
