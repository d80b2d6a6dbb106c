import { canonicalUrl } from '../address.ts';
import type { ArticleLink, Listing } from '../discovery/listing.ts';
import { newRecord, type PageRecord } from '../state/pages.ts';
import type { Known } from './ledger.ts';
import type { Pass } from './pass.ts';

const DAY = 24 * 3_600_000;
const LAST_PAGE_MS = DAY / 4;
/** An index of indexes of sitemaps is as deep as sites go. */
const MAX_PART_DEPTH = 4;

export type LookUp = (address: string) => Known;

export function isWaiting({ state }: PageRecord): boolean {
  return state === 'pending' || state === 'held';
}

/** The record of each link, which is noted as pending if it is new to this source. */
export function noteArticles({ ledger, source, options }: Pass, links: ArticleLink[], lookUp: LookUp): PageRecord[] {
  const records = new Map<string, PageRecord>();
  for (const link of links) {
    const address = canonicalUrl(link.url);
    if (records.has(address)) continue;
    const { own, elsewhere } = lookUp(address);
    if (own && own.role !== 'article') continue;
    const record = own ?? newRecord(source.url, 'article', link.url, link);
    records.set(address, record);
    // One archive's sidebar is another's main list.
    const isNowCertain = record.doubtful && !link.doubtful && record.articleId === '';
    if (!own) ledger.note(record);
    else if (isNowCertain) ledger.note(record, { ...link, state: 'pending', checkedAt: 0 });
    else if (options.full && record.state === 'skipped') ledger.note(record, { state: 'pending' });
    else if (record.checkedAt === 0 && isWaiting(record) && link.authors.length > 0 && !link.doubtful)
      ledger.note(record, link);
    if (elsewhere && isWaiting(record)) ledger.note(record, { state: 'known', dueAt: 0 });
  }
  return [...records.values()];
}

/**
 * A roster's archives, and its next page if this one named anybody new. They stay on record and are read on every
 * pass, since many rosters show only who wrote today.
 */
export function noteArchives({ ledger, source }: Pass, { columnists, next }: Listing, lookUp: LookUp): PageRecord[] {
  const isNew = (url: string): boolean => lookUp(canonicalUrl(url)).own?.role !== 'archive';
  const nextPage = next && columnists.some(({ url }) => isNew(url)) ? [{ name: '', url: next }] : [];
  return [...columnists, ...nextPage]
    .filter(({ url }) => isNew(url))
    .map(({ name, url }) => {
      const record = newRecord(source.url, 'archive', url, { authors: name ? [name] : [] });
      ledger.note(record);
      return record;
    });
}

/** `lookAgain` marks a last page that may yet have more on it, as in an archive that lists its newest articles last. */
export function noteRead({ ledger }: Pass, record: PageRecord, lookAgain: boolean): void {
  ledger.note(record, { state: 'done', reason: '', attempts: 0, dueAt: lookAgain ? Date.now() + LAST_PAGE_MS : 0 });
}

export function noteUnchanged(pass: Pass, record: PageRecord): void {
  // An unchanged first page, which is what most passes find, leaves nothing to write.
  if (record.role !== 'archive' || record.state !== 'done') noteRead(pass, record, record.role === 'page');
}

/** The parts of an index that may have changed. Undated ones grow at either end, and the rest are read once a day. */
export function noteParts(
  { ledger, source, options }: Pass,
  index: PageRecord,
  { parts }: Listing,
  lookUp: LookUp,
): PageRecord[] {
  if (index.depth >= MAX_PART_DEPTH) return [];
  return parts.flatMap(({ url, modifiedAt }, position) => {
    const { own } = lookUp(canonicalUrl(url));
    // One that has never been read keeps its place in the line.
    if (own && (own.role !== 'part' || (own.state === 'pending' && own.checkedAt === 0))) return [];
    const isAtEnd = position < 2 || position >= parts.length - 2;
    const isStale = own !== undefined && own.checkedAt < Date.now() - DAY;
    // A bare day says nothing of a second change on that day.
    const isUnsure =
      own !== undefined && (modifiedAt === '' ? isAtEnd || isStale : own.checkedAt < Date.parse(modifiedAt) + DAY);
    if (own && own.modifiedAt === modifiedAt && !isUnsure && !options.full) return [];
    const record = own ?? newRecord(source.url, 'part', url, { depth: index.depth + 1 });
    ledger.note(record, { state: 'pending', modifiedAt });
    return record;
  });
}

/**
 * A time that the pages after this one are no newer than, if its dates run from new to old; otherwise empty.
 * The first is left out of the test, since it may be pinned there.
 */
export function boundOnLaterPages(articles: PageRecord[]): string {
  const dates = articles.map(({ publishedAt }) => publishedAt).filter(Boolean);
  const rest = dates.length > 2 ? dates.slice(1) : dates;
  const descends =
    rest.length >= 2 &&
    rest[0] > rest[rest.length - 1] &&
    rest.every((date, index) => index === 0 || date <= rest[index - 1]);
  return descends ? rest[rest.length - 1] : '';
}
