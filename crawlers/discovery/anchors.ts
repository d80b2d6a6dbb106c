import { type Element, isTag, isText, type ParentNode } from 'domhandler';
import { findOne, textContent } from 'domutils';
import { GiveUpError } from '../../schemas/errors.ts';
import { canonicalUrl, cleanUrl, siteOf, webAddress } from '../address.ts';
import { collapse } from '../extraction/outline.ts';
import type { Page } from '../extraction/page.ts';
import { plainWords } from '../folding.ts';

const FRAME_TAGS = new Set(['nav', 'aside', 'footer', 'header']);
const FRAME_ROLES = new Set(['navigation', 'complementary', 'contentinfo', 'banner']);
const FRAME_NAME =
  /(^|[\s_-])(side-?bar|(main|top|sub)?menu|nav(bar)?|footer|breadcrumbs?|related|ilgili|popular|populer|trending|most-?(read|viewed)|(en-?)?cok-?okunan\w*|son-?dakika|ticker)($|[\s_-])/i;
/** Headings of boxes that advertise the rest of the paper, in plain words. */
const FRAME_HEADING =
  /^((en )?cok (okunan|yorumlanan|paylasilan)|diger (yazarlar|haberler)|(gunun|bugunun) yazarlari|ilginizi cekebilir|son dakika|son haberler|populer|most (read|popular)|related)/;

/** Classes that tell one item of a list from the next. */
const ITEM_STATE = /\b(odd|even|first|last|active|selected|current|alt|ilk|son|tek|cift)\b/g;
const CARD_DEPTH = 4;
const CARD_TEXTS = 60;
/** The longest rosters and one-page archives have a few thousand. */
const MAX_LINKS = 20_000;

/** A link to another page of the same site. */
export interface Anchor {
  element: Element;
  url: URL;
  /** The canonical address. */
  address: string;
  label: string;
  /** It stands in a menu, sidebar or footer. */
  inFrame: boolean;
  /** Links in the same position of a repeated item have the same number. */
  place: number;
}

export function textOf(node: Element): string {
  return collapse(textContent(node));
}

/** The first separate runs of text under an element, and the captions of its pictures and links. */
export function textsOf(card: Element): string[] {
  const texts: string[] = [];
  const add = (text = ''): void => {
    if (/\S/.test(text)) texts.push(collapse(text));
  };
  const visit = (element: Element): void => {
    for (const child of element.children) {
      if (texts.length > CARD_TEXTS) return;
      if (isText(child)) add(child.data);
      else if (isTag(child)) visit(child);
    }
    add(element.attribs.alt);
    add(element.attribs.title);
  };
  visit(card);
  return texts;
}

export function ancestorsOf(element: Element): Element[] {
  const ancestors: Element[] = [];
  for (let node = element.parent; node && isTag(node); node = node.parent) ancestors.push(node);
  return ancestors;
}

function isFrameHeading(element: Element): boolean {
  const isHeading = /^h[2-6]$/.test(element.name) || /title|baslik|head/i.test(element.attribs.class ?? '');
  if (!isHeading || element.children.length > 3 || findOne(({ name }) => name === 'a', element.children)) return false;
  return FRAME_HEADING.test(plainWords(textOf(element).slice(0, 40)).join(' '));
}

function isFrame({ name, attribs, parent }: Element): boolean {
  // An item of a list may have a header and a footer of its own.
  const isItemPart = (name === 'header' || name === 'footer') && ancestorsOf(parent as Element).length > 3;
  if (FRAME_TAGS.has(name)) return !isItemPart && (parent as Element).name !== 'article';
  return FRAME_ROLES.has(attribs.role) || FRAME_NAME.test(`${attribs.class} ${attribs.id}`);
}

