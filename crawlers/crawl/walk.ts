import type { Store } from '../../infra/clickhouse/store.ts';
import { canonicalUrl } from '../address.ts';
import { fullArchiveUrl } from '../discovery/html.ts';
import { type ArticleLink, articleLink, type Listing } from '../discovery/listing.ts';
import { isByMonth } from '../discovery/paging.ts';
import { FetchFailure } from '../fetching/failure.ts';
import { backlog, dueRechecks, newRecord, openListings, type PageRecord } from '../state/pages.ts';
import { filterKey } from './filter.ts';
import {
  boundOnLaterPages,
  isWaiting,
  type LookUp,
  noteArchives,
  noteArticles,
  noteParts,
  noteRead,
  noteUnchanged,
} from './frontier.ts';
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

interface Task {
  record: PageRecord;
  /** The articles of the page before. A site that has run out of pages often repeats one. */
  previous?: Set<string>;
  emptyMonths?: number;
  inHand?: Read;
}

/** By address, in the order found. An entry is left empty once read, so that no listing is read twice. */
type Queue = Map<string, Task | undefined>;

/**
 * One pass over a source. First come the source and the first page of each archive, where new articles appear; then,
 * while time lasts, looks for edits, articles left from earlier passes, and deeper pages. Every link is on record as
 * pending before the listing that holds it is on record as read, so a pass may end anywhere and lose nothing.
 */
export class Walk {
  readonly #pass: Pass;
  readonly #store: Store;

  readonly #first: Queue = new Map();
  readonly #deeper: Queue = new Map();
  #current = this.#first;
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
    this.#first.set(start.address, undefined);
    await this.#visitSource({ ...(onRecord ?? start), url: start.url });

    for (const record of open) if (record.role === 'archive') this.#enqueue({ record }, this.#first);
    await this.#drain(this.#first, () => pass.isOver);
    // These come after the archives, which know whose columns they are.
    await this.#takeLinks(this.#shownOnRoster);

    pass.restartClock();
    if (!pass.options.onLink && !pass.isOver) {
      for (const record of await dueRechecks(this.#store, source.url, RECHECKS_A_PASS)) await recheck(pass, record);
    }
    await this.#takeBacklog();
    for (const record of open)
      if (record.role !== 'archive' && record.dueAt <= pass.dueBy) this.#enqueue({ record }, this.#deeper);
    await this.#drain(this.#deeper, () => pass.isOver || pass.isOutOfTime);
  }

  #isQueued(address: string): boolean {
    return this.#first.has(address) || this.#deeper.has(address);
  }

  #enqueue(task: Task, queue: Queue): void {
    if (!this.#isQueued(task.record.address)) queue.set(task.record.address, task);
  }

  async #drain(queue: Queue, mustStop: () => boolean): Promise<void> {
    const pass = this.#pass;
    this.#current = queue;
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
    if (!listing) return noteUnchanged(pass, record);
    const next = await findNextPage(pass, record, listing, page.url);
    const urls = [...listing.articles, ...listing.columnists, ...listing.parts, ...(next ? [next] : [])];
    const lookUp = await pass.ledger.lookUp(urls.map(({ url }) => canonicalUrl(url)));
    if (listing.columnists.length > 0) this.#takeRoster(listing, lookUp);
    // What changes in an index after its first reading is news, and does not wait behind the backlog.
    const partsQueue = record.state === 'done' ? this.#current : this.#deeper;
    for (const part of noteParts(pass, record, listing, lookUp)) this.#enqueue({ record: part }, partsQueue);
    const links = listing.columnists.length > 0 ? [] : listing.articles;
    const articles = noteArticles(pass, links, lookUp);
    const certain = new Set(links.filter(({ doubtful }) => !doubtful).map(({ url }) => canonicalUrl(url)));
    const fresh = articles.filter(({ address }) => certain.has(address) && !task.previous?.has(address));
    const following = next && this.#follow(task, next, fresh, lookUp);

