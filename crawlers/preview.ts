import type { Article } from '../schemas/article.ts';
import { GiveUpError } from '../schemas/errors.ts';
import type { CrawlSettings } from '../schemas/settings/crawl.ts';
import { discover } from './discovery/discover.ts';
import { fullArchiveUrl } from './discovery/html.ts';
import type { Listing } from './discovery/listing.ts';
import { MAX_SITEMAP_BYTES } from './discovery/sitemap.ts';
import { extractArticle, NOT_AN_ARTICLE, toArticle } from './extraction/article.ts';
import { parsePage } from './extraction/page.ts';
import { FetchFailure } from './fetching/failure.ts';
import { Fetcher } from './fetching/fetcher.ts';
import { createSiteFinder } from './sites.ts';

interface Preview {
  listing: Listing;
  /** The host of the site definition that applies, or empty. */
  definition: string;
  /** The first article that the listing leads to, or why there is none. */
  sample: Article | string;
  missedRules: string[];
}

/** Reads a source's first page and first article as a crawl would, and stores nothing. */
export async function previewSource(source: string, settings: CrawlSettings): Promise<Preview> {
  const findSite = createSiteFinder(settings.sites);
  const fetcher = new Fetcher({ settings, signal: new AbortController().signal });
  const missedRules: string[] = [];
  let current = source;

  async function read(url: string): Promise<Listing> {
    current = url;
    const page = await fetcher.get(url, { source, maxBytes: MAX_SITEMAP_BYTES });
    const listing = await discover(page, findSite(page.url));
    missedRules.push(...listing.missedRules);
    return listing;
  }

  async function sampleOf(listing: Listing): Promise<Article | string> {
    const inner = listing.articles.length > 0 ? undefined : (listing.columnists[0] ?? listing.parts[0]);
    const [link] = (inner ? await read(inner.url) : listing).articles;
    if (!link) return 'no articles were found there';
    current = link.url;
    const { url, body, contentType } = await fetcher.get(link.url, { source });
    const extraction = extractArticle(parsePage(body, { contentType }), { url, rules: findSite(url) });
    if (extraction.kind !== 'article') return `${url}: ${NOT_AN_ARTICLE[extraction.reason]}`;
    missedRules.push(...extraction.missedRules);
    return toArticle(extraction);
  }

  try {
    const listing = await read(fullArchiveUrl(source, findSite(source)));
    return { listing, definition: findSite(source)?.host ?? '', sample: await sampleOf(listing), missedRules };
  } catch (error) {
    throw error instanceof FetchFailure ? new GiveUpError(`${current}: ${error.message}`) : error;
  } finally {
    await fetcher.close();
  }
}
