import type { Article } from '../../schemas/article.ts';
import { findDate } from '../../schemas/dates.ts';
import { canonicalUrl, siteOf } from '../address.ts';
import type { Page } from './page.ts';

/** A site definition's CSS selectors. Each overrides the generic rule, which stands in when it matches nothing. */
export interface ExtractionRules {
  title?: string;
  author?: string;
  date?: string;
  body?: string;
  remove?: string;
}

export const NOT_AN_ARTICLE = {
  consent: 'the page only asks for consent to cookies',
  paywall: 'the article is behind a paywall',
  'not found': 'the page says that the article was not found',
  listing: 'the page is a list of links, not an article',
  empty: 'the page holds no article text',
} as const;

export interface ExtractedArticle extends Omit<Article, 'id' | 'source'> {
  kind: 'article';
  /** The site's selectors that found nothing on this page. */
  missedRules: (keyof ExtractionRules)[];
}

export type Extraction = ExtractedArticle | { kind: 'not-an-article'; reason: keyof typeof NOT_AN_ARTICLE };

export interface ExtractOptions {
  /** Where the page came from, or empty if that is not known. */
  url: string;
  rules?: ExtractionRules;
  /** The IANA zone of a time that names none. */
  zone?: string;
}

/** Finds the article on a page. The document is only read, never changed. */
export function extractArticle({ $ }: Page, { url, zone }: ExtractOptions): Extraction {
  const text = $('p')
    .toArray()
    .map((paragraph) => $(paragraph).text().trim())
    .join('\n');
  if (text === '') return { kind: 'not-an-article', reason: 'empty' };
  return {
    kind: 'article',
    title: $('h1').first().text().trim(),
    authors: $('.yazar, .author')
      .first()
      .toArray()
      .map((byline) => $(byline).text().trim()),
    publishedAt: findDate($('.tarih, time').first().text(), { zone })?.iso ?? null,
    updatedAt: null,
    text,
    url,
    category: '',
    missedRules: [],
  };
}

/** The article under its canonical address. Without an address its id is empty. */
export function toArticle({ text, authors, title, publishedAt, updatedAt, url, category }: ExtractedArticle): Article {
  return { id: canonicalUrl(url), text, authors, title, publishedAt, updatedAt, url, source: siteOf(url), category };
}