    // An index may stay the same while its parts change.
    const { etag, lastModified } = listing.parts.length > 0 ? { etag: '', lastModified: '' } : page;
    const mayGrow = !next && fresh.length > 0 && record.modifiedAt === '';
    // What looks like the end may be an error page sent with status 200.
    const isBlank = links.length === 0 && !following && task.emptyMonths !== MAX_EMPTY_MONTHS;
    noteRead(pass, record, record.role === 'page' && (mayGrow || isBlank));
    pass.ledger.note(record, { etag, lastModified, pages: next?.pages ?? '' });
    if (following) this.#enqueue({ ...following, previous: certain }, this.#deeper);
    await this.#harvestAll(articles);
    if (following) pass.ledger.note(following.record, { modifiedAt: boundOnLaterPages(fresh) });
  }

  #takeRoster(listing: Listing, lookUp: LookUp): void {
    const pass = this.#pass;
    for (const archive of noteArchives(pass, listing, lookUp)) this.#enqueue({ record: archive }, this.#current);
    // A roster does not say whose its columns are, so under an author filter each would be fetched to find out.
    if (pass.source.authors.length > 0) return;
    noteArticles(pass, listing.articles, lookUp);
    this.#shownOnRoster.push(...listing.articles);
  }

  /** Notes the next page as pending if this one brought news, or if the next has never been seen. */
  #follow({ record, emptyMonths = 0 }: Task, next: NextPage, fresh: PageRecord[], lookUp: LookUp): Task | undefined {
    const { source, options, ledger, around, startedAt } = this.#pass;
    const address = canonicalUrl(next.url);
    const { own } = lookUp(address);
    if (this.#isQueued(address) || (own && own.role !== 'page') || record.depth >= MAX_PAGES) return undefined;
    const horizon = record.role === 'page' && isWaiting(record) ? record.horizon : startedAt;
    const hasNews = options.full || !own || fresh.some(({ foundAt }) => foundAt >= horizon);
    const mayBeEmpty = isByMonth(around.findSite(next.url)?.pages) && emptyMonths < MAX_EMPTY_MONTHS;
    if (!(fresh.length > 0 ? hasNews : mayBeEmpty)) return undefined;

    const following = own ?? newRecord(source.url, 'page', next.url);
    ledger.note(following, {
      state: 'pending',
      dueAt: 0,
      // An interrupted walk may have had further to go than this one.
      horizon: own && isWaiting(own) ? Math.min(own.horizon, horizon) : horizon,
      depth: record.depth + 1,
      authors: record.authors,
      pages: next.pages,
    });
    return { record: following, emptyMonths: fresh.length > 0 ? 0 : emptyMonths + 1, inHand: next.inHand };
  }

  async #takeLinks(links: ArticleLink[], inHand?: Read['page']): Promise<void> {
    const lookUp = await this.#pass.ledger.lookUp(links.map(({ url }) => canonicalUrl(url)));
    await this.#harvestAll(noteArticles(this.#pass, links, lookUp), inHand);
  }

  async #harvestAll(records: PageRecord[], inHand?: Read['page']): Promise<void> {
    const pass = this.#pass;
    for (const [index, record] of records.filter(isWaiting).entries()) {
      if (pass.isOver || (index >= ARTICLES_AT_ONCE && pass.isOutOfTime)) return;
      await harvest(pass, record, inHand);
    }
  }

  async #takeBacklog(): Promise<void> {
    const pass = this.#pass;
    for await (const records of backlog(this.#store, pass.source.url, filterKey(pass.source), pass.dueBy)) {
      // By their addresses alone, since the open batch may know more of them than the store does.
      await this.#takeLinks(records.map(({ url, doubtful }) => articleLink(url, { doubtful })));
      if (pass.isOver || pass.isOutOfTime) return;
    }
  }
}
