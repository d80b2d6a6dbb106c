import type { SiteDefinition } from '../../schemas/settings/crawl.ts';
import type { Page } from '../extraction/page.ts';
import { keyOf } from '../folding.ts';
import { looksLikeName, spells } from '../names.ts';
import { textOf } from './anchors.ts';
import { authorSegmentIndex, isAuthorsSegment, segmentsOf, slugKey, subjectKey } from './paths.ts';

const HEADINGS_READ = 12;
const OF_WRITINGS = /yaz[aıI][rl]/i;

/** "Ay Dede Tüm Yazıları | Gazete" holds "Ay Dede" and "Gazete". */
function namesIn(heading: string): string[] {
  return heading
    .slice(0, 200)
    .split(/ [-–] |[|:,]/)
    .map((part) => part.replace(/\s(tüm |köşe )*(yaz[ıI]lar[ıI]|arş[iİ]v[iİ]).*$/iu, '').trim());
}

/** Only an article's page does. */
export function statesPublication({ $ }: Page): boolean {
  return $('meta[property="article:published_time"]').length > 0;
}

/** Whether the page has the list that the site's archives have, or the query of their later pages. */
function fitsDefinition({ $ }: Page, url: URL, site: SiteDefinition | undefined): boolean {
  const [parameter] = new URLSearchParams(site?.pages).keys();
  return $.root().find(site?.links).length > 0 || (parameter !== undefined && url.searchParams.has(parameter));
}

/**
 * The name of the author whose archive this is, or empty if it seems to be nobody's. Away from an authors' path, a
 * name that spells the address is as often a section's, so there the page or the site's definition has to say more.
 */
export function ownerOf(page: Page, url: URL, site: SiteDefinition | undefined): string {
  const { $ } = page;
  const key = subjectKey(url);
  const segments = segmentsOf(url);
  const headings = $('title, h1, h2').toArray().slice(0, HEADINGS_READ).map(textOf);
  const names = headings.flatMap(namesIn);
  const exact = names.filter((name) => key !== '' && keyOf(name) === key);
  if (!segments.some(isAuthorsSegment)) {
    const isOfAuthor =
      fitsDefinition(page, url, site) ||
      OF_WRITINGS.test(headings.join()) ||
      $('meta[property="og:type"]').attr('content') === 'profile';
    return (isOfAuthor && !statesPublication(page) && exact.find(looksLikeName)) || '';
  }
  // Below the author's folder, the address spells a column's title.
  const index = authorSegmentIndex(url);
  if (index >= 0 && slugKey(segments[index]) !== key) return '';
  if (key !== '') return exact[0] ?? names.find((name) => spells(key, name)) ?? '';
  // The address is a number, so only the page's own heading can tell.
  const own = $('h1').not('header *, nav *, aside *').toArray();
  const [name = ''] = own.length === 1 ? namesIn(textOf(own[0])) : [];
  return looksLikeName(name) && name !== $('meta[property="og:site_name"]').attr('content') && names.indexOf(name) === 0
    ? name
    : '';
}
