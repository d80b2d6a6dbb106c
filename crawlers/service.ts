import { isDeepStrictEqual } from 'node:util';
import { createRetry, pauseFor } from '../infra/retry.ts';
import type { Intake } from '../schemas/article.ts';
import { messageOf } from '../schemas/errors.ts';
import type { Source } from '../schemas/settings/crawl.ts';
import { Crawler, type CrawlerOptions } from './crawl/crawler.ts';
import { configuredSources, lastScheduledAt, mirrorSources, storedSources } from './state/sources.ts';

/** How soon `derlem sources add` and `remove` take effect. */
const SOURCES_POLL_MS = 2000;
/** The wait after a fault of the store or the intake. It doubles, up to the source's own interval. */
const FIRST_WAIT_MS = 2000;
/** However short a source's interval, a pass has this long for its backlog. */
const SHORTEST_BUDGET_MS = 10_000;

export interface ServiceOptions extends CrawlerOptions {
  intake: Intake;
}

/**
 * Crawls each source on its own schedule until the signal aborts, and resolves once what was fetched is written.
 * It outlasts outages of the store and the intake.
 */
export async function crawlContinuously(options: ServiceOptions): Promise<void> {
  const { store, settings, log, signal } = options;
  const crawler = new Crawler(options);
  const retry = createRetry({ log, signal });
  const configured = configuredSources(settings);
  const loops = new Map<string, Promise<void>>();
  let sources = new Map<string, Source>();

  /** A source whose options have changed is due at once. */
  async function keepCrawling(url: string): Promise<void> {
    let countedFrom = await retry('read the crawl state', () => lastScheduledAt(store, url));
    let crawled = sources.get(url);
    let faults = 0;
    for (let source = sources.get(url); source && !signal.aborted; source = sources.get(url)) {
      const every = source.every ?? settings.every;
      const wait = countedFrom + (faults > 0 ? Math.min(FIRST_WAIT_MS * 2 ** (faults - 1), every) : every) - Date.now();
      if (wait > 0 && isDeepStrictEqual(source, crawled)) {
        await pauseFor(Math.min(wait, SOURCES_POLL_MS), signal);
        continue;
      }
      crawled = source;
      const startedAt = Date.now();
      const succeeded = await crawlOnce(source, Math.max(every, SHORTEST_BUDGET_MS));
      faults = succeeded ? 0 : faults + 1;
      countedFrom = succeeded ? startedAt : Date.now();
    }
  }

  async function crawlOnce(source: Source, budgetMs: number): Promise<boolean> {
    const onFailure = (url: string, reason: string): void => log.warn(`${url}: ${reason}; it will be tried again`);
    const isWithdrawn = (): boolean => !isDeepStrictEqual(sources.get(source.url), source);
    try {
      const { articles, edits, error } = await crawler.crawl(source, { budgetMs, onFailure, isWithdrawn });
      if (error) log.warn(`Could not crawl ${source.url}: ${error}`);
      if (articles + edits > 0) log.info(`Crawled ${source.url}: ${articles} new, ${edits} edited`);
      return true;
    } catch (error) {
      if (!signal.aborted) log.warn(`Could not store the crawl of ${source.url}, trying again: ${messageOf(error)}`);
      return false;
    }
  }

  try {
    await retry('record the sources', () => mirrorSources(store, configured));
    while (!signal.aborted) {
      const added = await retry('read the sources', () => storedSources(store, 'command'));
      sources = new Map([...added, ...configured].map((source) => [source.url, source]));
      for (const url of sources.keys()) {
        if (loops.has(url)) continue;
        const loop = keepCrawling(url).catch((error) => log.debug(`Stopped crawling ${url}: ${messageOf(error)}`));
        loops.set(
          url,
          loop.finally(() => loops.delete(url)),
        );
      }
      await pauseFor(SOURCES_POLL_MS, signal);
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    sources = new Map();
    await Promise.all(loops.values());
    await crawler.close();
  }
}
