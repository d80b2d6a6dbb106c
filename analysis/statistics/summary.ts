import type { Store } from '../../infra/clickhouse/store.ts';
import type { Selection } from '../../schemas/selection.ts';
import type { Freshness } from '../answer-cache.ts';
import { boilerplateSummary } from '../boilerplate.ts';
import { measureArticles } from './measures.ts';
import { viewRows } from './views.ts';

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
  const measures = await measureArticles(store, selection, freshness);
  const [rows, { sentences, words }] = await Promise.all([
    viewRows<Summary>(store, select, selection, measures),
    boilerplateSummary(store, selection, freshness),
  ]);
  return rows.map((row) => ({ ...row, boilerplateSentences: sentences, boilerplateWords: words }));
}

/** The most words first. Articles without an author stand under the empty name. */
export async function authorSummaries(
  store: Store,
  selection: Selection,
  freshness?: Freshness,
): Promise<({ author: string } & Summary)[]> {
  const select = `SELECT * EXCEPT scope FROM summaries WHERE scope = 'author' ORDER BY words DESC, author`;
  return viewRows(store, select, selection, await measureArticles(store, selection, freshness));
}

export async function sentenceLengths(
  store: Store,
  selection: Selection,
  freshness?: Freshness,
): Promise<LengthShare[]> {
  const select = 'SELECT * FROM sentence_lengths ORDER BY length';
  return viewRows(store, select, selection, await measureArticles(store, selection, freshness));
}
