import type { Store } from '../../infra/clickhouse/store.ts';
import type { Article, Intake, Reading, Rejection } from '../../schemas/article.ts';
import type { FetchedPage } from '../fetching/fetcher.ts';
import { type PageRecord, recordsWith, writeRecords } from '../state/pages.ts';
import { type PassEnding, type Progress, recordProgress } from '../state/sources.ts';
import { type Arrival, settleIdentities } from './identity.ts';
import type { PageSpool } from './page-spool.ts';

/** A batch is written at this many pages or this age. */
const BATCH_PAGES = 200;
const BATCH_MS = 5000;

/** What a pass came to, in pages. */
export interface PassTotals {
  listings: number;
  articles: number;
  edits: number;
  aliases: number;
  /** Left out by a filter. */
  held: number;
  /** By reason. */
  skipped: Record<string, number>;
  /** Left for another pass. */
  failed: number;
  selectorMisses: number;
}

export interface Known {
  own?: PageRecord;
  /** Whether another source has stored it. */
  elsewhere: boolean;
}

/** What the passes of one process share. */
export interface LedgerOptions {
  store: Store;
  intake: Intake | undefined;
  claims: Map<string, Ledger>;
  spool: PageSpool | undefined;
}

/**
 * Gathers a pass's articles and records, and writes them a batch at a time. Articles go first, so a page is never on
 * record as crawled before its article is durable. Without an intake nothing is written.
 */
export class Ledger {
  readonly totals: PassTotals = {
    listings: 0,
    articles: 0,
    edits: 0,
    aliases: 0,
    held: 0,
    skipped: {},
    failed: 0,
    selectorMisses: 0,
  };
  readonly #store: Store;
  readonly #intake: Intake | undefined;
  readonly #source: string;
  readonly #claims: Map<string, Ledger>;
  readonly #spool: PageSpool | undefined;
  readonly #records = new Map<string, PageRecord>();
  #arrivals: Arrival[] = [];
  #rejections: Rejection[] = [];
  #progress: Progress = { articles: 0, failures: 0, misses: {} };
  #writtenAt = Date.now();

  constructor(source: string, { store, intake, claims, spool }: LedgerOptions) {
    this.#source = source;
    this.#store = store;
    this.#intake = intake;
    this.#claims = claims;
    this.#spool = spool;
  }

  async lookUp(addresses: string[]): Promise<(address: string) => Known> {
    const own = new Map<string, PageRecord>();
    const elsewhere = new Set<string>();
    for (const record of await recordsWith(this.#store, 'address', addresses)) {
      if (record.source === this.#source) own.set(record.address, record);
      else if (record.articleId !== '') elsewhere.add(record.address);
    }
    return (address) => ({ own: this.#records.get(address) ?? own.get(address), elsewhere: elsewhere.has(address) });
  }

  /** Reserves an address until the batch is written, so that two sources do not fetch it side by side. */
  claim(address: string): boolean {
    if (this.#claims.has(address)) return false;
    this.#claims.set(address, this);
    return true;
  }

  /** Fetches a claimed page, and holds it safe from a kill until the batch is written. */
  fetchOnce(address: string, fetch: () => Promise<FetchedPage>): Promise<FetchedPage> {
    return this.#spool?.pageAt(address, fetch) ?? fetch();
  }

  note(record: PageRecord, changes: Partial<PageRecord> = {}): void {
    this.#records.set(record.address, Object.assign(record, changes));
  }

  deliver(record: PageRecord, article: Article): void {
    this.note(record);
    this.#arrivals.push({ record, article });
  }

  reject(rejection: Rejection): void {
    this.#rejections.push(rejection);
    this.#progress.failures++;
  }

  countFailure(): void {
    this.totals.failed++;
    this.#progress.failures++;
  }

  countMiss(rule: string): void {
    this.totals.selectorMisses++;
    this.#progress.misses[rule] = (this.#progress.misses[rule] ?? 0) + 1;
  }

  /** New articles so far, counting those of the open batch that may yet prove to be aliases. */
  get taken(): number {
    return this.totals.articles + this.#arrivals.filter(({ record }) => record.articleId === '').length;
  }

  async writeIfDue(): Promise<void> {
    const isFull = this.#arrivals.length + this.#rejections.length >= BATCH_PAGES;
    if (isFull || Date.now() - this.#writtenAt >= BATCH_MS) await this.write();
  }

  async write(): Promise<void> {
    if (!this.#intake || this.#records.size === 0) return;
    const isEdit = new Set(this.#arrivals.filter(({ record }) => record.articleId !== ''));
    const changed = await settleIdentities(this.#store, this.#arrivals);
    const readings: Reading[] = changed.map(({ article }) => ({ kind: 'article', article, origin: article.url }));
    readings.push(...this.#rejections);
    if (readings.length > 0) await this.#intake.submit(readings, 'crawl');
    await writeRecords(this.#store, [...this.#records.values()]);
    await this.#spool?.release(this.#claimed());

    const edits = changed.filter((arrival) => isEdit.has(arrival)).length;
    this.totals.edits += edits;
    this.totals.articles += changed.length - edits;
    this.totals.aliases += this.#arrivals.filter(({ record }) => record.state === 'alias').length;
    this.#progress.articles += changed.length - edits;
    this.discard();
    if (readings.length > 0) await this.report();
  }

  /** Adds to the source's health. */
  async report(ending?: PassEnding): Promise<void> {
    if (this.#intake) await recordProgress(this.#store, this.#source, this.#progress, ending);
    this.#progress = { articles: 0, failures: 0, misses: {} };
  }

  /** Forgets the open batch. What it held is still pending on record, or will be found again. */
  discard(): void {
    for (const address of this.#claimed()) this.#claims.delete(address);
    this.#records.clear();
    this.#arrivals = [];
    this.#rejections = [];
    this.#writtenAt = Date.now();
  }

  #claimed(): string[] {
    return [...this.#claims].filter(([, ledger]) => ledger === this).map(([address]) => address);
  }
}
