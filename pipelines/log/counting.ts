import { dropDatabase } from '../../infra/clickhouse/layout.ts';
import { identifier } from '../../infra/clickhouse/quoting.ts';
import type { Store } from '../../infra/clickhouse/store.ts';
import { ONE_BLOCK, onlyRow } from '../../infra/clickhouse/store.ts';
import type { Batch } from './entries.ts';

/** The columns of `counting` after its sign. */
export const COUNTED_COLUMNS =
  'revision, source, category, author_key, authors, day, word_count, sentence_count, words, roots, mentions';

/**
 * ClickHouse mixes into a token the number of chunks that the SELECT gave, which would change as the log's parts merge.
 * A full sort in memory on one thread always gives one. Should an engine ever give more, the statement fails instead.
 */
const FULL_SORT = {
  optimize_read_in_order: 0,
  query_plan_remove_redundant_sorting: 0,
  prefer_external_sort_block_bytes: 0,
  max_bytes_before_external_sort: 0,
  max_bytes_ratio_before_external_sort: 0,
};
const REFUSE_SECOND_CHUNK = `throwIf(rowNumberInAllBlocks() != rowNumberInBlock(), 'A batch was read in several chunks')`;

/**
 * Feeds a committed batch to the materialised views, straight from the log, and marks it counted. Any process may do it,
 * any number of times and at once: each view's target takes one block under the batch's token, and once the mark is
 * there the statement reads nothing.
 */
export async function countBatch(store: Store, { batch, last }: Batch, resumedFrom?: number): Promise<void> {
  await store.command(
    `INSERT INTO counting
     SELECT if(is_new, 1, -1) + ${REFUSE_SECOND_CHUNK}, ${COUNTED_COLUMNS}
     FROM (
         SELECT revision BETWEEN {batch:UInt64} AND {last:UInt64} AS is_new, ${COUNTED_COLUMNS}
         FROM revisions
         WHERE kind = 'article' AND (SELECT count() FROM counted_batches WHERE batch = {batch:UInt64}) = 0
             AND (is_new OR revision IN (SELECT retracts FROM revisions WHERE revision BETWEEN {batch:UInt64} AND {last:UInt64}))
         ORDER BY revision SETTINGS max_threads = 1)`,
    { batch, last },
    {
      ...ONE_BLOCK,
      ...FULL_SORT,
      insert_deduplication_token: `count-${batch}`,
      optimize_on_insert: 0,
      parallel_view_processing: 1,
    },
  );
  await markCounted(store, batch, resumedFrom);
}

/**
 * ClickHouse records a token and stores its part in two steps, and never fsyncs the record. If the engine stopped while
 * the batch was open, a view may have it twice or not at all, so it is marked doubtful and a recount follows.
 */
async function markCounted(store: Store, batch: number, committedAt?: number): Promise<void> {
  const doubtful = committedAt !== undefined && committedAt <= (await engineStartedAt(store)) + 2;
  await store.insert('counted_batches', [{ batch, doubtful }]);
}

async function engineStartedAt(store: Store): Promise<number> {
  return (await onlyRow<{ started: number }>(store, 'SELECT toUnixTimestamp(now()) - uptime() AS started')).started;
}

/** Finishes the batches that were committed at least `age` seconds ago and are not counted yet, whoever wrote them. */
export async function finishOpenBatches(store: Store, age = 0, except: Set<number> = new Set()): Promise<void> {
  const skipped = [...except];
  const open = await store.rows<Batch & { isRecipe: number; committedAt: number }>(
    `SELECT batch, last, is_recipe AS isRecipe, toUnixTimestamp(committed_at) AS committedAt
     FROM open_batches
     WHERE ({age:UInt32} = 0 OR committed_at + {age:UInt32} <= now()) AND NOT has({skipped:Array(UInt64)}, batch)
     ORDER BY batch`,
    { age, skipped },
  );
  for (const batch of open) {
    if (batch.isRecipe) await switchTables(store, batch.batch);
    else await countBatch(store, batch, batch.committedAt);
  }
}

export interface CountingView {
  target: string;
  select: string;
}

/** The materialised views that read `counting`, as the engine has them. */
export function countingViews(store: Store): Promise<CountingView[]> {
  return store.rows<CountingView>(
    `SELECT extract(create_table_query, ' TO [^.]+\\\\.(\\\\w+)') AS target, as_select AS select
     FROM system.tables
     WHERE database = currentDatabase() AND engine = 'MaterializedView'
         AND position(as_select, concat('FROM ', currentDatabase(), '.counting')) > 0
     ORDER BY name`,
  );
}

/**
 * Finishes a recipe entry: takes over the tables of the rebuild that it names. Each table changes at one instant and
 * the source stays whole, so this too can be done twice. The source is dropped before the mark lets writers go on,
 * which leaves a stalled process nothing to switch to later.
 */
async function switchTables(store: Store, revision: number): Promise<void> {
  const [rebuilt] = await store.rows<{ database: string; whole: number }>(
    `SELECT name AS database, name IN (SELECT database FROM system.tables WHERE name = 'revisions') AS whole
     FROM system.databases WHERE name = (SELECT id FROM revisions WHERE revision = {revision:UInt64} LIMIT 1)`,
    { revision },
  );
  if (rebuilt?.whole) await takeOver(store, identifier(rebuilt.database), revision);
  if (rebuilt) await store.command(dropDatabase(rebuilt.database, store.layout));
  await store.insert('verifications', [{ revision }]);
  await markCounted(store, revision);
}

async function takeOver(store: Store, shadow: string, revision: number): Promise<void> {
  // The rebuilt log replaces this one, so it needs this entry too; and its own batches must never look open.
  await store.command(
    `INSERT INTO ${shadow}.revisions SELECT * FROM revisions
     WHERE revision = {revision:UInt64} AND revision NOT IN (SELECT revision FROM ${shadow}.revisions WHERE kind = 'recipe')`,
    { revision },
  );
  await store.command(
    `INSERT INTO counted_batches (batch) SELECT DISTINCT batch FROM ${shadow}.revisions WHERE kind != 'recipe'`,
  );
  for (const table of ['revisions', ...(await countingViews(store)).map((view) => view.target)].map(identifier)) {
    const sql = `ALTER TABLE ${table} REPLACE PARTITION tuple() FROM ${shadow}.${table}`;
    await store.command(sql, {}, { allow_replace_partition_from_empty_source: 1 });
  }
  // A database goes a table at a time. This one goes first, and its absence says that all were taken over.
  await store.command(`DROP TABLE IF EXISTS ${shadow}.revisions SYNC`);
}
