import { onlyRow, type Store } from '../../infra/clickhouse/store.ts';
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
  await store.insert('crawl_sources', rows);
}

/** Stops crawling them. Their articles stay, and so does the record of what was fetched. */
export async function removeSources(store: Store, urls: string[], origin: Origin = 'command'): Promise<void> {
  const rows = urls.map((url) => ({ url, origin, options: '{}', removed: true }));
  await store.insert('crawl_sources', rows);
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
}

export interface PassEnding {
  /** Empty if the pass went well. */
  error: string;
  /** When the pass began, or 0 if the user started it. */
  scheduledAt: number;
}

export function recordProgress(store: Store, source: string, progress: Progress, ending?: PassEnding): Promise<void> {
  const now = Date.now();
  const hasArticles = progress.articles > 0;
  const row = {
    source,
    site: siteOf(source),
    crawled_at: now,
    succeeded_at: ending?.error === '' || hasArticles ? now : 0,
    article_at: hasArticles ? now : 0,
    scheduled_at: ending?.scheduledAt ?? 0,
    outcome: ending || hasArticles ? [now, ending?.error ?? ''] : [0, ''],
    ...progress,
  };
  return store.insert('crawl_totals', [row]);
}

/** When the last scheduled pass that came to its end began, in milliseconds, or 0. */
export async function lastScheduledAt(store: Store, source: string): Promise<number> {
  const { at } = await onlyRow<{ at: number }>(
    store,
    'SELECT max(scheduled_at) AS at FROM crawl_totals WHERE source = {source:String}',
    { source },
  );
  return at;
}
