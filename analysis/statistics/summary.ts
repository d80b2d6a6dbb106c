import type { Store } from '../../infra/clickhouse/store.ts';
import type { Selection } from '../../schemas/selection.ts';
import type { Freshness } from '../answer-cache.ts';
import { writeCache } from '../answer-cache.ts';
import { boilerplateSummary } from '../boilerplate.ts';
import { viewRows, withinSelection } from './views.ts';

export interface Summary {
  articles: number;
  sentences: number;
  words: number;
  distinctWords: number;
  hapaxes: number;
  typeTokenRatio: number;
  hapaxRatio: number;
  wordEntropy: number;
  meanWordLength: number;
  meanSentenceLength: number;
  wordsPerArticle: number;
  distinctWordsPerArticle: number;
  hapaxesPerArticle: number;
  articleTypeTokenRatio: number;
  articleHapaxRatio: number;
  articleWordEntropy: number;
  /** Null where the mark never stands, as are the next four. */
  wordsPerComma: number | null;
  wordsPerExclamationMark: number | null;
  wordsPerQuestionMark: number | null;
  wordsPerSemicolon: number | null;
  wordsPerColon: number | null;
}

export interface LengthShare {
  length: number;
  count: number;
  total: number;
  share: number;
}

/** One row, or none if nothing is selected. It also tells how much of the text is sentences repeated across articles. */
export async function corpusSummary(
  store: Store,
  selection: Selection,
  freshness?: Freshness,
): Promise<(Summary & { boilerplateSentences: number; boilerplateWords: number })[]> {
  const select = `SELECT * EXCEPT (scope, author) FROM summaries WHERE scope = 'corpus'`;
  const [rows, { sentences, words }] = await Promise.all([
    measuredRows<Summary>(store, select, selection, freshness),
    boilerplateSummary(store, selection),
  ]);
  return rows.map((row) => ({ ...row, boilerplateSentences: sentences, boilerplateWords: words }));
}

/** The most words first. Articles without an author stand under the empty name. */
export function authorSummaries(
  store: Store,
  selection: Selection,
  freshness?: Freshness,
): Promise<({ author: string } & Summary)[]> {
  const select = `SELECT * EXCEPT scope FROM summaries WHERE scope = 'author' ORDER BY words DESC, author`;
  return measuredRows(store, select, selection, freshness);
}

export function sentenceLengths(store: Store, selection: Selection, freshness?: Freshness): Promise<LengthShare[]> {
  return measuredRows(store, 'SELECT * FROM sentence_lengths ORDER BY length', selection, freshness);
}

/** Keeps the measures of articles that have none yet, so that the views need not read their text again. */
async function measuredRows<Row>(
  store: Store,
  select: string,
  selection: Selection,
  freshness?: Freshness,
): Promise<Row[]> {
  if (freshness === 'exact')
    return viewRows(store, select, selection, {
      article_measures_cache: 'SELECT * FROM article_measures_cache LIMIT 0',
      article_measures: 'SELECT * FROM unmeasured_articles',
    });
  const { sql, parameters } = withinSelection('SELECT * FROM unmeasured_articles', selection);
  await writeCache(store.command(`INSERT INTO article_measures_cache ${sql}`, parameters));
  return viewRows(store, select, selection);
}
