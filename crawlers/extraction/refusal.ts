import type { Body } from './body.ts';
import type { Declared } from './declared.ts';
import { Mark } from './marks.ts';
import { closest, type Outline } from './outline.ts';
import { ASKS_CONSENT, COOKIES, NOT_FOUND, PAYWALL } from './vocabulary.ts';

export const NOT_AN_ARTICLE = {
  consent: 'the page only asks for consent to cookies',
  paywall: 'the article is behind a paywall',
  'not found': 'the page says that the article was not found',
  listing: 'the page is a list of links, not an article',
  empty: 'the page holds no article text',
} as const;
export type Refusal = keyof typeof NOT_AN_ARTICLE;

export interface Findings {
  outline: Outline;
  declared: Declared;
  body: Body;
  text: string;
  headline: number;
  /** Whether an author and a date were both found, which notices and lists seldom have. */
  isSigned: boolean;
}

/** A notice, or the opening that a paywall lets through, is shorter than this. */
const NOTICE_LENGTH = 900;
const SCRAP_LENGTH = 300;
const CONSENT_LENGTH = 5000;

function lowered(text: string): string {
  return text.replaceAll('İ', 'i');
}

function isNotFound({ outline, declared, text, headline, isSigned }: Findings): boolean {
  if (isSigned && declared.isArticle) return false;
  const titles = [outline.lines[headline]?.text ?? '', ...declared.titles];
  if (titles.some((title) => title.length < 100 && NOT_FOUND.test(lowered(title))))
    return !isSigned || text.length < NOTICE_LENGTH;
  return !isSigned && text.length < SCRAP_LENGTH && NOT_FOUND.test(lowered(text));
}

function asksConsent({ text, isSigned }: Findings): boolean {
  if (isSigned || text.length > CONSENT_LENGTH) return false;
  const mentions = text.match(COOKIES)?.length ?? 0;
  return mentions > 0 && text.length / mentions < 350 && ASKS_CONSENT.test(text);
}

function isPaywalled({ outline, declared, body, text, headline }: Findings): boolean {
  if (text.length > 2 * NOTICE_LENGTH) return false;
  const last = body.lines.at(-1) ?? headline;
  const ending = outline.lines.slice(Math.max(0, last - 2), last + 5);
  const isTold = ending.some(
    (line) =>
      line.text.length < 400 &&
      PAYWALL.test(lowered(line.text)) &&
      !closest(line.box, (box) => box.tag === 'footer' || box.tag === 'nav'),
  );
  return text.length < NOTICE_LENGTH
    ? isTold || (declared.isPaid && text.length < NOTICE_LENGTH / 2)
    : isTold && declared.isPaid;
}

function isListing({ outline, declared, body, text, headline, isSigned }: Findings): boolean {
  if (body.isTeaser) return true;
  if (declared.isArticle && text !== '') return false;
  // Beside a scrap of text, the links of the whole page count.
  const isScrap = text.length < SCRAP_LENGTH && !isSigned;
  const from = isScrap ? 0 : Math.min(headline < 0 ? body.box.first : headline, body.box.first);
  const to = isScrap ? outline.lines.length : body.box.last + 1;
  const links = outline.lines
    .slice(from, to)
    .filter((line) => line.linked > 10 && line.linked > line.text.length / 2)
    .filter((line) => !closest(line.box, (box) => box.tag === 'nav' || box.tag === 'footer' || box.tag === 'aside'));
  const linked = links.reduce((sum, line) => sum + line.linked, 0);
  return links.length >= 3 && linked > text.length;
}

/** Why a page is not an article, or null if it is one. */
export function refusalOf(findings: Findings): Refusal | null {
  const { body, text, outline, headline } = findings;
  if (isNotFound(findings)) return 'not found';
  if (asksConsent(findings)) return 'consent';
  if (isPaywalled(findings)) return 'paywall';
  if (isListing(findings)) return 'listing';
  // All that was found is a footer or a sidebar.
  const anchor = outline.lines[headline]?.box;
  const isForeign =
    closest(
      body.box,
      (box) => (box.marks & Mark.foreign) !== 0 && !(anchor && box.first <= headline && headline <= box.last),
    ) !== null;
  return !/[\p{L}\p{N}]/u.test(text) || (isForeign && text.length < NOTICE_LENGTH / 2) ? 'empty' : null;
}
