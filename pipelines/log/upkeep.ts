import type { Store } from '../../infra/clickhouse/store.ts';
import { onlyRow } from '../../infra/clickhouse/store.ts';
import type { Log } from '../../infra/log.ts';
import { GiveUpError } from '../../schemas/errors.ts';
import type { Recipe } from '../../schemas/recipe.ts';
import { ANALYSIS_VERSION } from '../../schemas/recipe.ts';
import { finishOpenBatches } from './counting.ts';
import { append, readLogState, recipeEntry } from './entries.ts';

import { dropAbandonedShadows, RebuildRunningError, SHADOWS } from './shadows.ts';

const SILENT_REBUILD_SECONDS = 600;

export interface LogHealth {
  recipe: string;
  open: number;
  doubtful: number;
  leases: number;
  rebuilding: number;
  shadows: number;
  lastStamp: number;
}

export function readLogHealth(store: Store): Promise<LogHealth> {
  return onlyRow<LogHealth>(
    store,
    `SELECT (SELECT max(recipe) FROM analysis_recipe) AS recipe, (SELECT count() FROM open_batches) AS open,
         (SELECT count() FROM counted_batches WHERE doubtful AND batch > (SELECT max(revision) FROM verifications)) AS doubtful,
         (SELECT count() FROM live_leases) AS leases, (SELECT count() FROM live_leases WHERE purpose = 'rebuild') AS rebuilding,
         (SELECT count() FROM (${SHADOWS})) AS shadows, (SELECT max(stamp) FROM revisions) AS lastStamp`,
  );
}

/** Gives a new store its recipe. Of several processes that start together one wins, and all return the winner's. */
export async function startLog(store: Store, recipe: Recipe): Promise<Recipe> {
  await append(store, [recipeEntry(recipe)], 0);
  await finishOpenBatches(store);
  return JSON.parse((await readLogState(store)).recipe);
}

export function refuseOtherVersion({ version }: Recipe): void {
  if (version === ANALYSIS_VERSION) return;
  throw new GiveUpError(
    `This store's text was analysed by version ${version} of the analysis, and this Derlem has version ${ANALYSIS_VERSION}. ` +
      (version < ANALYSIS_VERSION
        ? 'Run `derlem rebuild` before adding articles.'
        : 'Upgrade Derlem before adding articles.'),
  );
}

/**
 * Finishes batches that have been open for `age` seconds. If the engine stopped during any, recounts, and rebuilds
 * where a count differs. The doubt is recorded, so a kill during this leaves it to the next start.
 */
export async function repair(store: Store, log: Log, age: number): Promise<void> {
  await finishOpenBatches(store, age);
  const { doubtful, rebuilding, shadows, recipe } = await readLogHealth(store);
  if (shadows > 0) await dropAbandonedShadows(store, SILENT_REBUILD_SECONDS);
  // A rebuild makes every count anew, whoever began it.
  if (doubtful === 0 || rebuilding > 0) return;
  log.info('The store stopped while it was counting. Checking every count.');
  const wrong = (await (await import('./verify.ts')).verify(store)).filter((verdict) => !verdict.matches);
  if (wrong.length === 0) return;
  log.warn(`Counts in ${wrong.map((verdict) => verdict.table).join(', ')} differ from a recount. Rebuilding them.`);
  const [{ rebuild }, { createAnalysisPool }] = await Promise.all([
    import('./rebuild.ts'),
    import('../analysis-pool.ts'),
  ]);
  const pool = createAnalysisPool();
  try {
    await rebuild(store, { recipe: { ...JSON.parse(recipe), version: ANALYSIS_VERSION }, analyse: pool.analyse });
  } catch (error) {
    if (!(error instanceof RebuildRunningError)) throw error;
  } finally {
    await pool.close();
  }
}

/**
 * Deletes the rows that later ones hide; merges free their space. It stops short of the first open batch,
 * whose retractions still need theirs. An entry names all its predecessors, so the order of deletion does not matter.
 */
export async function purge(store: Store): Promise<void> {
  for (;;) {
    const { hidden } = await onlyRow<{ hidden: number[] }>(
      store,
      `SELECT groupArray(revision) AS hidden FROM (
           SELECT revision FROM revisions
           WHERE revision IN (
               SELECT arrayJoin(supersedes) FROM revisions
               WHERE revision < (SELECT ifNull(minOrNull(batch), toUInt64(-1)) FROM open_batches))
           ORDER BY revision LIMIT 10000)`,
    );
    if (hidden.length === 0) return;
    await store.command('DELETE FROM revisions WHERE revision IN {hidden:Array(UInt64)}', { hidden });
  }
}
