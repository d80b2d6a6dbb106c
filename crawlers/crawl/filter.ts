import type { Source } from '../../schemas/settings/crawl.ts';
import type { ArticleLink } from '../discovery/listing.ts';
import { isSameName } from '../names.ts';

type Facts = Pick<ArticleLink, 'publishedAt' | 'modifiedAt' | 'authors'>;

/** Names a source's filter, so that what one filter held back is looked at again under another. */
export function filterKey({ since, until, authors }: Source): string {
  return JSON.stringify({ since, until, authors });
}

/** Whether what is known so far leaves room for an article that the source wants. */
export function mayPass({ since, until, authors }: Source, facts: Facts): boolean {
  const day = facts.publishedAt.slice(0, 10);
  const latestDay = day || facts.modifiedAt.slice(0, 10);
  if (since && latestDay && latestDay < since) return false;
  if (until && day > until) return false;
  if (authors.length === 0 || facts.authors.length === 0) return true;
  return authors.some((wanted) => facts.authors.some((name) => isSameName(wanted, name)));
}

/** The last word, once the page is read: a period leaves out undated articles, and a name unsigned ones. */
export function passes(source: Source, facts: Facts): boolean {
  if ((source.since || source.until) && facts.publishedAt === '') return false;
  return (source.authors.length === 0 || facts.authors.length > 0) && mayPass(source, facts);
}