/** Where an element leads. Scripts make links of cards and buttons with data attributes. */
function targetOf({ name, attribs, children }: Element): string | undefined {
  if (name === 'a' && /^(?!#|javascript:)./i.test(attribs.href ?? '')) return attribs.href;
  const scripted = attribs['data-href'] ?? attribs['data-url'];
  return (
    attribs['data-article-link'] ??
    (scripted && !findOne((child) => child.name === 'a', children) ? scripted : undefined)
  );
}

/** What the items of one list share, leaving out their states and numbers: `odd`, `post-412`. */
function kindOf({ name, attribs: { id, class: classes = '' } }: Element): string {
  if (name === 'li' || name === 'tr') return name;
  const [firstClass] = classes
    .replace(ITEM_STATE, '')
    .trim()
    .split(/[\s\d]/, 1);
  return `${name}.${id && !/\d/.test(id) ? id : firstClass}`;
}

function isSameSite(first: string, second: string): boolean {
  return first === second || first.endsWith(`.${second}`) || second.endsWith(`.${first}`);
}

/** The page's links to its own site, in document order. */
export function anchorsOf({ $, root }: Page, pageUrl: string): Anchor[] {
  const base = webAddress($('base[href]').attr('href') ?? '', pageUrl)?.href ?? pageUrl;
  const site = siteOf(pageUrl);
  // A wrapper named `has-sidebar` holds the main content too.
  const wrappers = new Set($('main, h1').not('aside *, nav *').toArray().flatMap(ancestorsOf));
  const places = new Map<string, number>();
  const anchors: Anchor[] = [];

  function visit(parent: ParentNode, parentPlace: number, parentInFrame: boolean): void {
    let underFrameHeading = false;
    for (const element of parent.children.filter(isTag)) {
      const { name, attribs } = element;
      if (isFrameHeading(element)) underFrameHeading = true;
      else if (/^h[12]$/.test(name) || wrappers.has(element)) underFrameHeading = false;
      const isWrapper = name === 'html' || name === 'body' || (wrappers.has(element) && name !== 'header');
      const inFrame = parentInFrame || underFrameHeading || (!isWrapper && isFrame(element));
      const step = `${parentPlace} ${kindOf(element)}`;
      const place = places.getOrInsert(step, places.size);
      const target = targetOf(element);
      const url = target && !target.startsWith('#') ? webAddress(target, base) : undefined;
      if (url && isSameSite(siteOf(url.href), site)) {
        if (anchors.length === MAX_LINKS) throw new GiveUpError(`the page has more than ${MAX_LINKS} links`);
        const label = textOf(element) || (attribs.title ?? attribs['aria-label'] ?? '');
        anchors.push({
          element,
          url: new URL(cleanUrl(url.href)),
          address: canonicalUrl(url.href),
          label,
          inFrame,
          place,
        });
      }
      visit(element, place, inFrame);
    }
  }
  visit(root, -1, false);
  return anchors;
}

export type CardFinder = (anchor: Anchor) => Element;

/** Finds a link's card: the largest element close around it that holds none of these links to anywhere else. */
export function cardFinder(anchors: Anchor[]): CardFinder {
  const SEVERAL = '';
  const addresses = new Map<Element, string>();
  for (const { element, address } of anchors) {
    for (const ancestor of ancestorsOf(element)) {
      const held = addresses.get(ancestor);
      if (held === address || held === SEVERAL) break;
      addresses.set(ancestor, held === undefined ? address : SEVERAL);
    }
  }
  return ({ element }) => {
    const own = ancestorsOf(element)
      .slice(0, CARD_DEPTH)
      .filter((ancestor) => addresses.get(ancestor) !== SEVERAL && !/^(html|body|main)$/.test(ancestor.name));
    // The only link of a list would otherwise have much of the page for its card.
    return own.find(({ name }) => /^(li|tr|article)$/.test(name)) ?? own.at(-1) ?? element;
  };
}

/** The links that a site's selector names, or that stand in or around what it names. */
export function selectAnchors({ $ }: Page, anchors: Anchor[], selector: string): Anchor[] {
  const selected = new Set($.root().find(selector).toArray());
  const around = new Set([...selected].flatMap(ancestorsOf));
  return anchors.filter(
    ({ element }) => around.has(element) || [element, ...ancestorsOf(element)].some((node) => selected.has(node)),
  );
}
