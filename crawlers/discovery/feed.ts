import { parseFeed } from 'feedsmith';
import { parseDate } from '../../schemas/dates.ts';
import { GiveUpError, messageOf } from '../../schemas/errors.ts';
import { cleanUrl, webAddress } from '../address.ts';
import { articleLink, type Listing, listing } from './listing.ts';

interface Entry {
  link?: string;
  title?: string;
  date?: string;
  modified?: string;
  authors?: (string | undefined)[];
}

type Link = { href?: string; rel?: string };

function linkOf(links: Link[] | undefined, relation: string): string | undefined {
  return links?.find(({ rel = 'alternate' }) => rel === relation)?.href;
}

function entriesOf(text: string): { entries?: Entry[]; next?: string } {
  const { format, feed } = parseFeed(text);
  switch (format) {
    case 'rss':
      return {
        next: linkOf(feed.atom?.links, 'next'),
        entries: feed.items?.map((item) => ({
          link:
            item.feedburner?.origLink ?? item.link ?? (item.guid?.isPermaLink === false ? undefined : item.guid?.value),
          title: item.title,
          date: item.pubDate ?? item.dc?.dates?.[0],
          authors: item.dc?.creators ?? item.authors?.map(({ name }) => name),
        })),
      };
    case 'atom':
      return {
        next: linkOf(feed.links, 'next'),
        entries: feed.entries?.map((entry) => ({
          link: linkOf(entry.links, 'alternate'),
          title: entry.title?.value,
          date: entry.published,
          modified: entry.updated,
          authors: entry.authors?.map(({ name }) => name),
        })),
      };
    case 'rdf':
      return {
        entries: feed.items?.map(({ link, title, dc }) => ({
          link,
          title,
          date: dc?.dates?.[0],
          authors: dc?.creators,
        })),
      };
    case 'json':
      return {
        next: feed.next_url,
        entries: feed.items?.map((item) => ({
          link: item.url,
          title: item.title,
          date: item.date_published,
          authors: item.authors?.map(({ name }) => name),
        })),
      };
  }
}

/** Reads RSS, Atom, RDF or JSON Feed. */
export function readFeed(text: string, url: string): Listing {
  let parsed: ReturnType<typeof entriesOf>;
  try {
    parsed = entriesOf(text);
  } catch (error) {
    throw new GiveUpError(`the feed cannot be read: ${messageOf(error)}`);
  }
  const { entries = [], next } = parsed;
  // A name on every entry alike is as often the paper's as an author's.
  const namesAuthors = new Set(entries.map(({ authors }) => String(authors))).size > 1;
  const articles = entries.flatMap(({ link, title = '', date = '', modified = '', authors = [] }) => {
    const address = link ? webAddress(link, url) : undefined;
    if (!address) return [];
    return articleLink(cleanUrl(address.href), {
      title,
      publishedAt: parseDate(date) ?? '',
      modifiedAt: parseDate(modified) ?? '',
      authors: namesAuthors ? authors.filter((name) => name !== undefined) : [],
    });
  });
  return listing('feed', { articles, next: next && webAddress(next, url)?.href });
}
