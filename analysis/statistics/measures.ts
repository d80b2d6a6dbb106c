import type { Store } from '../../infra/clickhouse/store.ts';
import type { Selection } from '../../schemas/selection.ts';
import type { Freshness } from '../answer-cache.ts';
import { writeCache } from '../answer-cache.ts';
import type { StandIns } from './views.ts';
import { withinSelection } from './views.ts';

/**
 * Keeps the measures of the selected articles that have none yet, so that `article_measures` need not read their text
 * again. Returns what to query that view with: for an exact answer, stand-ins that pass over the kept measures.
 */
export async function measureArticles(store: Store, selection: Selection, freshness?: Freshness): Promise<StandIns> {
  if (freshness === 'exact')
    return {
      article_measures_cache: 'SELECT * FROM article_measures_cache LIMIT 0',
      article_measures: 'SELECT * FROM unmeasured_articles',
    };
  const { sql, parameters } = withinSelection('SELECT * FROM unmeasured_articles', selection);
  await writeCache(store.command(`INSERT INTO article_measures_cache ${sql}`, parameters));
  return {};
}
