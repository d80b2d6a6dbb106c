import type { Element } from 'domhandler';
import type { Article } from '../../schemas/article.ts';
import { type FoundDate, findDate } from '../../schemas/dates.ts';
import { canonicalUrl, siteOf, webAddress } from '../address.ts';
import { findAuthors } from './authors.ts';
import { bodyIn, findBody } from './body.ts';
import { distinct, namesIn } from './bylines.ts';
import { type Declared, declaredBy } from './declared.ts';
import { detached, outlineOf } from './outline.ts';
import type { Page } from './page.ts';
import { findDates } from './published.ts';
import { type Refusal, refusalOf } from './refusal.ts';
import { type ExtractionRules, SiteRules, valuesOf } from './rules.ts';
import { findHeadline, headlineText, titleOf } from './title.ts';
import { Vicinity } from './vicinity.ts';

export { NOT_AN_ARTICLE } from './refusal.ts';
export type { ExtractionRules } from './rules.ts';

export interface ExtractedArticle extends Omit<Article, 'id' | 'source'> {
  kind: 'article';
  /** The site's selectors that found nothing on this page. */
  missedRules: (keyof ExtractionRules)[];
}

export type Extraction = ExtractedArticle | { kind: 'not-an-article'; reason: Refusal };

export interface ExtractOptions {
  /** Where the page came from, or empty if that is not known. */
  url: string;
  rules?: ExtractionRules;
  /** The IANA zone of a time that names none. */
  zone?: string;
}

/**
 * The address that a page gives as its own, if it can be believed. One on another site could replace that site's
 * article, and a front page or a section, which templates put on every page, would make all articles one.
 */
function addressOf({ addresses }: Declared, url: string): string {
  const given = webAddress(url);
  const own = addresses.map((address) => webAddress(address, given?.href)).find((address) => address !== undefined);
  if (!own || (own.pathname === '/' && own.search === '')) return url;
  if (!given) return own.href;
  const [identity, ownIdentity] = [canonicalUrl(url), canonicalUrl(own.href)];
  const rest = identity.startsWith(ownIdentity) ? identity.slice(ownIdentity.length) : '';
  const namesOneArticle = /\d{4}|(?:[-_][^/]+){3}/.test(own.pathname.split('/').findLast(Boolean) + own.search);
  return siteOf(own.href) !== siteOf(url) || (rest !== '' && !namesOneArticle) ? url : own.href;
}

/** Finds the article on a page. The document is only read, never changed. */
export function extractArticle(page: Page, options: ExtractOptions): Extraction {
  const rules = new SiteRules(page, options.rules);
  const outline = outlineOf(page.root, rules.removed());
  const declared = declaredBy(outline);
  const url = addressOf(declared, options.url);
  const site = siteOf(url);
  declared.siteNames.push(site, site.split('.')[0]);

  const ruledTitle = rules.apply('title', (elements) => elements.slice(0, 5).flatMap(valuesOf)[0]);
  const headline = findHeadline(outline, ruledTitle ? { ...declared, titles: [ruledTitle] } : declared);
  const body =
    rules.apply('body', (elements) => {
      const selected = new Set<Element | null>(elements);
      return bodyIn(
        outline.boxes.filter((box) => selected.has(box.element)),
        outline,
        headline,
      );
    }) ?? findBody(outline, headline);
  const text = body.lines.map((number) => outline.lines[number].text).join('\n');

  const isAmerican =
    /^en(?:-us)?$/i.test(outline.boxes.find((box) => box.tag === 'html')?.element?.attribs.lang ?? '') &&
    !site.endsWith('.tr');
  const read = (date: string): FoundDate | null => {
    const found = findDate(date, { zone: options.zone });
    return isAmerican && found?.order === 'either' ? findDate(date, { zone: options.zone, order: 'mdy' }) : found;
  };
  const vicinity = new Vicinity(outline, body, headline);
  const clues = { outline, declared, vicinity, url, read, headline: headlineText(outline, headline) };
  const authors =
    rules.apply('author', (elements) => {
      const names = distinct(elements.slice(0, 20).flatMap((element) => namesIn(valuesOf(element)[0] ?? '', [])));
      return names.length > 0 ? names : null;
    }) ?? findAuthors(clues);
  const dates = findDates(clues);
  const publishedAt =
    rules.apply('date', (elements) => elements.slice(0, 20).flatMap(valuesOf).map(read).find(Boolean)?.iso) ??
    dates.publishedAt;

  const reason = refusalOf({
    outline,
    declared,
    body,
    text,
    headline,
    isSigned: authors.length > 0 && publishedAt !== null,
  });
  if (reason) return { kind: 'not-an-article', reason };
  return {
    kind: 'article',
    title: detached(ruledTitle ?? titleOf(clues.headline, declared, authors)),
    authors: authors.map(detached),
    publishedAt,
    updatedAt: dates.updatedAt,
    text: detached(text),
    url: detached(url),
    category: detached(declared.category),
    missedRules: rules.missed,
  };
}

/** The article under its canonical address. Without an address its id is empty. */
export function toArticle({ text, authors, title, publishedAt, updatedAt, url, category }: ExtractedArticle): Article {
  return { id: canonicalUrl(url), text, authors, title, publishedAt, updatedAt, url, source: siteOf(url), category };
}
