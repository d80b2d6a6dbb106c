import type { Element } from 'domhandler';
import { textContent } from 'domutils';
import { decodeHTML } from 'entities';
import { collapse, type Outline } from './outline.ts';

type Thing = Record<string, unknown>;

/** What a page says of itself in JSON-LD and meta tags. Each list is in order of trust. */
export interface Declared {
  titles: string[];
  siteNames: string[];
  /** The authors in JSON-LD, which belong to the article. */
  linkedAuthors: string[];
  /** Groups of author meta tags, which often name the publisher or whoever built the site. */
  metaAuthors: string[][];
  published: string[];
  updated: string[];
  addresses: string[];
  category: string;
  isArticle: boolean;
  isPaid: boolean;
}

// Names of meta tags, in lower case.
const TITLE_TAGS = 'og:title twitter:title dc.title title';
const SITE_TAGS = 'og:site_name application-name publisher';
const AUTHOR_TAGS =
  'articleauthor article:author author og:article:author dc.creator dcterms.creator citation_author parsely-author ' +
  'sailthru.author cxenseparse:author byl dable:author';
const PUBLISHED_TAGS =
  'article:published_time og:article:published_time datepublished article:published og:published_time published_time ' +
  'pubdate publishdate publish-date publish_date publication_date parsely-pub-date dc.date.issued dcterms.issued ' +
  'citation_publication_date cxenseparse:recs:publishtime cxenseparse:publishtime sailthru.date datecreated ' +
  'dcterms.created';
const UPDATED_TAGS = 'article:modified_time datemodified og:updated_time dcterms.modified';
const CATEGORY_TAGS = 'article:section articlesection parsely-section';

/** Some sites put the headline where their name belongs. */
const MAX_SITE_NAME_LENGTH = 50;
const ARTICLE_TYPE = /Article|Posting|Report|Review$/;
const NOT_A_PERSON_TYPE = /Organi[sz]ation|Corporation|WebSite/;

function listOf(value: unknown): unknown[] {
  return value === undefined || value === null ? [] : [value].flat();
}

function isThing(value: unknown): value is Thing {
  return typeof value === 'object' && value !== null;
}

function stringsOf(value: unknown): string[] {
  return listOf(value).flatMap((item) => (typeof item === 'string' && item.trim() ? [collapse(decodeHTML(item))] : []));
}

function hasType(thing: Thing, type: RegExp): boolean {
  return stringsOf(thing['@type']).some((name) => type.test(name));
}

function parseLinkedData(script: Element): unknown {
  // Sites write these by hand, with raw line breaks inside strings, trailing commas and CDATA marks around them.
  const source = textContent(script)
    .replace(/^[^[{]*(?:\[CDATA\[[^[{]*)?/, '')
    .replace(/[\t\r\n]/g, ' ');
  const json = source.slice(0, source.lastIndexOf(source.startsWith('[') ? ']' : '}') + 1);
  for (const attempt of [(): string => json, (): string => json.replace(/,\s{0,200}(?=[\]}])|\\(?=')/g, '')]) {
    try {
      return JSON.parse(attempt());
    } catch {
      // A script that cannot be read leaves the meta tags and the visible page.
    }
  }
  return undefined;
}

/** The things that the page describes. Those nested in lists of other articles are not among them. */
function thingsOf(declarations: Element[]): Thing[] {
  return declarations
    .filter((element) => element.name === 'script')
    .flatMap((script) => listOf(parseLinkedData(script)).filter(isThing))
    .flatMap((thing) => [thing, ...listOf(thing['@graph']).filter(isThing)])
    .flatMap((thing) => [thing, ...listOf(thing.mainEntity).filter(isThing)]);
}

/** The names under a property, following references by @id. */
function namesOf(value: unknown, things: Thing[], except?: RegExp): string[] {
  return listOf(value)
    .slice(0, 100)
    .flatMap((item) => {
      if (!isThing(item)) return stringsOf(item);
      const named = item.name ? item : things.find((thing) => thing.name && thing['@id'] === (item['@id'] ?? null));
      return named && !(except && hasType(named, except)) ? stringsOf(named.name) : [];
    });
}

function metaTagsOf(declarations: Element[]): Map<string, string[]> {
  const tags = new Map<string, string[]>();
  for (const { name, attribs } of declarations) {
    const isCanonical = name === 'link' && attribs.rel?.toLowerCase() === 'canonical';
    const content = isCanonical ? attribs.href : attribs.content && decodeHTML(attribs.content);
    if (!content?.trim()) continue;
    for (const key of new Set(isCanonical ? ['canonical'] : [attribs.name, attribs.property, attribs.itemprop])) {
      if (key !== undefined) tags.getOrInsert(key.toLowerCase(), []).push(collapse(content));
    }
  }
  return tags;
}

export function declaredBy({ declarations }: Outline): Declared {
  const tags = metaTagsOf(declarations);
  const meta = (names: string): string[] => names.split(' ').flatMap((name) => tags.get(name)?.[0] ?? []);
  const things = thingsOf(declarations);
  const articles = things.filter((thing) => hasType(thing, ARTICLE_TYPE));
  const subjects = [...articles, ...things.filter((thing) => hasType(thing, /^(?:Web|Item)Page$/))];
  const linked = (key: string, from = subjects): string[] => from.flatMap((thing) => stringsOf(thing[key]));
  const title = declarations.find((element) => element.name === 'title');
  return {
    titles: [
      ...linked('headline', articles).slice(0, 1),
      ...meta(TITLE_TAGS),
      ...stringsOf(title && textContent(title)),
    ],
    siteNames: [
      ...meta(SITE_TAGS),
      ...articles.flatMap((article) => namesOf(article.publisher, things, /Person/)),
    ].filter((name) => name.length <= MAX_SITE_NAME_LENGTH),
    linkedAuthors:
      subjects
        .slice(0, 10)
        .map((thing) => namesOf(thing.author ?? thing.creator, things, NOT_A_PERSON_TYPE))
        .find((names) => names.length > 0) ?? [],
    metaAuthors: AUTHOR_TAGS.split(' ').map((name) => tags.get(name) ?? []),
    published: [
      ...linked('datePublished', articles),
      ...meta(PUBLISHED_TAGS),
      ...linked('datePublished'),
      ...linked('dateCreated'),
    ],
    updated: [...linked('dateModified', articles), ...meta(UPDATED_TAGS)],
    addresses: meta('canonical og:url'),
    category: [...meta(CATEGORY_TAGS), ...linked('articleSection')][0] ?? '',
    isArticle: articles.length > 0,
    isPaid: articles.some(
      ({ isAccessibleForFree: isFree }) => isFree === false || /^false$/i.test(stringsOf(isFree)[0]),
    ),
  };
}
