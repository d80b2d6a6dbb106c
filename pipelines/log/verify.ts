import { identifier } from '../../infra/clickhouse/quoting.ts';
import type { Store } from '../../infra/clickhouse/store.ts';
import { COUNTED_COLUMNS, countingViews, finishOpenBatches } from './counting.ts';
import { readLogState } from './entries.ts';
import { withLease } from './leases.ts';

export interface Verdict {
  table: string;
  matches: boolean;
  /** Some of the rows that differ: their keys, and by how much each stored amount exceeds the recount. */
  differences: Record<string, unknown>[];
}

const BUCKETS = 4096;
const EXAMPLES = 5;
/** A view may group by word, so the recount goes through the log in slices of about this many words to bound its memory. */
const SLICE_WORDS = 2_000_000;

/** Recounts the current articles through each materialised view's own SELECT and compares. Writers wait meanwhile. */
export function verify(store: Store): Promise<Verdict[]> {
  return withLease(store, 'hold', async () => {
    for (;;) {
      const { head } = await readLogState(store);
      await finishOpenBatches(store);
      const views = await countingViews(store);
      const slices = await logSlices(store);
      const verdicts: Verdict[] = [];
      for (const table of new Set(views.map((view) => view.target))) {
        const selects = views.filter((view) => view.target === table).map((view) => view.select);
        verdicts.push(
          await verifyTable(
            store,
            table,
            slices.flatMap((slice) => selects.map((select) => over(store, select, slice))),
          ),
        );
      }
      // A writer that had not yet seen the hold may have slipped one batch in.
      if ((await readLogState(store)).head !== head) continue;
      if (verdicts.every((verdict) => verdict.matches)) await store.insert('verifications', [{ revision: head }]);
      return verdicts;
    }
  });
}

/** Ranges of revision numbers that cover the latest rows after `from`, each with a bounded number of words and rows. */
export function logSlices(
  store: Store,
  from = 0,
  words = SLICE_WORDS,
  rowWeight = 0,
): Promise<{ first: number; last: number }[]> {
  return store.rows(
    `SELECT min(revision) AS first, max(revision) AS last
     FROM (
         SELECT revision, sum(greatest(word_count, {rowWeight:UInt32})) OVER (ORDER BY revision) AS total
         FROM latest_revisions WHERE revision > {from:UInt64} AND kind != 'recipe'
     )
     GROUP BY intDiv(total, {words:UInt64})
     ORDER BY first`,
    { from, words, rowWeight },
  );
}

function over(store: Store, select: string, { first, last }: { first: number; last: number }): string {
  const articles = `(SELECT toInt8(1) AS sign, ${COUNTED_COLUMNS} FROM current_revisions WHERE revision BETWEEN ${first} AND ${last})`;
  return select.replaceAll(`${store.database}.counting`, articles);
}

/** Amounts add up, so a sum of each key's hash times its amounts is the same however the rows are split or merged. */
async function verifyTable(store: Store, table: string, recounts: string[]): Promise<Verdict> {
  const columns = await store.rows<{ name: string; type: string }>(
    `SELECT name, type FROM system.columns
     WHERE database = currentDatabase() AND table = {table:String} AND default_kind = '' ORDER BY position`,
    { table },
  );
  const isAmount = ({ type }: { type: string }): boolean => type === 'Int8' || type === 'Int64';
  const keys = columns.filter((column) => !isAmount(column)).map(({ name }) => identifier(name));
  const amounts = columns.filter(isAmount).map(({ name }) => name);
  const typed = columns.map(
    ({ name, type }) => `CAST(source_row.${identifier(name)} AS ${type}) AS ${identifier(name)}`,
  );
  const sources = [`SELECT * FROM ${identifier(table)}`, ...recounts].map((select, index) => ({
    from: `(SELECT ${typed}, cityHash64(tuple(${keys})) AS key_hash FROM (${select}) AS source_row)`,
    sign: index === 0 ? 1 : -1,
  }));

  const balance = new BigUint64Array(BUCKETS);
  const checksum = amounts.map((name, i) => `intHash64(key_hash + ${i}) * toUInt64(${identifier(name)})`).join(' + ');
  for (const { from, sign } of sources) {
    const sums = await store.rows<{ bucket: number; total: string }>(
      `SELECT key_hash % ${BUCKETS} AS bucket, toString(sum(${checksum})) AS total FROM ${from} GROUP BY bucket`,
    );
    for (const { bucket, total } of sums) balance[bucket] += BigInt(sign) * BigInt(total);
  }
  const buckets = [...balance.keys()].filter((bucket) => balance[bucket] !== 0n).slice(0, EXAMPLES);
  if (buckets.length === 0) return { table, matches: true, differences: [] };

  const surplus = new Map<string, number[]>();
  for (const { from, sign } of sources) {
    const rows = await store.rows<{ row_key: string; totals: number[] }>(
      `SELECT formatRowNoNewline('JSONEachRow', ${keys}) AS row_key, sumForEach([${amounts.map(identifier)}]) AS totals
       FROM ${from} WHERE key_hash % ${BUCKETS} IN (${buckets}) GROUP BY row_key`,
    );
    for (const { row_key: key, totals } of rows)
      surplus.set(
        key,
        totals.map((total, i) => (surplus.get(key)?.[i] ?? 0) + sign * total),
      );
  }
  const differences = [...surplus]
    .filter(([, totals]) => totals.some((total) => total !== 0))
    .slice(0, EXAMPLES)
    .map(([key, totals]) => ({
      ...JSON.parse(key),
      surplus: Object.fromEntries(amounts.map((name, i) => [name, totals[i]])),
    }));
  return { table, matches: false, differences };
}
