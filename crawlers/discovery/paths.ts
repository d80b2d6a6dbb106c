import { unescape as unescapeQuery } from 'node:querystring';
import { keyOf, plainWords } from '../folding.ts';

/** A path segment under which a site keeps its authors: `yazarlar`, `tum-yazarlar`, `htyazar`, `author`. */
const AUTHORS_SEGMENT =
  /^((tum|butun|kose|gazete|spor|konuk|ht|all|our)?(yazar(lar(i|imiz)?)?|yazari|authors?|columnists?|writers?)|profile?|yazartumyazilar|koseyazilari)$/;
/** Segments that say which view of an archive this is, and not whose. */
const VIEW_SEGMENT =
  /^(arsiv|archives?|getall|(eski|tum)?yazilar[i]?|page|sayfa|\d+|(index|default)(aspx?|php|html?)?)$/;
/** First segments of pages that are never articles. */
const SERVICE_SEGMENT =
  /^(etiket(ler)?|tags?|haberleri|kategori|category|ara(ma)?|search|uye(lik)?|login|giris|kunye|iletisim|hakkimizda|(foto)?galeri|video(galeri|lar)?|yazdir|print|cdncgi|wpadmin)$/;
/** Last segments of pages that hang off an author's page or an article. */
const SIDE_PAGE = /\/(rss|feed|yazdir|print|yorumlar|comments|biyografi|ozgecmis|hakkinda|iletisim|about)\/?$/i;
const NOT_A_PAGE = /\.(jpe?g|png|gif|webp|svg|ico|css|js|json|xml|rss|pdf|docx?|xlsx?|zip|gz|mp[34]|webm)$/i;
const CALENDAR_PAGE = /\/((19|20)\d\d([/-]\d\d){0,2}|\d\d\.\d\d\.\d{4})\/?$/;
const PAGE_PARAMETER = /^(p|pg|page|paged|page_?(no|num|number|index)|sayfa(_?no)?|start|offset)$/i;

export function segmentsOf(url: URL): string[] {
  return url.pathname
    .split('/')
    .filter(Boolean)
    .map((segment) => unescapeQuery(segment));
}

export function isAuthorsSegment(segment: string): boolean {
  return AUTHORS_SEGMENT.test(keyOf(segment.replace(/\.\w+$/, '')));
}

/** The segments up to the last one that names something. */
function namingSegments(url: URL): string[] {
  const segments = segmentsOf(url);
  return segments.slice(0, segments.findLastIndex((segment) => !VIEW_SEGMENT.test(keyOf(segment))) + 1);
}

/** A segment without its extension and number: `ay-dede-a412.html` is `aydede`. */
export function slugKey(segment: string): string {
  return keyOf(segment.replace(/\.\w+$/, '').replace(/[-_][a-z]?\d+$|^\d+[-_]/, ''));
}

/** The key of the author or section that an archive's address names, or empty. */
export function subjectKey(url: URL): string {
  const last = namingSegments(url).at(-1) ?? '';
  return isAuthorsSegment(last) ? '' : slugKey(last);
}

/** Whether the address is that of all authors, with no number or query to choose one of them. */
export function isRosterAddress(url: URL): boolean {
  const { base } = pagingOf(url);
  const choosesOne = base.search !== '' || segmentsOf(base).some((segment) => /^\d+$/.test(segment));
  return isAuthorsSegment(namingSegments(base).at(-1) ?? '') && !choosesOne;
}

export function mayBeArticle(url: URL): boolean {
  const [first] = segmentsOf(url);
  if (first === undefined) return url.search !== '';
  return !NOT_A_PAGE.test(url.pathname) && !SIDE_PAGE.test(url.pathname) && !SERVICE_SEGMENT.test(keyOf(first));
}

/** Whether the address has an article's marks: a long number, or a slug of three words or more. */
export function looksLikeArticle(url: URL): boolean {
  if (!mayBeArticle(url) || CALENDAR_PAGE.test(url.pathname)) return false;
  return /\d{4}/.test(url.pathname + url.search) || plainWords(segmentsOf(url).at(-1) ?? '').length >= 3;
}

/** What the addresses of one kind of page share: their first segment if fixed, depth, numbers and parameters. */
export function shapeOf(url: URL): string {
  const segments = segmentsOf(url).map((segment, index, all) => {
    if (/^\d+$/.test(segment)) return '9';
    return index === 0 && all.length > 1 ? segment : '*';
  });
  return `${segments.join('/')}?${[...url.searchParams.keys()].sort()}`;
}

/** Splits an address into its page number, if it has one, and the address of the first page. */
export function pagingOf(url: URL): { base: URL; page?: number } {
  const base = new URL(url);
  for (const [name, value] of url.searchParams) {
    if (!PAGE_PARAMETER.test(name) || !/^\d+$/.test(value)) continue;
    base.searchParams.delete(name);
    return { base, page: Number(value) };
  }
  const [, rest, word, page] = /^(.*?)\/((?:page|sayfa)[/-]?)?(\d{1,4})\/?$/.exec(url.pathname) ?? [];
  // A bare number straight under `yazar` is an author's.
  if (page === undefined || (!word && isAuthorsSegment(rest.split('/').at(-1) ?? ''))) return { base };
  base.pathname = rest;
  return { base, page: Number(page) };
}

/** Whether the address files a page under an author: `/yazarlar/ay-dede/ilk-yazi` under `aydede`. */
export function isFiledUnder(url: URL, key: string): boolean {
  return key !== '' && segmentsOf(url).slice(0, -1).map(slugKey).includes(key);
}

/** The segment that names the author in `/yazarlar/ay-dede/ilk-yazi`, or -1. */
export function authorSegmentIndex(url: URL): number {
  const segments = segmentsOf(url);
  const index = segments.findIndex(isAuthorsSegment) + 1;
  return index > 0 && index < segments.length - 1 && /\p{L}/u.test(segments[index]) ? index : -1;
}
