import { z } from 'zod';
import type { Store } from '../infra/clickhouse/store.ts';
import { wordSpans } from '../language/word-pattern.ts';
import type { Selection } from '../schemas/selection.ts';
import { selectionSchema } from '../schemas/selection.ts';
import type { Freshness } from './answer-cache.ts';
import { BOUNDED_MEMORY } from './large-queries.ts';
import { selectionCondition } from './selection.ts';
import { measureArticles } from './statistics/measures.ts';
import type { StandIns } from './statistics/views.ts';
import { withinSelection } from './statistics/views.ts';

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
  /** Whether it has no stop of its own, and so opens whatever sentence comes next. */
  opening: boolean;
  /** In the whole selection: the articles that hold it, how often it stands there, and the words that makes. */
  articles: number;
  occurrences: number;
  words: number;
  /** The author or source with the largest part of its articles holding the sentence, and that part. */
  author: string | null;
  source: string | null;
  percent: number;
}

/** So many hashes stay under a server's limit on the size of a parameter. */
const MAX_LEADERS = 4000;
const LEADERS = '{leaders:Array(UInt64)}';
const LABEL_WORDS = 3;

/** Sentences that one author or one source repeats across many articles, those that add most words first. */
export async function boilerplate(
  store: Store,
  options: BoilerplateOptions,
  freshness?: Freshness,
): Promise<RepeatedSentence[]> {
  const measures = await measureArticles(store, options, freshness);
  // Hashes only pick the candidates, which are then counted by their words. As a scalar, they are found only once.
  const candidates = `(SELECT arrayJoin((SELECT groupArray(hash) FROM (
    SELECT hash FROM article_measures AS measured ARRAY JOIN sentence_hashes AS hash, measured.sentence_lengths AS size
    WHERE size >= {minWords:UInt32} GROUP BY hash HAVING count() >= {minArticles:UInt32}))))`;
  const sentences = await repeats(store, options, measures, {
    near: candidates,
    test: `cityHash64(whole) IN ${candidates}`,
    key: 'whole',
  });
  if (sentences.length === 0) return [];
  // An advert often ends in a button's label, without a stop. Names and stock phrases open many sentences too, but do not
  // come after one piece of boilerplate most of the time.
  const leaders = new Map(sentences.slice(0, MAX_LEADERS).map((row) => [row.hash, row.occurrences]));
  const followers = await repeats(store, options, measures, {
    near: LEADERS,
    test: `length(whole) >= ${LABEL_WORDS} AND previous IN ${LEADERS} AND cityHash64(whole) NOT IN ${LEADERS}`,
    key: `arraySlice(whole, 1, ${LABEL_WORDS})`,
    leaders: [...leaders.keys()],
  });
  const openings = followers.filter(({ after }) =>
    [...leaders].some(([hash, occurrences]) => 2 * after[hash] > occurrences),
  );
  return [...sentences.map((row) => described(row, false)), ...openings.map((row) => described(row, true))].sort(
    (a, b) => b.words - a.words,
  );
}

interface Repeat extends Omit<RepeatedSentence, 'sentence' | 'opening' | 'words'> {
  hash: string;
  /** How often it comes after each leading sentence, by that one's hash. */
  after: Record<string, number>;
  /** The first and the last of the group's sentences in order, which share what they all share. */
  lowest: string[];
  highest: string[];
}

/** Which sentences to group, and by what. `test` and `key` are SQL on a sentence's `whole` words. */
interface Grouping {
  /** SQL for a set of sentences' hashes. Only the articles that hold one are read. */
  near: string;
  test: string;
  key: string;
  /** With these, `test` may also use the hash of the `previous` sentence. */
  leaders?: string[];
}

function repeats(
  store: Store,
  options: BoilerplateOptions,
  measures: StandIns,
  { near, test, key, leaders = [] }: Grouping,
): Promise<Repeat[]> {
  const { minWords, minArticles, minPercent } = options;
  const selected = selectionCondition(options).sql;
  const owners = "[('author', toString(author_key)), ('source', toString(source))]";
  const previous =
    leaders.length > 0
      ? 'arrayShiftRight(arrayMap(one -> cityHash64(one), article.words), 1)'
      : 'arrayWithConstant(sentence_count, 0)';
  const { sql, parameters } = withinSelection(
    `SELECT toString(cityHash64(said)) AS hash, after, lowest, highest, text, articles, occurrences,
       if(owner.1 = 'author', author, NULL) AS author, if(owner.1 = 'source', owner.2, NULL) AS source, percent
     FROM (
       SELECT said, sumMapIf(led, own.1 = 'source') AS after, min(low) AS lowest, max(high) AS highest, argMin(example, first) AS text,
         sumIf(holding, own.1 = 'source') AS articles, sumIf(uses, own.1 = 'source') AS occurrences,
         maxIf((100 * holding / total, own.2 != '', own), holding >= {minArticles:UInt32}) AS best,
         best.1 AS percent, best.3 AS owner, if(owner.1 = 'author', owner.2, '') AS author_key
       FROM (
         SELECT ${key} AS said, arrayJoin(${owners}) AS own, uniqExact(revision) AS holding, count() AS uses,
           min(whole) AS low, max(whole) AS high, sumMap(map(toString(previous), 1)) AS led,
           min((revision, place)) AS first, argMin(trimRight(piece, ' \\n'), (revision, place)) AS example
         FROM current_revisions AS article
         ARRAY JOIN article.words AS whole, pieces AS piece, arrayEnumerate(pieces) AS place, ${previous} AS previous
         WHERE revision IN (SELECT revision FROM article_measures WHERE arrayExists(hash -> hash IN ${near}, sentence_hashes))
           AND ${test}
         GROUP BY said, own) AS repeated
       JOIN (
         SELECT arrayJoin(${owners}) AS own, sum(article_count) AS total FROM corpus_totals
         WHERE ${selected} GROUP BY own HAVING total > 0) AS totals USING own
       GROUP BY said HAVING percent > 0 AND percent >= {minPercent:Float64}) AS found
     LEFT ANY JOIN author_names USING author_key
     ORDER BY occurrences DESC, said`,
    options,
    measures,
  );
  return store.rows(sql, { ...parameters, minWords, minArticles, minPercent, leaders: `[${leaders}]` }, BOUNDED_MEMORY);
}

function described({ hash, after, lowest, highest, text, ...counts }: Repeat, opening: boolean): RepeatedSentence {
  const parting = lowest.findIndex((word, i) => word !== highest[i]);
  const shared = parting < 0 ? lowest : lowest.slice(0, parting);
  return {
    text: opening ? text.slice(0, wordSpans(text).ends[shared.length - 1]) : text,
    sentence: shared.join(' '),
    opening,
    words: shared.length * counts.occurrences,
    ...counts,
  };
}

/** How many sentences `boilerplate` finds by default, and how many words they add. */
export async function boilerplateSummary(
  store: Store,
  selection: Selection,
  freshness?: Freshness,
): Promise<{ sentences: number; words: number }> {
  const found = await boilerplate(store, { ...selection, ...boilerplateSchema.parse({}) }, freshness);
  return { sentences: found.length, words: found.reduce((sum, { words }) => sum + words, 0) };
}
