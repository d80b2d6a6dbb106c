import { onlyRow } from '../infra/clickhouse/store.ts';
import { createAnalysisPool } from '../pipelines/analysis-pool.ts';
import type { RebuildOptions } from '../pipelines/log/rebuild.ts';
import { rebuild } from '../pipelines/log/rebuild.ts';
import type { Recipe } from '../schemas/recipe.ts';
import { ANALYSIS_VERSION } from '../schemas/recipe.ts';
import type { Context } from './context.ts';
import { withProgress } from './progress.ts';

/** Analyses every article again under a recipe, showing progress, and returns how many there were. */
export async function rebuildStore(
  context: Context,
  recipe: Recipe,
  restored?: RebuildOptions['restored'],
): Promise<number> {
  const store = await context.store();
  const { total } = await onlyRow<{ total: number }>(store, 'SELECT count() AS total FROM current_revisions');
  const pool = createAnalysisPool(context.settings.threads);
  context.onClose(pool.close);
  const done = { articles: 0, words: 0 };
  const onProgress = (articles: number, words: number): void => {
    done.articles += articles;
    done.words += words;
  };
  const rejected = await withProgress(
    () => ({ ...done, fraction: total && Math.min(done.articles / total, 1) }),
    () =>
      rebuild(store, { recipe: { ...recipe, version: ANALYSIS_VERSION }, analyse: pool.analyse, restored, onProgress }),
  );
  for (const letter of rejected) context.tally.reject(letter);
  return done.articles;
}
