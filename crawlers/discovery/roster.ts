import type { Element } from 'domhandler';
import { findAll } from 'domutils';
import { keyOf, plainWords } from '../folding.ts';
import { looksLikeName, spells } from '../names.ts';
import { type Anchor, cardFinder, textsOf } from './anchors.ts';
import { isNameLink, linksOf } from './archive.ts';
import type { ArticleLink, Columnist } from './listing.ts';
import {
  authorSegmentIndex,
  isAuthorsSegment,
  isRosterAddress,
  looksLikeArticle,
  segmentsOf,
  slugKey,
  subjectKey,
} from './paths.ts';

const ALL_COLUMNS = /^(yazarin )?(tum|butun|diger|eski|onceki) yazilari\b|^yazar arsivi|^all (articles|columns|posts)/;
const NAME_CLASS = /name|isim|author|yazar/i;
/** Menus have two-word names too, but seldom this many in one list. */
const FEWEST_NAMES = 4;

/** A column whose address names its author in segment `index`. */
interface FiledColumn {
  anchor: Anchor;
  card: Element;
  index: number;
  key: string;
}

function saysAllColumns(label: string): boolean {
  return ALL_COLUMNS.test(plainWords(label).join(' '));
}

function isName(text: string): boolean {
  return looksLikeName(text) && !saysAllColumns(text);
}

/** The name on a columnist's cards: the text that spells the address, else one marked as a name, else any name. */
function nameOn(ofEachLink: Element[], key: string): string {
  const cards = [...new Set(ofEachLink)];
  const headings = findAll(({ name }) => /^h\d$/.test(name), cards).map((heading) => textsOf(heading).join(' '));
  const marked = findAll(({ attribs }) => NAME_CLASS.test(attribs.class ?? ''), cards).reverse();
  const texts = [...cards.flatMap(textsOf), ...headings];
  const spelled = texts.filter((text) => key !== '' && spells(key, text));
  return spelled.find(isName) ?? spelled[0] ?? [...marked.flatMap(textsOf), ...texts].find(isName) ?? key;
}

function isJustUnderAuthors(url: URL): boolean {
  return isAuthorsSegment(segmentsOf(url).at(-2) ?? '');
}

/** Links to archives: "all columns" links, and lists in which most links lead to people's names. */
function archiveLinks(anchors: Anchor[], columnKeys: Set<string>): Anchor[] {
  return [...Map.groupBy(anchors, ({ place }) => place).values()].flatMap((list) => {
    const cardOf = cardFinder(list);
    const labelled = list.filter(({ label }) => saysAllColumns(label));
    if (labelled.length > 0) return labelled;

    const hasColumns = ({ url }: Anchor): boolean => columnKeys.has(subjectKey(url));
    const named = list.filter(
      (anchor) =>
        isNameLink(anchor) ||
        hasColumns(anchor) ||
        textsOf(cardOf(anchor)).some((text) => isName(text) && keyOf(text) === subjectKey(anchor.url)) ||
        (isJustUnderAuthors(anchor.url) && isName(anchor.label) && !looksLikeArticle(anchor.url)),
    );
    const isOfAuthors =
      named.some((anchor) => isJustUnderAuthors(anchor.url) || hasColumns(anchor)) ||
      (named.length >= FEWEST_NAMES && !list[0].inFrame);
    return isOfAuthors && named.length * 2 > list.length ? list : [];
  });
}

function filedColumns(articles: Anchor[]): FiledColumn[] {
  const cardOf = cardFinder(articles);
  return articles.flatMap((anchor) => {
    const card = cardOf(anchor);
    const keys = segmentsOf(anchor.url).slice(0, -1).map(slugKey);
    let index = authorSegmentIndex(anchor.url);
    if (index < 0) index = keys.findIndex((key) => textsOf(card).some((text) => isName(text) && spells(key, text)));
    return index < 0 ? [] : [{ anchor, card, index, key: keys[index] }];
  });
}

function linkedColumnists(archives: Anchor[]): Map<string, Columnist> {
  const cardOf = cardFinder(archives);
  const columnists = new Map<string, Columnist>();
  for (const [id, same] of Map.groupBy(
    archives,
    ({ url, address }) => (url.search === '' && subjectKey(url)) || address,
  )) {
    const { url } = same[0];
    const name =
      same.map(({ label }) => label).find(isName) ?? nameOn(same.map(cardOf), url.search === '' ? subjectKey(url) : '');
    columnists.set(id, { name, url: url.href });
  }
  return columnists;
}

/** A paper's columnists, and the columns that the roster itself shows. */
export function readRoster(links: Anchor[]): { columnists: Columnist[]; articles: ArticleLink[] } {
  const anchors = links.filter(({ url }) => !isRosterAddress(url));
  const articles = anchors.filter(({ url }) => looksLikeArticle(url));
  const columns = filedColumns(articles);
  const columnsByKey = Map.groupBy(columns, ({ key }) => key);
  const archives = archiveLinks(anchors, new Set(columnsByKey.keys()));
  const columnists = linkedColumnists(archives);

  const linkedNames = new Set([...columnists.values()].map(({ name }) => keyOf(name)));
  for (const [key, own] of columnsByKey) {
    if (columnists.has(key) || linkedNames.has(key)) continue;
    // With no link to it, the archive is most likely the folder above the column.
    const [{ anchor, index }] = own;
    const folder = anchor.url.pathname
      .split('/')
      .filter(Boolean)
      .slice(0, index + 1);
    columnists.set(key, {
      name: nameOn(
        own.map(({ card }) => card),
        key,
      ),
      url: `${anchor.url.origin}/${folder.join('/')}/`,
    });
  }

  const archiveAddresses = new Set(archives.map(({ address }) => address));
  const filed = new Set(columns.map(({ anchor }) => anchor));
  const shown = articles.filter(
    (anchor) =>
      !archiveAddresses.has(anchor.address) && (filed.has(anchor) || segmentsOf(anchor.url).some(isAuthorsSegment)),
  );
  return { columnists: [...columnists.values()], articles: linksOf(shown, cardFinder(articles)) };
}
