import type { Log } from '../../infra/log.ts';
import type { CrawlSettings, Source } from '../../schemas/settings/crawl.ts';
import { siteOf } from '../address.ts';
import type { ArticleLink } from '../discovery/listing.ts';
import type { FetchFailure } from '../fetching/failure.ts';
import type { Fetcher } from '../fetching/fetcher.ts';
import type { SiteFinder } from '../sites.ts';
import type { PageRecord } from '../state/pages.ts';
import { filterKey, mayPass } from './filter.ts';
import type { Ledger } from './ledger.ts';

const MINUTE = 60_000;
const DAY = 1440 * MINUTE;
/** After this many failures in a row the site is taken to be down. */
const PATIENCE = 5;

/** The pass cannot go on. What it has read is kept, and the next one starts from there. */
export class SourceFailure extends Error {}

export interface PassOptions {
  /** Stop after this many new articles. */
  limit?: number;
  /** Read every listing to its end, and try skipped pages again. */
  full?: boolean;
  /** A scheduled pass lets failed pages wait their turn, and leaves old work to the next pass after this long. */
  budgetMs?: number;
  /** Ends the pass early once it is true. */
  isWithdrawn?: () => boolean;
  /** Makes it a dry run: it is told of each article in place of a fetch, and nothing is written. */
  onLink?: (link: ArticleLink) => void | Promise<void>;
  /** A page failed for now, and stays pending. */
  onFailure?: (url: string, reason: string) => void;
}

export interface Surroundings {
  settings: CrawlSettings;
  fetcher: Fetcher;
  findSite: SiteFinder;
  log: Log;
  onSelectorMiss?: (event: { site: string; rule: string }) => void;
}

/** What the walk over listings and the harvest of articles share during one pass over one source. */
export class Pass {
  readonly startedAt = Date.now();
  readonly source: Source;
  readonly options: PassOptions;
  readonly ledger: Ledger;
  readonly around: Surroundings;
  /** The error that the pass ends with, though it went on after it. */
  lastFailure = '';
  #failuresInARow = 0;
  #deadline = 0;

  constructor(source: Source, options: PassOptions, ledger: Ledger, around: Surroundings) {
    this.source = source;
    this.options = options;
    this.ledger = ledger;
    this.around = around;
    this.restartClock();
  }

  restartClock(): void {
    this.#deadline = Date.now() + (this.options.budgetMs ?? Infinity);
  }

  get isOutOfTime(): boolean {
    return Date.now() > this.#deadline;
  }

  get isAtLimit(): boolean {
    return this.options.limit !== undefined && this.ledger.taken >= this.options.limit;
  }

  get isOver(): boolean {
    return this.isAtLimit || (this.options.isWithdrawn?.() ?? false);
  }

  /** Records up to this time are due. A pass that the user starts tries everything. */
  get dueBy(): number {
    return this.options.budgetMs === undefined ? Number.MAX_SAFE_INTEGER : Date.now();
  }

  /** Whether a record is to be read now. One that the filter rules out is put on hold. */
  admits(record: PageRecord): boolean {
    if (record.checkedAt > this.startedAt || record.dueAt > this.dueBy) return false;
    if (record.state === 'held' && record.reason === filterKey(this.source)) return false;
    if (mayPass(this.source, record)) return true;
    this.hold(record);
    return false;
  }

  hold(record: PageRecord): void {
    this.ledger.note(record, { state: 'held', reason: filterKey(this.source), dueAt: 0 });
    if (record.role === 'article') this.ledger.totals.held++;
  }

  skip(record: PageRecord, reason: string): void {
    // A columnist's archive may come back.
    const dueAt = record.role === 'archive' ? Date.now() + DAY : 0;
    this.ledger.note(record, { state: 'skipped', reason, dueAt });
    const { skipped } = this.ledger.totals;
    skipped[reason] = (skipped[reason] ?? 0) + 1;
    this.around.log.debug(`Skipped ${record.url}: ${reason}`);
  }

  /** Marks the record as looked at in this pass, whatever comes of it. */
  touch(record: PageRecord): void {
    record.checkedAt = Math.max(Date.now(), this.startedAt + 1);
  }

  succeed(): void {
    this.#failuresInARow = 0;
  }

  /** A page that may come later is never given up, but waits four times as long after each failure, up to a week. */
  fail(record: PageRecord, { remedy, message }: FetchFailure): void {
    if (remedy === 'skip') {
      this.skip(record, message);
      return;
    }
    const dueAt = Date.now() + Math.min(MINUTE * 4 ** record.attempts, 7 * DAY);
    // Pages that have failed before say nothing of the site, and must not keep the rest of the backlog waiting.
    if (record.attempts === 0) this.#failuresInARow++;
    this.ledger.note(record, { state: 'pending', reason: message, dueAt, attempts: record.attempts + 1 });
    this.ledger.countFailure();
    this.lastFailure = `${record.url}: ${message}`;
    this.options.onFailure?.(record.url, message);
    if (this.#failuresInARow >= PATIENCE) throw new SourceFailure(`${PATIENCE} pages in a row failed: ${message}`);
  }

  countMisses(url: string, rules: string[]): void {
    for (const rule of rules) {
      this.ledger.countMiss(rule);
      this.around.onSelectorMiss?.({ site: siteOf(url), rule });
    }
  }
}
