import type { Element } from 'domhandler';
import { findOne } from 'domutils';
import { parseDate } from '../../schemas/dates.ts';
import type { Page } from '../extraction/page.ts';
import { keyOf, plainWords } from '../folding.ts';
import { looksLikeName } from '../names.ts';
import { type Anchor, ancestorsOf, type CardFinder, cardFinder, textOf, textsOf } from './anchors.ts';
import { type ArticleLink, articleLink } from './listing.ts';
import {
  authorSegmentIndex,
  isAuthorsSegment,
  isFiledUnder,
  looksLikeArticle,
  mayBeArticle,
  segmentsOf,
  shapeOf,
  subjectKey,
} from './paths.ts';

const NOT_A_TITLE = /^(devami\b|yazinin devami|read more|(tumu|yorumlar|oku|paylas)$)/;
const LONGEST_DATE = 45;

/** A title or a teaser may be a date too, but one in the past, so the latest on the card is taken. */
function dateOf(card: Element, url: URL, title: string): string {
  const stamp = findOne(({ name, attribs }) => name === 'time' && 'datetime' in attribs, [card])?.attribs.datetime;
  const inPath = /\/(\d{4}\/\d\d\/\d\d)\//.exec(url.pathname)?.[1].replaceAll('/', '-');
  const marked = parseDate(stamp ?? '') ?? parseDate(inPath ?? '');
  if (marked) return marked;
  const texts = textsOf(card).filter((text) => text !== title && text.length <= LONGEST_DATE);
  return (
    texts
      .flatMap((text) => parseDate(text) ?? [])
      .sort()
      .at(-1) ?? ''
  );
}

/** One link for each article, with the title and date on its card. */
export function linksOf(anchors: Anchor[], cardOf: CardFinder, known: Partial<ArticleLink> = {}): ArticleLink[] {
  return [...Map.groupBy(anchors, ({ address }) => address).values()].map((same) => {
    const card = cardOf(same[0]);
    const heading = findOne(({ name }) => /^h[1-6]$/.test(name), [card]);
    const labels = [heading ? textOf(heading) : '', ...same.map(({ label }) => label)];
    const title = labels.find((label) => label !== '' && !NOT_A_TITLE.test(plainWords(label).join(' '))) ?? '';
    return articleLink(same[0].url.href, { title, publishedAt: dateOf(card, same[0].url, title), ...known });
  });
}

/** The page's main list: the longest, with an advantage for one that shows dates or stands near the main heading. */
function mainList({ $ }: Page, anchors: Anchor[], cardOf: CardFinder): Anchor[] {
  const aroundHeading = new Set($('h1').slice(0, 1).toArray().flatMap(ancestorsOf));
  const lists = [...Map.groupBy(anchors, ({ place }) => place).values()].map((list) => {
    const links = linksOf(list, cardOf);
    const closeness = ancestorsOf(list[0].element).filter((ancestor) => aroundHeading.has(ancestor)).length;
    return { list, closeness, size: links.length + links.filter(({ publishedAt }) => publishedAt).length };
  });
  const closest = lists.reduce((most, { closeness }) => Math.max(most, closeness), 0);
  const scoreOf = ({ size, closeness }: (typeof lists)[number]): number => size * (closeness === closest ? 3 : 1);
  return lists.sort((first, second) => scoreOf(second) - scoreOf(first))[0]?.list ?? [];
}

/** Whether a link reads as a person's name and leads to a page of that name. */
export function isNameLink({ url, label }: Anchor): boolean {
  return looksLikeName(label) && subjectKey(url) === keyOf(label);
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
  const isFiled = (anchor: Anchor): boolean => isFiledUnder(anchor.url, key);
  const filed = content.filter(isFiled);
  const cardOf = cardFinder(candidates);
  const main = mainList(page, content, cardOf);
  const certain = filed.length > 0 ? filed : main;
  // A layout that calls everything a sidebar still has the author's name in its addresses.
  if (certain.length === 0) return linksOf(candidates.filter(isFiled), cardOf, { authors });

  const places = new Set(certain.map(({ place }) => place));
  const addresses = new Set(content.filter(({ place }) => places.has(place)).map(({ address }) => address));
  const shapes = new Set(main.map((anchor) => shapeOf(anchor.url)));
  const own = content.filter(({ address }) => addresses.has(address));
  const others = content.filter((anchor) => !addresses.has(anchor.address) && shapes.has(shapeOf(anchor.url)));
  const doubtful = authors.length > 0 ? linksOf(others, cardOf, { authors, doubtful: true }) : [];
  return [...linksOf(own, cardOf, { authors }), ...doubtful];
}
