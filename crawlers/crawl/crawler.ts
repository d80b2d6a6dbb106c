import { setMaxListeners } from 'node:events';
import type { Store } from '../../infra/clickhouse/store.ts';
import type { Log } from '../../infra/log.ts';
import type { Intake } from '../../schemas/article.ts';
import type { Source } from '../../schemas/settings/crawl.ts';
import { Fetcher, type FetcherOptions } from '../fetching/fetcher.ts';
import { createSiteFinder } from '../sites.ts';
import { Ledger, type LedgerOptions, type PassTotals } from './ledger.ts';
import { PageSpool } from './page-spool.ts';
import { Pass, type PassOptions, SourceFailure, type Surroundings } from './pass.ts';
import { Walk } from './walk.ts';

/** Passes that find nothing write the source's health no more often than this. */
const IDLE_REPORT_MS = 60_000;

export interface CrawlerOptions extends FetcherOptions, Pick<Surroundings, 'onSelectorMiss'> {
  store: Store;
  /** A dry run has none. */
  intake: Intake | undefined;
  log: Log;
  /** Where fetched pages wait until they are stored. Without it, a kill costs their requests again. */
  dataFolder?: string;
}

export interface PassResult extends PassTotals {
  source: string;
  /** Why the source could not be crawled, or empty. */
  error: string;
}

/** Runs passes over sources, side by side, under one set of manners. */
export class Crawler {
  readonly #options: CrawlerOptions;
  readonly #around: Surroundings;
  readonly #shared: LedgerOptions;
  readonly #lastPasses = new Map<string, Ledger>();
  readonly #lastReports = new Map<string, { at: number; error: string }>();

  constructor(options: CrawlerOptions) {
    const { store, intake, settings, log, signal, dataFolder, onSelectorMiss } = options;
    // Every source waits on the one signal.
    setMaxListeners(0, signal);
    this.#options = options;
    this.#shared = { store, intake, claims: new Map(), spool: dataFolder ? new PageSpool(dataFolder) : undefined };
    this.#around = {
      settings,
      log,
      onSelectorMiss,
      findSite: createSiteFinder(settings.sites),
      fetcher: new Fetcher(options),
    };
  }

  /** What goes wrong on the site is in the result. Only a fault of the store or the intake throws. */
  async crawl(source: Source, options: PassOptions = {}): Promise<PassResult> {
    const { signal } = this.#options;
    const ledger = new Ledger(source.url, this.#shared);
    this.#lastPasses.set(source.url, ledger);
    const pass = new Pass(source, options, ledger, this.#around);
    try {
      const error = await this.#walk(pass);
      await ledger.write();
      if (!signal.aborted) await this.#report(pass, error || pass.lastFailure);
      return { source: source.url, ...ledger.totals, error };
    } finally {
      ledger.discard();
    }
  }

  /** New articles in each source's latest pass, for a progress line. */
  get articlesTaken(): number {
    return [...this.#lastPasses.values()].reduce((sum, { taken }) => sum + taken, 0);
  }

  close(): Promise<void> {
    return this.#around.fetcher.close();
  }

  async #walk(pass: Pass): Promise<string> {
    try {
      await new Walk(pass, this.#options.store).run();
    } catch (error) {
      if (error instanceof SourceFailure) return error.message;
      if (!(this.#options.signal.aborted && (error as Error).name === 'AbortError')) throw error;
    }
    return '';
  }

  async #report({ source, ledger, options, startedAt }: Pass, error: string): Promise<void> {
    const last = this.#lastReports.get(source.url);
    const { articles, failed, selectorMisses } = ledger.totals;
    const isIdle = articles + failed + selectorMisses === 0 && last?.error === error;
    if (isIdle && Date.now() - last.at < IDLE_REPORT_MS) return;
    await ledger.report({ error, scheduledAt: options.budgetMs === undefined ? 0 : startedAt });
    this.#lastReports.set(source.url, { at: Date.now(), error });
  }
}
