import type { SiteDefinition } from '../../schemas/settings/crawl.ts';
import { canonicalUrl, webAddress } from '../address.ts';
import { extractArticle } from '../extraction/article.ts';
import type { Page } from '../extraction/page.ts';
import { type Anchor, anchorsOf, cardFinder, selectAnchors, textOf } from './anchors.ts';
import { candidatesOf, linksOf, ownColumns } from './archive.ts';
import { articleLink, type Listing, listing } from './listing.ts';
import { ownerOf, statesPublication } from './owner.ts';
import { nextPage, numberedPages, pageAfter } from './paging.ts';
import {
  authorSegmentIndex,
  isAuthorsSegment,
  isFiledUnder,
  isRosterAddress,
  looksLikeArticle,
  pagingOf,
  segmentsOf,
  subjectKey,
} from './paths.ts';
import { readRoster } from './roster.ts';

/** The address of an author's full archive on a site that keeps it apart from the author's page. */
export function fullArchiveUrl(url: string, site: SiteDefinition | undefined): string {
  const address = new URL(url);
  const [section, author, ...rest] = segmentsOf(address);
  const isAuthorsPage = author && rest.length === 0 && isAuthorsSegment(section) && !isRosterAddress(address);
  return site?.archive && isAuthorsPage
    ? new URL(site.archive.replace('{author}', encodeURIComponent(author)), url).href
    : url;
}

function isRoster({ $ }: Page, url: URL): boolean {
  const [heading = ''] = $('h1').slice(0, 1).toArray().map(textOf);
  return isRosterAddress(url) || (!segmentsOf(url).some(isAuthorsSegment) && isAuthorsSegment(heading));
}

function advertisedFeed({ $ }: Page, url: URL): Listing['parts'] {
  const href = $('link[rel~="alternate"][href]:is([type*="rss"], [type*="atom"])').attr('href');
  const feed = href === undefined ? undefined : webAddress(href, url.href);
  return feed ? [{ url: feed.href, modifiedAt: '' }] : [];
}

/** Leaves out the links to this list itself: its other pages, and the same path sorted or filtered another way. */
function leadingOut(anchors: Anchor[], url: URL, next: string | undefined): Anchor[] {
  const own = new Set([url.href, pagingOf(url).base.href, next ?? ''].map(canonicalUrl));
  for (const { anchor } of numberedPages(anchors, url)) own.add(anchor.address);
  // At `/` or `/index.php`, the query chooses the page.
  const isScript = url.pathname === '/' || /\.\w+$/.test(url.pathname);
  return anchors.filter((anchor) => !own.has(anchor.address) && (isScript || anchor.url.pathname !== url.pathname));
}

/** A link that the selector names is taken at its word. Within a box that it names, the generic rules choose. */
function selectedArticles(page: Page, anchors: Anchor[], candidates: Anchor[], selector: string): Anchor[] {
  const named = new Set(page.$.root().find(selector).toArray());
  const direct = anchors.filter(({ element }) => named.has(element));
  const selected = direct.length > 0 ? direct : selectAnchors(page, candidates, selector);
  return selected.some(({ inFrame }) => !inFrame) ? selected.filter(({ inFrame }) => !inFrame) : selected;
}

/** Whether the address is that of one article. Unless it states a time of publication, a page with a pager is a list. */
function isSingleArticle(page: Page, url: URL, anchors: Anchor[], site: SiteDefinition | undefined): boolean {
  const key = subjectKey(url);
  const isFiled = (anchor: Anchor): boolean => isFiledUnder(anchor.url, key) && subjectKey(anchor.url) !== key;
  const columns = new Set(anchors.filter(isFiled).map(({ address }) => address));
  if (columns.size > 1 || url.pathname + url.search === '/') return false;

  const hasMarks = looksLikeArticle(url) || authorSegmentIndex(url) >= 0;
  if (!statesPublication(page) && (!hasMarks || numberedPages(anchors, url).length > 0)) return false;
  return extractArticle(page, { url: url.href, rules: site }).kind === 'article';
}

/** Reads a page that the user named, or that a roster or a pager led to. */
export function readHtmlListing(page: Page, pageUrl: string, site: SiteDefinition | undefined): Listing {
  const url = new URL(pageUrl);
  const all = anchorsOf(page, pageUrl);
  const linkedNext = nextPage(page, all, url);
  const anchors = leadingOut(all, url, linkedNext);
  if (isRoster(page, url)) {
    const { columnists, articles } = readRoster(anchors);
    const archives = columnists.map(({ name, url }) => ({ name, url: fullArchiveUrl(url, site) }));
    if (archives.length + articles.length > 0)
      return listing('roster', { columnists: archives, articles, next: linkedNext });
  }

  const owner = ownerOf(page, url, site);
  if (owner === '' && isSingleArticle(page, url, all, site))
    return listing('article', { articles: [articleLink(pageUrl)] });

  const isArchive = owner !== '' || segmentsOf(url).some(isAuthorsSegment);
  const authors = owner === '' ? [] : [owner];
  const candidates = candidatesOf(anchors, url);
  const selected = site?.links && isArchive ? selectedArticles(page, anchors, candidates, site.links) : [];
  const cardOf = cardFinder([...candidates, ...selected]);
  let articles = linksOf(selected, cardOf, { authors });
  if (!isArchive)
    articles = linksOf(
      candidates.filter(({ inFrame }) => !inFrame),
      cardOf,
    );
  else if (selected.length === 0) articles = ownColumns(page, candidates, url, authors);

  const selectedNext = site?.next ? selectAnchors(page, all, site.next)[0]?.url.href : undefined;
  // A selector has missed only where the generic rules find what it should have: a last page has no next one.
  const missedRules = [
    ...(site?.links && isArchive && selected.length === 0 && articles.length > 0 ? ['links'] : []),
    ...(site?.next && !selectedNext && linkedNext ? ['next'] : []),
  ];
  return listing(isArchive ? 'archive' : 'section', {
    articles,
    parts: articles.length === 0 && !isArchive ? advertisedFeed(page, url) : [],
    next: selectedNext ?? linkedNext ?? (site?.pages && isArchive ? pageAfter(pageUrl, site.pages) : undefined),
    missedRules,
  });
}
