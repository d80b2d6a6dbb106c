import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { GiveUpError, messageOf } from '../../schemas/errors.ts';
import type { SiteDefinition } from '../../schemas/settings/crawl.ts';
import { decodePage, parsePage } from '../extraction/page.ts';
import { isGzip } from '../files/gzip.ts';
import { readHtmlListing } from './html.ts';
import type { Listing } from './listing.ts';
import { MAX_SITEMAP_BYTES, readSitemap } from './sitemap.ts';

interface Download {
  url: string;
  contentType: string;
  body: Buffer;
}

async function unzipped(body: Buffer): Promise<Buffer> {
  if (!isGzip(body)) return body;
  try {
    return await promisify(gunzip)(body, { maxOutputLength: MAX_SITEMAP_BYTES });
  } catch (error) {
    const cause = error instanceof RangeError ? `it holds more than ${MAX_SITEMAP_BYTES} bytes` : messageOf(error);
    throw new GiveUpError(`the gzip file cannot be read: ${cause}`);
  }
}

/** The name of the first element, without a prefix. Sites label feeds and sitemaps with any content type. */
function rootName(body: Buffer): string {
  const head = decodePage(body.subarray(0, 4096)).replace(/<!--.*?-->/gs, '');
  return /<(?:\w+:)?([a-z]+)/i.exec(head)?.[1].toLowerCase() ?? '';
}

/** Finds what a page, feed or sitemap leads to. Throws GiveUpError for one that is damaged or past a limit. */
export async function discover({ url, contentType, body: sent }: Download, site?: SiteDefinition): Promise<Listing> {
  const body = await unzipped(sent);
  const xml = (): string => decodePage(body, contentType).trimStart();
  const root = rootName(body);
  if (root === 'urlset' || root === 'sitemapindex') return readSitemap(xml(), url, root === 'sitemapindex');
  if (['rss', 'feed', 'rdf'].includes(root) || contentType.includes('json')) {
    const { readFeed } = await import('./feed.ts');
    return readFeed(xml(), url);
  }
  return readHtmlListing(parsePage(body, { contentType }), url, site);
}
