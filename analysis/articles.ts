import { z } from 'zod';
import type { Store } from '../infra/clickhouse/store.ts';
import { onlyRow } from '../infra/clickhouse/store.ts';
import type { Selection } from '../schemas/selection.ts';
import { selectionSchema } from '../schemas/selection.ts';
import type { Period } from './concordance/periods.ts';
import { periodStart } from './concordance/periods.ts';
import { selectionCondition } from './selection.ts';

const OPENING_CHARACTERS = 240;
/** The longest span, in days, that each period draws as a readable number of bars. */
const PERIOD_SPANS: [Period, number][] = [
  ['day', 90],
  ['week', 550],
  ['month', 7300],
];
const HEADING = 'id, title, author, source, url, day, word_count AS words';

export const articleListSchema = selectionSchema.extend({
  /** Newest first: by the date of publication, or by when the article reached the store. */
  order: z.enum(['published', 'stored']).default('published'),
  top: z.coerce.number().int().min(1).default(20),
  offset: z.coerce.number().int().min(0).max(1e9).default(0),
});

export const articleSchema = z.object({ id: z.string() });

export interface ArticleHeading {
  id: string;
  title: string;
  author: string;
  source: string;
  url: string;
  day: string | null;
  words: number;
}

export interface ArticleList {
  total: number;
  articles: (ArticleHeading & { opening: string })[];
}

export async function listArticles(store: Store, options: z.infer<typeof articleListSchema>): Promise<ArticleList> {
  const { sql, parameters } = selectionCondition(options);
  const order = options.order === 'stored' ? 'revision DESC' : 'published_at DESC NULLS LAST, revision DESC';
  const [{ total }, articles] = await Promise.all([
    onlyRow<{ total: number }>(store, `SELECT sum(article_count) AS total FROM corpus_totals WHERE ${sql}`, parameters),
    // The page is chosen first, so that only its own texts are read.
    store.rows<ArticleList['articles'][number]>(
      `SELECT ${HEADING}, leftUTF8(text, ${OPENING_CHARACTERS}) AS opening
       FROM articles
       WHERE revision IN (
         SELECT revision FROM current_revisions WHERE ${sql}
         ORDER BY ${order} LIMIT {top:UInt64} OFFSET {offset:UInt64})
       ORDER BY ${order}`,
      { ...parameters, top: options.top, offset: options.offset },
    ),
  ]);
  return { total, articles };
}

/** The normalised text, which a concordance line's offsets refer to. Null if no article has the id. */
export async function readArticle(
  store: Store,
  { id }: z.infer<typeof articleSchema>,
): Promise<(ArticleHeading & { category: string; text: string }) | null> {
  const [article = null] = await store.rows<ArticleHeading & { category: string; text: string }>(
    `SELECT ${HEADING}, category, text
     FROM articles
     WHERE revision IN (SELECT revision FROM current_revisions WHERE id = {id:String})`,
    { id },
  );
  return article;
}

export interface Shelf {
  kind: 'author' | 'source';
  name: string;
  articles: number;
}

/** The named authors and sources of a selection, those with most articles first. */
export function listShelves(store: Store, selection: Selection): Promise<Shelf[]> {
  const { sql, parameters } = selectionCondition(selection);
  return store.rows(
    `SELECT kind, name, sum(article_count) AS articles
     FROM (SELECT * FROM corpus_totals WHERE ${sql}) AS totals
     LEFT ANY JOIN author_names USING author_key
     ARRAY JOIN ['author', 'source'] AS kind, [author, toString(source)] AS name
     GROUP BY kind, name HAVING articles > 0 AND name != ''
     ORDER BY articles DESC, name`,
    parameters,
  );
}

export interface Publishing {
  by: Period;
  /** The period's first day. */
  period: string;
  articles: number;
  words: number;
}

/** Dated articles by day, week, month or year, whichever suits the span of the selection. */
export async function articlesOverTime(store: Store, selection: Selection): Promise<Publishing[]> {
  const { sql, parameters } = selectionCondition(selection);
  const days = `SELECT day, sum(article_count) AS day_articles, sum(word_count) AS day_words
         FROM corpus_totals WHERE ${sql} AND day IS NOT NULL GROUP BY day HAVING day_articles > 0`;
  const { span } = await onlyRow<{ span: number | null }>(
    store,
    `SELECT dateDiff('day', min(day), max(day)) AS span
     FROM (${days})`,
    parameters,
  );
  const by = PERIOD_SPANS.find(([, longest]) => (span ?? 0) <= longest)?.[0] ?? 'year';
  return store.rows(
    `SELECT '${by}' AS by, ${periodStart(by)} AS period, sum(day_articles) AS articles, sum(day_words) AS words
     FROM (${days})
     GROUP BY period ORDER BY period`,
    parameters,
  );
}
