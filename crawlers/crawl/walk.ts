import type { Store } from '../../infra/clickhouse/store.ts';
import { canonicalUrl } from '../address.ts';
import { fullArchiveUrl } from '../discovery/html.ts';
import { type ArticleLink, articleLink } from '../discovery/listing.ts';
import { isByMonth } from '../discovery/paging.ts';
import { FetchFailure } from '../fetching/failure.ts';
import { backlog, dueRechecks, newRecord, openListings, type PageRecord } from '../state/pages.ts';
import { filterKey } from './filter.ts';
import { boundOnLaterPages, isWaiting, type LookUp, noteArchives, noteArticles, noteParts } from './frontier.ts';
import { harvest, recheck } from './harvest.ts';
import { type Pass, SourceFailure } from './pass.ts';
import { findNextPage, type NextPage, type Read, readListing } from './read-listing.ts';

/** Fifty years of daily columns, two to a page, fit. */
const MAX_PAGES = 10_000;
/** An archive walked by month ends after this many without a column. */
const MAX_EMPTY_MONTHS = 24;
const RECHECKS_A_PASS = 50;
/** This many of a listing's new articles are fetched even when the pass is out of time. */
const ARTICLES_AT_ONCE = 50;
/** How often the last page of an archive that may grow at its end is read. */
const LAST_PAGE_MS = 6 * 3_600_000;

interface Task {
  record: PageRecord;
  /** The articles of the page before. A site that has run out of pages often repeats one. */
  previous?: Set<string>;
  emptyMonths?: number;
  inHand?: Read;
}

/**
 * One pass over a source. First come the source and the first page of each archive, where new articles appear; then,
 * while time lasts, looks for edits, articles left from earlier passes, and deeper pages. Every link is on record as
 * pending before the listing that holds it is on record as read, so a pass may end anywhere and lose nothing.
 */
export class Walk {
  readonly #pass: Pass;
  readonly #store: Store;
  /** By address, in the order found. An entry is left empty once read, so that no listing is read twice. */
  readonly #archives = new Map<string, Task | undefined>();
  readonly #deeper = new Map<string, Task | undefined>();
  readonly #shownOnRoster: ArticleLink[] = [];

  constructor(pass: Pass, store: Store) {
    this.#pass = pass;
    this.#store = store;
  }

