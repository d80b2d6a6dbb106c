/** An article that a listing points to, with what the listing says of it. Unknown strings are empty. */
export interface ArticleLink {
  url: string;
  title: string;
  /** ISO 8601. */
  publishedAt: string;
  /** A time that the article is no newer than: a sitemap's `lastmod`. */
  modifiedAt: string;
  authors: string[];
  /** It stood outside the archive's main list, so it is kept only if its byline names the archive's author. */
  doubtful: boolean;
}

export interface Columnist {
  name: string;
  /** The address of the archive. */
  url: string;
}

/** What a page, feed or sitemap leads to. */
export interface Listing {
  kind: 'archive' | 'roster' | 'section' | 'feed' | 'sitemap' | 'sitemap index' | 'article';
  articles: ArticleLink[];
  columnists: Columnist[];
  /** Sitemaps of an index, or the feed of a page that lists nothing itself. */
  parts: { url: string; modifiedAt: string }[];
  next?: string;
  /** The site's selectors that found nothing on this page. */
  missedRules: string[];
}

export function articleLink(url: string, known: Partial<ArticleLink> = {}): ArticleLink {
  return { url, title: '', publishedAt: '', modifiedAt: '', authors: [], doubtful: false, ...known };
}

export function listing(kind: Listing['kind'], found: Partial<Listing>): Listing {
  return { kind, articles: [], columnists: [], parts: [], missedRules: [], ...found };
}
