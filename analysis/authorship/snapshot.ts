/** Which articles a build or an evaluation reads. */

import { z } from 'zod';
import type { Store } from '../../infra/clickhouse/store.ts';
import { authorKey } from '../../schemas/authors.ts';
import { UsageError } from '../../schemas/errors.ts';
import { selectionSchema } from '../../schemas/selection.ts';
import { selectionCondition } from '../selection.ts';
import { MIN_AUTHOR_WORDS, TooFewAuthorsError } from './corpus.ts';
import { sum } from './numbers.ts';
import { MAX_TEXT_WORDS } from './prose.ts';

/** These bound a build's time and memory whatever the corpus's size. */
const MAX_AUTHORS = 250;
const WORDS_OF_ALL = 2_000_000;
const MOST_WORDS_OF_AUTHOR = 100_000;
const LEAST_WORDS_OF_AUTHOR = 15_000;

/** Keeps a bound list of revisions under a server's limit, and each answer small enough not to hold up a service. */
const FETCH_ARTICLES = 2000;
const FETCH_WORDS = 250_000;

export const scopeSchema = selectionSchema.extend({
  minWords: z.coerce.number().int().min(MIN_AUTHOR_WORDS).default(MIN_AUTHOR_WORDS),
});
export type Scope = z.infer<typeof scopeSchema>;

export interface ArticleRef {
  revision: number;
  id: string;
  author: string;
  words: number;
}

/** SQL for the articles in scope: those with exactly one author. */
export function scopeCondition(scope: Scope): ReturnType<typeof selectionCondition> {
  const { sql, parameters } = selectionCondition(scope);
  return { sql: `length(authors) = 1 AND ${sql}`, parameters };
}

export interface Snapshot {
  /** Each author's articles, oldest first. The order does not depend on the order of ingest. */
  authors: ArticleRef[][];
  /** Authors with too little text, or beyond the most that a version holds. */
  leftOut: number;
}

/** One query, and so one state of the log. A revision's text never changes. */
export async function takeSnapshot(store: Store, scope: Scope): Promise<Snapshot> {
  const { sql, parameters } = scopeCondition(scope);
  const rows = await store.rows<{ key: string; author: string; articles: [number, string, number][] }>(
    `SELECT author_key AS key, if(names.author = '', spelling, names.author) AS author, articles
     FROM (
       SELECT author_key, min(authors[1]) AS spelling, arrayMap(row -> (row.3, row.2, row.4),
         arraySort(groupArray((ifNull(toInt64(published_at), -1e15), id, revision, word_count)))) AS articles
       FROM current_revisions WHERE ${sql} GROUP BY author_key
     ) AS works
     LEFT ANY JOIN author_names AS names USING author_key
     ORDER BY key`,
    parameters,
  );
  const missing = scope.author?.find((name) => !rows.some(({ key }) => key === authorKey(name)));
  if (missing !== undefined) throw new UsageError(`No selected article has "${missing}" as its only author.`);

  const all = rows.map(({ author, articles }) =>
    articles.map(([revision, id, words]) => ({ revision, id, author, words })),
  );
  const sizes = new Map(all.map((articles) => [articles, sum(articles.map(({ words }) => words))]));
  const sizeOf = (articles: ArticleRef[]): number => sizes.get(articles) as number;
  const enough = all.filter((articles) => sizeOf(articles) >= scope.minWords);
  const largest = new Set(enough.toSorted((first, second) => sizeOf(second) - sizeOf(first)).slice(0, MAX_AUTHORS));
  if (largest.size < 2) throw new TooFewAuthorsError(largest.size, scope.minWords, '');
  return { authors: enough.filter((articles) => largest.has(articles)), leftOut: all.length - largest.size };
}

export function wordsRead(articles: ArticleRef[]): number {
  return sum(articles.map(({ words }) => Math.min(words, MAX_TEXT_WORDS)));
}

/** Each author's newest articles, until they fill the author's share of the words. */
export function sampleOf<Article extends ArticleRef>(authors: Article[][]): Article[] {
  const share = Math.min(MOST_WORDS_OF_AUTHOR, Math.max(LEAST_WORDS_OF_AUTHOR, WORDS_OF_ALL / authors.length));
  return authors.flatMap((articles) => {
    let first = articles.length;
    for (let words = 0; first > 0 && words < share; first--) words += wordsRead([articles[first - 1]]);
    return articles.slice(first);
  });
}

export type Fetched<Article> = Article & { text: string; tags?: string };

/**
 * The articles with their texts, and with the tags that an earlier build worked out under the recipe with this
 * fingerprint. One that was replaced and purged since it was listed is missing from the result.
 */
export async function fetchTexts<Article extends Pick<ArticleRef, 'revision' | 'words'>>(
  store: Store,
  articles: Article[],
  fingerprint: string,
): Promise<Fetched<Article>[]> {
  const batches: number[][] = [];
  let words = Infinity;
  for (const article of articles.toSorted((first, second) => first.revision - second.revision)) {
    if (words >= FETCH_WORDS || batches[batches.length - 1].length === FETCH_ARTICLES) {
      batches.push([]);
      words = 0;
    }
    batches[batches.length - 1].push(article.revision);
    words += article.words;
  }
  const found = new Map<number, { text: string; tags?: string }>();
  for (const revisions of batches) {
    const rows = await store.rows<{ revision: number; text: string; tags: string }>(
      `SELECT revision, text, tags
       FROM (SELECT revision, arrayStringConcat(pieces) AS text FROM revisions WHERE revision IN {revisions:Array(UInt64)}) AS texts
       LEFT ANY JOIN (
         SELECT revision, tags FROM profile_tags_cache
         WHERE recipe = {fingerprint:String} AND revision IN {revisions:Array(UInt64)}
       ) AS kept USING revision`,
      { revisions, fingerprint },
    );
    for (const { revision, text, tags } of rows) found.set(revision, { text, tags: tags || undefined });
  }
  return articles.flatMap((article) => {
    const stored = found.get(article.revision);
    return stored ? [{ ...article, ...stored }] : [];
  });
}
