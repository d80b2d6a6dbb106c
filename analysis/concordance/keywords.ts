import { z } from 'zod';
import type { Store } from '../../infra/clickhouse/store.ts';
import { onlyRow } from '../../infra/clickhouse/store.ts';
import { UsageError } from '../../schemas/errors.ts';
import { BOUNDED_MEMORY } from '../large-queries.ts';
import { selectionCondition, totalsSuffice } from '../selection.ts';
import { comparisonConditions, comparisonSchema, referenceSelection } from './comparison.ts';
import { sizeWhere, termUses, unitSchema } from './frequencies.ts';
import { limitTo, topSchema } from './top.ts';

export const keywordsSchema = comparisonSchema.extend({
  unit: unitSchema,
  sort: z.enum(['logLikelihood', 'weirdness', 'simpleMaths']).default('logLikelihood'),
  /** What simple maths adds to both frequencies a million: the larger, the commoner the words it favours. */
  smoothing: z.coerce.number().positive().default(1),
  minCount: z.coerce.number().int().min(1).default(3),
  top: topSchema,
});
export type KeywordsOptions = z.infer<typeof keywordsSchema>;

/** Counts by word, spelt as the corpus spells them, and the size of the corpus they come from. */
export interface FrequencyList {
  counts: Map<string, number>;
  size: number;
}

export interface Keyword {
  word: string;
  count: number;
  perMillion: number;
  referenceCount: number;
  referencePerMillion: number;
  logLikelihood: number;
  /** Null stands for infinity: the reference never uses the word. */
  weirdness: number | null;
  simpleMaths: number;
  words: number;
  referenceWords: number;
}

/** So many pairs of counts stay under a server's limit on the size of a parameter. */
const PAIRS_A_QUERY = 5000;

/** The words that a part of the corpus uses more than another part, or than the rest. */
export async function keywords(store: Store, options: KeywordsOptions): Promise<Keyword[]> {
  const { unit, sort, smoothing, minCount, top } = options;
  const { focus, reference, parameters } = comparisonConditions(options);
  const sizes = await onlyRow<{ size: number; referenceSize: number }>(
    store,
    `SELECT ${sizeWhere(focus)} AS size, ${sizeWhere(reference)} AS referenceSize`,
    parameters,
  );
  if (sizes.size === 0) return [];
  if (sizes.referenceSize === 0)
    throw new UsageError(
      'There is no other text to compare with. Choose a part by author, source or period, or give a frequency list.',
    );
  const fromTotals = totalsSuffice(options);
  const against = referenceSelection(options);
  const uses = (here: string, there: string, source: string): string =>
    `SELECT term, ${here} AS here, ${there} AS there FROM (${source})`;
  // The rest of the corpus is its totals less the focus, which saves reading its text.
  const parts =
    selectionCondition(against).sql === '1'
      ? [uses('uses', '-uses', termUses(unit, focus, fromTotals)), uses('0', 'uses', termUses(unit, '1', true))]
      : [
          uses('uses', '0', termUses(unit, focus, fromTotals)),
          uses('0', 'uses', termUses(unit, reference, fromTotals && totalsSuffice(against))),
        ];
  const counts = `
    SELECT term AS word, sum(here) AS count, greatest(sum(there), 0) AS referenceCount FROM (${parts.join(' UNION ALL ')})
    GROUP BY term HAVING count >= {minCount:UInt64}`;
  return store.rows(
    `${scored(counts)} ORDER BY ${sort} DESC NULLS FIRST, count DESC, word ${limitTo(top)}`,
    { ...parameters, ...sizes, smoothing, minCount },
    BOUNDED_MEMORY,
  );
}

/** The words that a part of the corpus uses more than a frequency list does. A word the list lacks counts as 0 there. */
export async function keywordsAgainstList(
  store: Store,
  options: KeywordsOptions,
  list: FrequencyList,
): Promise<Keyword[]> {
  const { unit, sort, smoothing, minCount, top } = options;
  const { sql, parameters } = selectionCondition(options);
  if (selectionCondition(referenceSelection(options)).sql !== '1')
    throw new UsageError('Compare with either a frequency list or another part of the corpus, not both.');
  const [{ size }, counts] = await Promise.all([
    onlyRow<{ size: number }>(store, `SELECT ${sizeWhere(sql)} AS size`, parameters),
    store.rows<{ word: string; count: number }>(
      `SELECT term AS word, sum(uses) AS count FROM (${termUses(unit, sql, totalsSuffice(options))})
       GROUP BY term HAVING count >= {minCount:UInt64} ORDER BY count DESC, word`,
      { ...parameters, minCount },
      BOUNDED_MEMORY,
    ),
  ]);
  // A list may be larger than a query can be. Scores depend on the two counts alone, so only distinct pairs are sent.
  const pairs = counts.map(({ word, count }) => `${count} ${list.counts.get(word) ?? 0}`);
  const distinct = [...new Set(pairs)];
  const scores = new Map<string, Keyword>();
  for (let at = 0; at < distinct.length; at += PAIRS_A_QUERY) {
    const rows = await store.rows<Keyword>(
      scored(`SELECT arrayJoin({pairs:Array(String)}) AS word, toInt64(splitByChar(' ', word)[1]) AS count,
        toFloat64(splitByChar(' ', word)[2]) AS referenceCount`),
      { pairs: distinct.slice(at, at + PAIRS_A_QUERY), size, referenceSize: list.size, smoothing },
    );
    for (const row of rows) scores.set(row.word, row);
  }
  const rank = (keyword: Keyword): number => keyword[sort] ?? Number.MAX_VALUE;
  return counts
    .flatMap(({ word }, i) => (scores.has(pairs[i]) ? { ...(scores.get(pairs[i]) as Keyword), word } : []))
    .sort((a, b) => rank(b) - rank(a))
    .slice(0, top || undefined);
}

/** Scores rows of `word`, `count` and `referenceCount`, and keeps those that the focus uses more. */
function scored(counts: string): string {
  return `
    SELECT word, count, 1e6 * count / words AS perMillion,
      referenceCount, 1e6 * referenceCount / referenceWords AS referencePerMillion,
      derlem_keyness(count, words, referenceCount, referenceWords) AS logLikelihood,
      derlem_weirdness(perMillion, referencePerMillion) AS weirdness,
      derlem_simple_maths(perMillion, referencePerMillion, {smoothing:Float64}) AS simpleMaths,
      {size:Float64} AS words, {referenceSize:Float64} AS referenceWords
    FROM (${counts}) WHERE perMillion > referencePerMillion`;
}
