import type { Store } from '../../infra/clickhouse/store.ts';
import { wordSpans } from '../../language/word-pattern.ts';

export interface Match {
  revision: number;
  /** Of the first word, among the article's words, from 1. */
  position: number;
}

interface Source {
  articleId: string;
  title: string;
  author: string;
  source: string;
  day: string | null;
  url: string;
}

export interface ConcordanceLine extends Source {
  left: string;
  match: string;
  right: string;
  /** Where the match stands in `articles.text`, in UTF-16 units. */
  start: number;
  end: number;
}

/** Sets matches of `length` words in their text. One whose article has been removed meanwhile is left out. */
export async function linesOf(
  store: Store,
  matches: Match[],
  length: number,
  width: number,
): Promise<ConcordanceLine[]> {
  if (matches.length === 0) return [];
  const rows = await store.rows<Source & { revision: number; text: string }>(
    `SELECT revision, text, id AS articleId, title, author, source, day, url
     FROM articles WHERE revision IN {revisions:Array(UInt64)}`,
    { revisions: [...new Set(matches.map((match) => match.revision))] },
  );
  const articles = new Map(
    rows.map(({ revision, text, ...source }) => [revision, { text, source, ...wordSpans(text) }]),
  );
  return matches.flatMap(({ revision, position }) => {
    const article = articles.get(revision);
    if (!article) return [];
    const { text, source, starts, ends } = article;
    const [start, end] = [starts[position - 1], ends[position + length - 2]];
    // One unit more than the width shows whether the cut falls inside a word, which is then left out whole.
    const left = start > width ? text.slice(start - width - 1, start).replace(/^\S*\s?/, '') : text.slice(0, start);
    const right = end + width < text.length ? upToLastSpace(text.slice(end, end + width + 1)) : text.slice(end);
    return { left: oneLine(left), match: text.slice(start, end), right: oneLine(right), ...source, start, end };
  });
}

function upToLastSpace(text: string): string {
  return text.slice(0, Math.max(text.lastIndexOf(' '), text.lastIndexOf('\n'), 0));
}

function oneLine(text: string): string {
  return text.replaceAll('\n', ' ');
}
