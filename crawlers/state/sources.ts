import type { Store } from '../../infra/clickhouse/store.ts';
import type { CrawlSettings, Source } from '../../schemas/settings/crawl.ts';
import { cleanUrl, siteOf } from '../address.ts';

type Origin = 'command' | 'settings';

export function configuredSources({ sources }: CrawlSettings): Source[] {
  return sources.map((source) => ({ ...source, url: cleanUrl(source.url) }));
}

/** The sources that were added by command, or that the service last had in its settings. */
export async function storedSources(store: Store, origin: Origin): Promise<Source[]> {
  const rows = await store.rows<{ url: string; options: string }>(
    'SELECT url, options FROM crawl_sources FINAL WHERE origin = {origin:String} AND NOT removed ORDER BY url',
    { origin },
  );
  return rows.map(({ url, options }) => ({ url, ...JSON.parse(options) }));
}

/** Adding a source again replaces its options. */
export async function addSources(store: Store, sources: Source[], origin: Origin = 'command'): Promise<void> {
  const rows = sources.map(({ url, ...options }) => ({
    url,
    origin,
    options: JSON.stringify(options),
    removed: false,
  }));
  if (rows.length > 0) await store.insert('crawl_sources', rows);
}

/** Stops crawling them. Their articles stay, and so does the record of what was fetched. */
export async function removeSources(store: Store, urls: string[], origin: Origin = 'command'): Promise<void> {
  const rows = urls.map((url) => ({ url, origin, options: '{}', removed: true }));
  if (rows.length > 0) await store.insert('crawl_sources', rows);
}

/** Copies the sources of the settings into the store, where `source_health` can see them. */
export async function mirrorSources(store: Store, sources: Source[]): Promise<void> {
  const dropped = (await storedSources(store, 'settings')).filter(
    ({ url }) => !sources.some((source) => source.url === url),
  );
  await removeSources(
    store,
    dropped.map(({ url }) => url),
    'settings',
  );
  await addSources(store, sources, 'settings');
}

/** What a source has done since its totals were last written. */
export interface Progress {
  articles: number;
  failures: number;
  /** Selector misses by rule. */
  misses: Record<string, number>;
  /** Set at the end of a pass; empty if it went well. */
  error?: string;
}

export function recordProgress(
  store: Store,
  source: string,
  { articles, failures, misses, error }: Progress,
): Promise<void> {
  const now = Date.now();
  const row = {
    source,
    site: siteOf(source),
    crawled_at: now,
    succeeded_at: error === '' || articles > 0 ? now : 0,
    article_at: articles > 0 ? now : 0,
    outcome: error === undefined && articles === 0 ? [0, ''] : [now, error ?? ''],
    articles,
    failures,
    misses,
  };
  return store.insert('crawl_totals', [row]);
}

/** When the source's last pass ended, in milliseconds, or 0. */
export async function lastCrawledAt(store: Store, source: string): Promise<number> {
  const [{ at }] = await store.rows<{ at: number }>(
    'SELECT max(crawled_at) AS at FROM crawl_totals WHERE source = {source:String}',
    { source },
  );
  return at;
}