  async run(): Promise<void> {
    const pass = this.#pass;
    const { source, around } = pass;
    const open = await openListings(this.#store, source.url, filterKey(source));
    const start = newRecord(source.url, 'archive', fullArchiveUrl(source.url, around.findSite(source.url)));
    const onRecord = open.find(({ address }) => address === start.address);
    this.#archives.set(start.address, undefined);
    await this.#visitSource({ ...(onRecord ?? start), url: start.url });

    for (const record of open) if (record.role === 'archive') this.#enqueue({ record });
    await this.#drain(this.#archives, () => pass.isAtLimit);
    // These come after the archives, which know whose columns they are.
    await this.#takeLinks(this.#shownOnRoster);

    pass.restartClock();
    if (!pass.options.onLink) {
      for (const record of await dueRechecks(this.#store, source.url, RECHECKS_A_PASS)) await recheck(pass, record);
    }
    await this.#takeBacklog();
    for (const record of open) if (record.role !== 'archive') this.#enqueue({ record });
    await this.#drain(this.#deeper, () => pass.isAtLimit || pass.isOutOfTime);
  }

  #enqueue(task: Task): void {
    const { address, role } = task.record;
    if (this.#archives.has(address) || this.#deeper.has(address)) return;
    (role === 'archive' ? this.#archives : this.#deeper).set(address, task);
  }

  async #drain(queue: Map<string, Task | undefined>, mustStop: () => boolean): Promise<void> {
    const pass = this.#pass;
    for (const [address, task] of queue) {
      if (mustStop()) return;
      queue.set(address, undefined);
      if (!task || !pass.admits(task.record)) continue;
      const read = task.inHand ?? (await readListing(pass, task.record));
      if (read instanceof FetchFailure) pass.fail(task.record, read);
      else await this.#take(task, read);
      await pass.ledger.writeIfDue();
    }
  }

  async #visitSource(record: PageRecord): Promise<void> {
    const read = await readListing(this.#pass, record);
    if (read instanceof FetchFailure) throw new SourceFailure(read.message);
    const { listing, page } = read;
    if (listing?.kind === 'article') return this.#takeLinks(listing.articles, page);
    const isEmpty = listing && listing.articles.length + listing.columnists.length + listing.parts.length === 0;
    const mayBeEmpty = listing?.kind === 'feed' || isByMonth(this.#pass.around.findSite(page.url)?.pages);
    if (isEmpty && !mayBeEmpty) {
      throw new SourceFailure(
        "no articles were found there; name the site's feed or sitemap, or give it a `links` selector",
      );
    }
    await this.#take({ record }, read);
  }

  async #take(task: Task, { page, listing }: Read): Promise<void> {
    const pass = this.#pass;
    const { record } = task;
    const horizon = record.role === 'page' && isWaiting(record) ? record.horizon : pass.startedAt;
    const isFirstReading = record.state !== 'done';
    const read = { state: 'done', reason: '', attempts: 0, dueAt: 0 } as const;
    if (!listing) {
      // An unchanged first page leaves nothing to write.
      if (record.role !== 'archive' || isFirstReading)
        pass.ledger.note(record, {
          ...read,
          dueAt: record.state === 'done' && record.dueAt ? Date.now() + LAST_PAGE_MS : 0,
        });
      return;
    }
    const next = await findNextPage(pass, record, listing, page.url);
    const urls = [...listing.articles, ...listing.columnists, ...listing.parts, ...(next ? [next] : [])];
    const lookUp = await pass.ledger.lookUp(urls.map(({ url }) => canonicalUrl(url)));

    const isRoster = listing.columnists.length > 0;
    // A roster does not say whose its columns are, so under an author filter each would be fetched to find out.
    const links = isRoster && pass.source.authors.length > 0 ? [] : listing.articles;
    const articles = noteArticles(pass, links, lookUp);
    for (const archive of noteArchives(pass, listing, lookUp)) this.#enqueue({ record: archive });
    for (const part of noteParts(pass, record, listing, lookUp)) this.#enqueue({ record: part });
    const certain = new Set(links.filter(({ doubtful }) => !doubtful).map(({ url }) => canonicalUrl(url)));
    const fresh = articles.filter(({ address }) => certain.has(address) && !task.previous?.has(address));
    const following = next && this.#follow(task, next, { fresh, horizon, isRoster, lookUp });
    if (following) following.previous = certain;
    // An index may stay the same while its parts change.
    const { etag, lastModified } = listing.parts.length > 0 ? { etag: '', lastModified: '' } : page;
    const mayGrow = record.role === 'page' && !next && fresh.length > 0 && boundOnLaterPages(fresh) === '';
    pass.ledger.note(record, {
      ...read,
      etag,
      lastModified,
      dueAt: mayGrow ? Date.now() + LAST_PAGE_MS : 0,
      pages: next?.pages ?? '',
    });

    if (isRoster) for (const link of links) this.#shownOnRoster.push(link);
    else await this.#harvestAll(articles);
    if (following) pass.ledger.note(following.record, { modifiedAt: boundOnLaterPages(fresh) });
  }

  /** Queues the next page if this one brought news, or if the next has never been seen. */
  #follow(
    task: Task,
    next: NextPage,
    { fresh, horizon, isRoster, lookUp }: { fresh: PageRecord[]; horizon: number; isRoster: boolean; lookUp: LookUp },
  ): Task | undefined {
    const { source, options, ledger, around } = this.#pass;
    const { record } = task;
    const address = canonicalUrl(next.url);
    const { own } = lookUp(address);
    if (record.depth >= MAX_PAGES || this.#archives.has(address) || this.#deeper.has(address)) return undefined;
    const emptyMonths = fresh.length > 0 ? 0 : (task.emptyMonths ?? 0) + 1;
    const hasNews = options.full || !own || fresh.some(({ foundAt }) => foundAt >= horizon);
    const mayBeEmpty = isRoster || (isByMonth(around.findSite(next.url)?.pages) && emptyMonths <= MAX_EMPTY_MONTHS);
    if (!(fresh.length > 0 ? hasNews || isRoster : mayBeEmpty)) return undefined;

    // The later pages of a roster are read on every pass, like its first.
    const following = own ?? newRecord(source.url, isRoster ? 'archive' : 'page', next.url);
    // An interrupted walk may have had further to go than this one.
    const earliest = own && isWaiting(own) ? Math.min(own.horizon, horizon) : horizon;
    const { authors, depth } = record;
    ledger.note(following, {
      state: 'pending',
      dueAt: 0,
      horizon: earliest,
      depth: depth + 1,
      authors,
      pages: next.pages,
    });
    const queued = { record: following, emptyMonths, inHand: next.inHand };
    this.#enqueue(queued);
    return queued;
  }

  async #takeLinks(links: ArticleLink[], inHand?: Read['page']): Promise<void> {
    const lookUp = await this.#pass.ledger.lookUp(links.map(({ url }) => canonicalUrl(url)));
    await this.#harvestAll(noteArticles(this.#pass, links, lookUp), inHand);
  }

  async #harvestAll(records: PageRecord[], inHand?: Read['page']): Promise<void> {
    const pass = this.#pass;
    for (const [index, record] of records.filter(isWaiting).entries()) {
      if (pass.isAtLimit || (index >= ARTICLES_AT_ONCE && pass.isOutOfTime)) return;
      await harvest(pass, record, inHand);
    }
  }

  async #takeBacklog(): Promise<void> {
    const pass = this.#pass;
    for await (const records of backlog(this.#store, pass.source.url, filterKey(pass.source), pass.dueBy)) {
      // By their addresses alone, since the open batch may know more of them than the store does.
      await this.#takeLinks(records.map(({ url, doubtful }) => articleLink(url, { doubtful })));
      if (pass.isAtLimit || pass.isOutOfTime) return;
    }
  }
}
