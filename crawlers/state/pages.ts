import { inParts } from '../../infra/clickhouse/list-parts.ts';
import type { Store } from '../../infra/clickhouse/store.ts';
import { canonicalUrl } from '../address.ts';
import { type ArticleLink, articleLink } from '../discovery/listing.ts';
import type { Validators } from '../fetching/fetcher.ts';

/** What one source knows of one address. Times are in milliseconds, and 0 is never. */
export interface PageRecord extends ArticleLink, Validators {
  /** The canonical form of `url`. */
  address: string;
  source: string;
  /** An `archive` is read on every pass, its later `page`s while they bring news, and a `part` when its index says so. */
  role: 'article' | 'archive' | 'page' | 'part';
  /** A filter `held` it back, another source made it `known`, or it was `skipped` for good. */
  state: 'pending' | 'held' | 'done' | 'alias' | 'known' | 'skipped';
  /** Why it failed or was skipped, or the filter that held it. */
  reason: string;
  articleId: string;
  textHash: string;
  contentHash: string;
  foundAt: number;
  checkedAt: number;
  /** When to try again after a failure, or to look again for changes. */
  dueAt: number;
  /** Failures in a row, or looks for edits so far. */
  attempts: number;
  /** The start of the pass that began this walk through an archive. The walk ends at links found before it. */
  horizon: number;
  /** The number of listings between the archive or source and this one. */
  depth: number;
  /** The query that was found to page this archive, where it has no links to its pages. */
  pages: string;
}

export function newRecord(
  source: string,
  role: PageRecord['role'],
  url: string,
  known: Partial<PageRecord> = {},
): PageRecord {
  return {
    ...articleLink(url),
    address: canonicalUrl(url),
    source,
    role,
    state: 'pending',
    reason: '',
    articleId: '',
    textHash: '',
    contentHash: '',
    etag: '',
    lastModified: '',
    foundAt: Date.now(),
    checkedAt: 0,
    dueAt: 0,
    attempts: 0,
    horizon: 0,
    depth: 0,
    pages: '',
    ...known,
  };
}

const COLUMNS = (Object.keys(newRecord('', 'article', '')) as (keyof PageRecord)[]).map((field) => ({
  field,
  column: field.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`),
}));
const SELECT = `SELECT ${COLUMNS.map(({ field, column }) => `${column} AS ${field}`).join(', ')} FROM crawl_pages FINAL`;
const WAITING = `(state = 'pending' OR state = 'held' AND reason != {filter:String})`;
const BACKLOG_ROWS = 1000;

/** Every source's records with one of these values. */
export function recordsWith(
  store: Store,
  column: 'address' | 'article_id' | 'text_hash',
  values: string[],
): Promise<PageRecord[]> {
  return inParts(values, (part) => store.rows(`${SELECT} WHERE ${column} IN {part:Array(String)}`, { part }));
}

/** A source's archives and unfinished listings, those that have waited longest first. */
export function openListings(store: Store, source: string, filter: string): Promise<PageRecord[]> {
  return store.rows(
    `${SELECT} WHERE source = {source:String} AND role != 'article' AND (role = 'archive' OR due_at > 0 OR ${WAITING})
     ORDER BY checked_at, found_at, modified_at DESC, address`,
    { source, filter },
  );
}

export function dueRechecks(store: Store, source: string, limit: number): Promise<PageRecord[]> {
  return store.rows(
    `${SELECT} WHERE source = {source:String} AND role = 'article' AND state = 'done' AND due_at BETWEEN 1 AND {now:UInt64}
     ORDER BY due_at LIMIT {limit:UInt32}`,
    { source, limit, now: Date.now() },
  );
}

/** A source's articles that still wait, newest first, read a thousand at a time. */
export async function* backlog(
  store: Store,
  source: string,
  filter: string,
  dueBy: number,
): AsyncIterable<PageRecord[]> {
  let after = { date: '~', address: '' };
  for (;;) {
    const records = await store.rows<PageRecord>(
      `${SELECT} WHERE source = {source:String} AND role = 'article' AND ${WAITING} AND due_at <= {dueBy:UInt64}
         AND (published_at, address) < ({date:String}, {address:String})
       ORDER BY published_at DESC, address DESC LIMIT ${BACKLOG_ROWS}`,
      { source, filter, dueBy, ...after },
    );
    const last = records.at(-1);
    if (last) after = { date: last.publishedAt, address: last.address };
    yield records;
    if (records.length < BACKLOG_ROWS) return;
  }
}

export function writeRecords(store: Store, records: PageRecord[]): Promise<void> {
  const rows = records.map((record) => Object.fromEntries(COLUMNS.map(({ field, column }) => [column, record[field]])));
  return store.insert('crawl_pages', rows);
}
