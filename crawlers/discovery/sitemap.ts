import { Parser } from 'htmlparser2';
import { parseDate } from '../../schemas/dates.ts';
import { GiveUpError } from '../../schemas/errors.ts';
import { cleanUrl, webAddress } from '../address.ts';
import { articleLink, type Listing, listing } from './listing.ts';
import { mayBeArticle } from './paths.ts';

/** The limit of sitemaps.org, after decompression. */
export const MAX_SITEMAP_BYTES = 50 * 1024 * 1024;
/** A news sitemap is five elements deep. */
const MAX_DEPTH = 32;

type Entry = Record<string, string | undefined>;

/** The text of each `url` or `sitemap` element's fields, by their paths without prefixes: `loc`, `news/title`. */
function entriesOf(xml: string): Entry[] {
  const entries: Entry[] = [];
  const path: string[] = [];
  const handler = {
    onopentagname(name: string): void {
      path.push(name.slice(name.indexOf(':') + 1));
      if (path.length > MAX_DEPTH) throw new GiveUpError(`the sitemap is nested more than ${MAX_DEPTH} elements deep`);
      if (path.length === 2) entries.push({});
    },
    ontext(text: string): void {
      if (path.length < 3) return;
      const entry = entries[entries.length - 1];
      const field = path.slice(2).join('/');
      entry[field] = (entry[field] ?? '') + text;
    },
    onclosetag(): void {
      path.pop();
    },
  };
  new Parser(handler, { xmlMode: true }).end(xml);
  return entries;
}

/** Reads a sitemap, a news sitemap or an index of them, newest first. */
export function readSitemap(xml: string, url: string, isIndex: boolean): Listing {
  const links = entriesOf(xml)
    .flatMap((entry) => {
      const address = entry.loc ? webAddress(entry.loc, url) : undefined;
      if (!address || !(isIndex || mayBeArticle(address))) return [];
      return articleLink(cleanUrl(address.href), {
        title: entry['news/title']?.trim() ?? '',
        publishedAt: parseDate(entry['news/publication_date']?.trim() ?? '') ?? '',
        modifiedAt: parseDate(entry.lastmod?.trim() ?? '') ?? '',
      });
    })
    .sort((first, second) =>
      (second.publishedAt || second.modifiedAt).localeCompare(first.publishedAt || first.modifiedAt),
    );
  return isIndex ? listing('sitemap index', { parts: links }) : listing('sitemap', { articles: links });
}
