import type { SiteDefinition } from '../../schemas/settings/crawl.ts';
import { canonicalUrl, webAddress } from '../address.ts';
import { extractArticle } from '../extraction/article.ts';
import type { Page } from '../extraction/page.ts';
import { type Anchor, anchorsOf, selectAnchors, textOf } from './anchors.ts';
import { candidatesOf, linksOf, ownColumns, ownerOf } from './archive.ts';
import { articleLink, type Listing, listing } from './listing.ts';
import { nextPage, numberedPages, pageAfter } from './paging.ts';
import { isAuthorsSegment, isRosterAddress, looksLikeArticle, pagingOf, segmentsOf } from './paths.ts';
import { readRoster } from './roster.ts';

/** The address of an author's full archive on a site that keeps it apart from the author's page. */
export function fullArchiveUrl(url: string, site: SiteDefinition | undefined): string {
  const address = new URL(url);
  const [section, author, ...rest] = segmentsOf(address);
  if (!site?.archive || !author || rest.length > 0 || !isAuthorsSegment(section) || isRosterAddress(address))
    return url;
  return new URL(site.archive.replace('{author}', encodeURIComponent(author)), url).href;
}

function isRoster({ $ }: Page, url: URL): boolean {
  const [heading] = $('h1').toArray().map(textOf);
  return isRosterAddress(url) || (!segmentsOf(url).some(isAuthorsSegment) && isAuthorsSegment(heading ?? ''));
}

function advertisedFeed({ $ }: Page, url: URL): Listing['parts'] {
  const href = $('link[rel~="alternate"][href]:is([type*="rss"], [type*="atom"])').attr('href');
  const feed = href === undefined ? undefined : webAddress(href, url.href);
  return feed ? [{ url: feed.href, modifiedAt: '' }] : [];
}

/** Reads a page that the user named, or that a roster or a pager led to. */
export function readHtmlListing(page: Page, pageUrl: string, site: SiteDefinition | undefined): Listing {
  const url = new URL(pageUrl);
  const all = anchorsOf(page, pageUrl);
  const linkedNext = nextPage(page, all, url);
  const ofThisList = new Set([pageUrl, pagingOf(url).base.href, linkedNext ?? ''].map(canonicalUrl));
  for (const { anchor } of numberedPages(all, url)) ofThisList.add(anchor.address);
  const anchors = all.filter((anchor) => !ofThisList.has(anchor.address) && !isOtherView(anchor, url));

  if (isRoster(page, url)) {
    const { columnists, articles } = readRoster(anchors);
    const archives = columnists.map(({ name, url }) => ({ name, url: fullArchiveUrl(url, site) }));
    if (archives.length + articles.length > 0)
      return listing('roster', { columnists: archives, articles, next: linkedNext });
  }

  const owner = ownerOf(page, url);
  const isSingleArticle =
    owner === '' && looksLikeArticle(url) && !isRosterAddress(url) && numberedPages(all, url).length === 0;
  if (isSingleArticle && extractArticle(page, { url: pageUrl, rules: site }).kind === 'article') {
    return listing('article', { articles: [articleLink(pageUrl)] });
  }

  const isArchive = owner !== '' || segmentsOf(url).some(isAuthorsSegment);
  const authors = owner === '' ? [] : [owner];
  const candidates = candidatesOf(anchors, url);
  const selected = site?.links ? selectAnchors(page, candidates, site.links) : [];
  const generic = (): Listing['articles'] =>
    isArchive ? ownColumns(page, candidates, url, authors) : linksOf(candidates.filter(({ inFrame }) => !inFrame));
  const articles = selected.length > 0 ? linksOf(selected, { authors }) : generic();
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

/** The same list sorted or filtered another way. `/?p=412` is an article where the path chooses nothing. */
function isOtherView({ url }: Anchor, pageUrl: URL): boolean {
  return url.pathname === pageUrl.pathname && !/\/$|\.\w+$/.test(url.pathname.replace(/(?<=.)\/$/, ''));
}
