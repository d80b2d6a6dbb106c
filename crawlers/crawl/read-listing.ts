import { messageOf } from '../../schemas/errors.ts';
import { canonicalUrl } from '../address.ts';
import { discover } from '../discovery/discover.ts';
import type { Listing } from '../discovery/listing.ts';
import { GUESSED_PAGES, pageAfter } from '../discovery/paging.ts';
import { MAX_SITEMAP_BYTES } from '../discovery/sitemap.ts';
import { asFailure, FetchFailure } from '../fetching/failure.ts';
import type { FetchedPage } from '../fetching/fetcher.ts';
import { newRecord, type PageRecord } from '../state/pages.ts';
import type { Pass } from './pass.ts';

/** An archive with fewer articles than this on its one page has no second one. */
const FULL_PAGE = 5;

export interface Read {
  page: FetchedPage;
  /** Absent when the page is unchanged. */
  listing?: Listing;
}

export interface NextPage {
  url: string;
  /** The query that was guessed to reach it, or empty. */
  pages: string;
  inHand?: Read;
}

export async function readListing(pass: Pass, record: PageRecord): Promise<Read | FetchFailure> {
  const { fetcher, findSite } = pass.around;
  // A walk needs the links of each page on its way, changed or not.
  const isOnTheWay = record.role === 'page' && record.state !== 'done';
  const validators = pass.options.full || isOnTheWay ? undefined : record;
  const page = await fetcher
    .get(record.url, { source: pass.source.url, validators, maxBytes: MAX_SITEMAP_BYTES })
    .catch(asFailure);
  pass.touch(record);
  if (page instanceof FetchFailure) return page;
  pass.succeed();
  pass.ledger.totals.listings++;
  if (!page.changed) return { page };
  try {
    const listing = await discover(page, findSite(page.url));
    pass.countMisses(page.url, listing.missedRules);
    return { page, listing };
  } catch (error) {
    return new FetchFailure('unreadable', 'later', messageOf(error));
  }
}

/** The listing's next page. An archive that links to none is tried once with the usual queries. */
export async function findNextPage(
  pass: Pass,
  record: PageRecord,
  listing: Listing,
  url: string,
): Promise<NextPage | undefined> {
  if (listing.next) return { url: listing.next, pages: '' };
  if (record.pages) return { url: pageAfter(url, record.pages), pages: record.pages };
  const own = new Set(listing.articles.filter(({ doubtful }) => !doubtful).map((link) => canonicalUrl(link.url)));
  const isFirstReading = record.state !== 'done' || pass.options.full;
  if (listing.kind !== 'archive' || record.role !== 'archive' || !isFirstReading || own.size < FULL_PAGE)
    return undefined;
  for (const pages of GUESSED_PAGES) {
    const guess = pageAfter(url, pages);
    const read = await readListing(pass, newRecord(pass.source.url, 'page', guess));
    if (read instanceof FetchFailure || read.listing?.kind !== 'archive') continue;
    const hasOthers = read.listing.articles.some((link) => !link.doubtful && !own.has(canonicalUrl(link.url)));
    if (hasOthers) return { url: guess, pages, inHand: read };
  }
  return undefined;
}
