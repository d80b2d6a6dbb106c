import { canonicalUrl, cleanUrl, webAddress } from '../address.ts';
import type { Page } from '../extraction/page.ts';
import { plainWords } from '../folding.ts';
import type { Anchor } from './anchors.ts';
import { looksLikeArticle, pagingOf } from './paths.ts';

const NEXT_WORDS =
  /^(sonraki( sayfa)?|ileri|daha (fazla|eski)( \w+){0,2}|(onceki|eski) yazilari?|next( page)?|older( \w+)?|load more)$/;
const NEXT_SIGN = /^[›>→»]$/;

/** The queries tried on an archive whose later pages only a script asks for. */
export const GUESSED_PAGES = ['?page={page}', '?p={page}', '?sayfa={page}'];

function saysNext({ label, element }: Anchor): boolean {
  const { rel = '', class: classes = '' } = element.attribs;
  return /\bnext\b/.test(`${rel} ${classes}`) || NEXT_SIGN.test(label) || NEXT_WORDS.test(plainWords(label).join(' '));
}

/** The links to other pages of the same list, with their numbers. */
export function numberedPages(anchors: Anchor[], url: URL): { anchor: Anchor; page: number }[] {
  const first = canonicalUrl(pagingOf(url).base.href);
  return anchors.flatMap((anchor) => {
    const { base, page } = pagingOf(anchor.url);
    if (page === undefined || canonicalUrl(base.href) !== first) return [];
    // `?p=412` and `/412` are as often articles, but those are not labelled as pages.
    const isLabelled = /^(sayfa |page )?\d+$|^[«‹<»>.…]+$|^(son|ilk|last|first)( sayfa)?\W*$/i.test(anchor.label);
    return isLabelled || saysNext(anchor) ? [{ anchor, page }] : [];
  });
}

export function nextPage({ $ }: Page, anchors: Anchor[], url: URL): string | undefined {
  const current = pagingOf(url).page;
  const [numbered] = numberedPages(anchors, url)
    // Where pages count from 0, number 1 is the second page, and its label says so.
    .filter(({ anchor, page }) => page > (current ?? (anchor.label === '2' || saysNext(anchor) ? 0 : 1)))
    .sort((first, second) => first.page - second.page);
  if (numbered) return numbered.anchor.url.href;
  const declared = $('link[rel~="next"][href]').attr('href');
  const declaredUrl = declared === undefined ? undefined : webAddress(declared, url.href);
  if (declaredUrl?.host === url.host) return cleanUrl(declaredUrl.href);
  const own = canonicalUrl(url.href);
  const firstPath = pagingOf(url).base.pathname;
  // "Next" and "more" also stand on sliders and on boxes about other sections, which lead out of this list.
  const staysInList = (target: URL): boolean =>
    target.pathname === url.pathname || (target.pathname.startsWith(firstPath) && !looksLikeArticle(target));
  return anchors.find(
    (anchor) =>
      anchor.address !== own &&
      saysNext(anchor) &&
      (staysInList(anchor.url) ||
        /^sonraki sayfa|^next page/i.test(anchor.label) ||
        anchor.element.attribs.rel === 'next'),
  )?.url.href;
}

export function isByMonth(template: string | undefined): boolean {
  return template?.includes('{month}') ?? false;
}

/** The page after `url` under a query such as `?p={page}`, or the month before it under `?m={month}&y={year}`. */
export function pageAfter(url: string, template: string): string {
  const next = new URL(url);
  const fields = [...new URLSearchParams(template)];
  const numberIn = (placeholder: string): number | undefined =>
    Number(next.searchParams.get(fields.find(([, value]) => value === placeholder)?.[0] ?? '')) || undefined;
  const [year, month] = [numberIn('{year}'), numberIn('{month}')];
  const earlier = year && month ? new Date(Date.UTC(year, month - 2)) : new Date();
  const values: Record<string, number> = {
    '{page}': (numberIn('{page}') ?? 1) + 1,
    '{month}': earlier.getUTCMonth() + 1,
    '{year}': earlier.getUTCFullYear(),
  };
  for (const [name, value] of fields) next.searchParams.set(name, String(values[value] ?? value));
  return next.href;
}
