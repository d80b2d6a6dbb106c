import { z } from 'zod';
import type { Store } from '../infra/clickhouse/store.ts';
import type { Selection } from '../schemas/selection.ts';
import { selectionSchema } from '../schemas/selection.ts';
import { BOUNDED_MEMORY } from './large-queries.ts';
import { selectionCondition } from './selection.ts';

/** The defaults pass over short stock phrases, and formulas of reporting that a large source uses now and then. */
export const boilerplateSchema = selectionSchema.extend({
  minWords: z.coerce.number().int().min(1).default(5),
  minArticles: z.coerce.number().int().min(2).default(10),
  minPercent: z.coerce.number().min(0).max(100).default(2),
});
export type BoilerplateOptions = z.infer<typeof boilerplateSchema>;

export interface RepeatedSentence {
  /** As it first stood in an article. */
  text: string;
  /** Its words, as a rule that drops it names them. */
  sentence: string;
  /** In the whole selection: the articles that hold it, how often it stands there, and the words that makes. */
  articles: number;
  occurrences: number;
  words: number;
  /** The author or source with the largest part of its articles holding the sentence, and that part. */
  author: string | null;
  source: string | null;
  percent: number;
}

/** Sentences that one author or one source repeats across many articles, those that add most words first. */
export async function boilerplate(store: Store, options: BoilerplateOptions): Promise<RepeatedSentence[]> {
  const { minWords, minArticles, minPercent } = options;
  const { sql, parameters } = selectionCondition(options);
  // Hashes only pick the candidates, which are then counted by their words.
  const candidates = `
    SELECT cityHash64(said) AS hash FROM current_revisions ARRAY JOIN current_revisions.words AS said
    WHERE ${sql} AND length(said) >= {minWords:UInt32} GROUP BY hash HAVING count() >= {minArticles:UInt32}`;
  const owners = "[('author', toString(author_key)), ('source', toString(source))]";
  return store.rows(
    `SELECT text, sentence, articles, occurrences, occurrences * size AS words,
       if(owner.1 = 'author', author, NULL) AS author, if(owner.1 = 'source', owner.2, NULL) AS source, percent
     FROM (
       SELECT arrayStringConcat(said, ' ') AS sentence, length(said) AS size, argMin(example, first) AS text,
         sumIf(holding, own.1 = 'source') AS articles, sumIf(uses, own.1 = 'source') AS occurrences,
         maxIf((100 * holding / total, own.2 != '', own), holding >= {minArticles:UInt32}) AS best,
         best.1 AS percent, best.3 AS owner, if(owner.1 = 'author', owner.2, '') AS author_key
       FROM (
         SELECT said, arrayJoin(${owners}) AS own, uniqExact(revision) AS holding, count() AS uses,
           min((revision, place)) AS first, argMin(trimRight(piece, ' \\n'), (revision, place)) AS example
         FROM current_revisions AS article
         ARRAY JOIN article.words AS said, pieces AS piece, arrayEnumerate(pieces) AS place
         WHERE ${sql} AND cityHash64(said) IN (${candidates}) GROUP BY said, own) AS repeats
       JOIN (
         SELECT arrayJoin(${owners}) AS own, sum(article_count) AS total FROM corpus_totals
         WHERE ${sql} GROUP BY own HAVING total > 0) AS totals USING own
       GROUP BY said HAVING percent > 0 AND percent >= {minPercent:Float64}) AS found
     LEFT ANY JOIN author_names USING author_key
     ORDER BY words DESC, sentence`,
    { ...parameters, minWords, minArticles, minPercent },
    BOUNDED_MEMORY,
  );
}

/** How many sentences `boilerplate` finds by default, and how many words they add. */
export async function boilerplateSummary(
  store: Store,
  selection: Selection,
): Promise<{ sentences: number; words: number }> {
  const found = await boilerplate(store, { ...selection, ...boilerplateSchema.parse({}) });
  return { sentences: found.length, words: found.reduce((sum, { words }) => sum + words, 0) };
}
