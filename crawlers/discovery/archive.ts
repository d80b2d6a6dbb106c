import type { Element } from 'domhandler';
import { findOne } from 'domutils';
import { parseDate } from '../../schemas/dates.ts';
import type { Page } from '../extraction/page.ts';
import { type Anchor, ancestorsOf, cardFinder, groupBy, textOf, textsOf } from './anchors.ts';
import { type ArticleLink, articleLink } from './listing.ts';
import { isSameName, looksLikeName, nameKey, plainWords } from './names.ts';
import { isAuthorsSegment, looksLikeArticle, mayBeArticle, segmentsOf, shapeOf, slugKey, subjectKey } from './paths.ts';

const NOT_A_TITLE = /^(devami|yazinin devami|tumu|yorum|oku|paylas|read more)/;
const LONGEST_DATE = 45;

/** The name of the author whose archive this is, or empty if it seems to be nobody's. */
export function ownerOf({ $ }: Page, url: URL): string {
  const key = subjectKey(url);
  const isUnderAuthors = segmentsOf(url).some(isAuthorsSegment);
  const headings = $('h1, title, h2').toArray().slice(0, 12).map(textOf);
  const names = headings
    .flatMap((heading) => heading.split(/ [-–|] |[|:,]/))
    .map((part) => part.replace(/\s(tüm |köşe )*(yazıları|arşivi).*$/iu, '').trim());
  const named = names.find((name) => nameKey(name) === key && key !== '');
  if (!isUnderAuthors) return named && looksLikeName(named) && /yaz[aı][rl]/i.test(headings.join()) ? named : '';
  // A slug may be the surname alone.
  return named ?? names.find((name) => looksLikeName(name) && key !== '' && isSameName(name, key)) ?? '';
}

/** Whether the address files a page under an author: `/yazarlar/ay-dede/ilk-yazi` under `aydede`. */
function isFiledUnder(url: URL, key: string): boolean {
  return key !== '' && segmentsOf(url).slice(0, -1).map(slugKey).includes(key);
}

/** The segment that names the author in `/yazarlar/ay-dede/ilk-yazi`, or -1. */
export function authorSegmentIndex(url: URL): number {
  const segments = segmentsOf(url);
  const index = segments.findIndex(isAuthorsSegment) + 1;
  return index > 0 && index < segments.length - 1 && /\p{L}/u.test(segments[index]) ? index : -1;
}

function dateOf(card: Element, url: URL): string {
  const stamp = findOne(({ name, attribs }) => name === 'time' && 'datetime' in attribs, [card])?.attribs.datetime;
  const inPath = /\/(\d{4}\/\d\d\/\d\d)\//.exec(url.pathname)?.[1].replaceAll('/', '-');
  for (const text of [stamp, inPath, ...textsOf(card)]) {
    const date = text && text.length <= LONGEST_DATE && parseDate(text);
    if (date) return date;
  }
  return '';
}

/** One link for each article, with the title and date on its card. */
export function linksOf(anchors: Anchor[], known: Partial<ArticleLink> = {}): ArticleLink[] {
  const cardOf = cardFinder(anchors);
  return [...groupBy(anchors, ({ address }) => address).values()].map((same) => {
    const card = cardOf(same[0]);
    const heading = findOne(({ name }) => /^h[1-6]$/.test(name), [card]);
    const labels = [heading ? textOf(heading) : '', ...same.map(({ label }) => label)];
    const title = labels.find((label) => label !== '' && !NOT_A_TITLE.test(plainWords(label).join(' '))) ?? '';
    return articleLink(same[0].url.href, { title, publishedAt: dateOf(card, same[0].url), ...known });
  });
}

/** The page's main list: the longest, with an advantage for one that shows dates or stands near the main heading. */
function mainList({ $ }: Page, anchors: Anchor[]): Anchor[] {
  const aroundHeading = new Set($('h1').slice(0, 1).toArray().flatMap(ancestorsOf));
  const lists = [...groupBy(anchors, ({ place }) => place).values()].map((list) => {
    const links = linksOf(list);
    const closeness = ancestorsOf(list[0].element).filter((ancestor) => aroundHeading.has(ancestor)).length;
    return { list, closeness, size: links.length + links.filter(({ publishedAt }) => publishedAt).length };
  });
  const closest = Math.max(...lists.map(({ closeness }) => closeness));
  const scoreOf = ({ size, closeness }: (typeof lists)[number]): number => size * (closeness === closest ? 3 : 1);
  return lists.sort((first, second) => scoreOf(second) - scoreOf(first))[0]?.list ?? [];
}

/** Whether a link reads as a person's name and leads to a page of that name. */
export function isNameLink({ url, label }: Anchor): boolean {
  return looksLikeName(label) && subjectKey(url) === nameKey(label);
}

/** The links of a page that may be its articles. On an author's archive, what is filed under others is left out. */
export function candidatesOf(anchors: Anchor[], pageUrl: URL): Anchor[] {
  const key = subjectKey(pageUrl);
  const isAuthors = segmentsOf(pageUrl).some(isAuthorsSegment);
  const filesByAuthor = isAuthors && anchors.some(({ url }) => isFiledUnder(url, key));
  return anchors.filter((anchor) => {
    const { url, label } = anchor;
    if (!mayBeArticle(url)) return false;
    const isHeadline = /\d/.test(url.pathname + url.search) && plainWords(label).length > 1 && !parseDate(label);
    if (isFiledUnder(url, key)) return subjectKey(url) !== key || looksLikeArticle(url) || isHeadline;
    if (filesByAuthor && authorSegmentIndex(url) >= 0) return false;
    if (isAuthors && isNameLink(anchor) && shapeOf(url) === shapeOf(pageUrl)) return false;
    return looksLikeArticle(url) || isHeadline;
  });
}

/**
 * An author's own columns. Those filed under the author's name are certain, and so is the rest of the list they stand
 * in. Where addresses do not name the author, the main list is taken, and like links outside it are doubtful.
 */
export function ownColumns(page: Page, candidates: Anchor[], url: URL, authors: string[]): ArticleLink[] {
  const key = subjectKey(url);
  const content = candidates.filter(({ inFrame }) => !inFrame);
  const filed = content.filter((anchor) => isFiledUnder(anchor.url, key));
  const main = mainList(page, content);
  const certain = filed.length > 0 ? filed : main;
  if (certain.length === 0)
    return linksOf(
      candidates.filter((anchor) => isFiledUnder(anchor.url, key)),
      { authors },
    );

  const places = new Set(certain.map(({ place }) => place));
  const addresses = new Set(content.filter(({ place }) => places.has(place)).map(({ address }) => address));
  const shapes = new Set(main.map((anchor) => shapeOf(anchor.url)));
  const own = content.filter(({ address }) => addresses.has(address));
  const doubtful = content.filter((anchor) => !addresses.has(anchor.address) && shapes.has(shapeOf(anchor.url)));
  return [...linksOf(own, { authors }), ...(authors.length > 0 ? linksOf(doubtful, { authors, doubtful: true }) : [])];
}
