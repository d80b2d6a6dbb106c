import type { Store } from '../../infra/clickhouse/store.ts';
import { onlyRow } from '../../infra/clickhouse/store.ts';
import type { Language } from '../../schemas/article.ts';

/** A moment in the log. Work that takes several queries pins one, so that an ingest meanwhile changes nothing. */
export interface Moment {
  head: number;
  epoch: number;
  language: Language;
}

export function presentMoment(store: Store): Promise<Moment> {
  return onlyRow(
    store,
    `SELECT (SELECT max(revision) FROM revisions) AS head, (SELECT epoch FROM analysis_epoch) AS epoch,
         (SELECT language FROM analysis_recipe) AS language`,
  );
}

/** A subquery of the articles that were current at `head` and meet a condition, each with the sign 1. */
export function articlesAt(head: number, selected: string): string {
  return `(SELECT toInt8(1) AS sign, * FROM revisions
    WHERE kind = 'article' AND revision <= ${head} AND ${selected}
        AND revision NOT IN (SELECT arrayJoin(supersedes) FROM revisions WHERE revision <= ${head}))`;
}

/** A subquery of what came (sign 1) and went (sign -1) from one head to a later one; 0 for what did both. */
export function changesBetween(earlier: number, later: number, selected: string): string {
  const since = `revision BETWEEN ${earlier + 1} AND ${later}`;
  const retracted = `revision IN (SELECT retracts FROM revisions WHERE ${since})`;
  return `(SELECT (${since}) - (${retracted}) AS sign, * FROM revisions
    WHERE kind = 'article' AND (${since} OR ${retracted}) AND ${selected})`;
}

/** SQL for an article's letter stream, in codes. */
export function letterStream(language: Language): string {
  return `derlem_letter_stream(arrayStringConcat(arrayFlatten(words), '#'), '${language}')`;
}
