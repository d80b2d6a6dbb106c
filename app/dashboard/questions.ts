import { z } from 'zod';
import {
  articleListSchema,
  articleSchema,
  articlesOverTime,
  listArticles,
  listShelves,
  readArticle,
} from '../../analysis/articles.ts';
import { authorMap, authorMapSchema, authorProfile, profileSchema } from '../../analysis/authorship/profile.ts';
import { listVersions } from '../../analysis/authorship/versions.ts';
import { boilerplate, boilerplateSchema } from '../../analysis/boilerplate.ts';
import { collocations, collocationsSchema } from '../../analysis/concordance/collocations.ts';
import { keywords, keywordsSchema } from '../../analysis/concordance/keywords.ts';
import { concordance, concordanceSchema } from '../../analysis/concordance/kwic.ts';
import { risingSchema, risingWords } from '../../analysis/concordance/rising.ts';
import { trend, trendSchema } from '../../analysis/concordance/trend.ts';
import { listMentions, mentionListSchema, statementsSchema, whoSaidWhat } from '../../analysis/people/mentions.ts';
import { mostMentioned, rankingSchema } from '../../analysis/people/ranking.ts';
import { mentionedTogether, togetherSchema } from '../../analysis/people/together.ts';
import { personTrend, personTrendSchema } from '../../analysis/people/trend.ts';
import { searchSchema } from '../../analysis/search/options.ts';
import { search } from '../../analysis/search/search.ts';
import { entropyOptions, letterEntropy } from '../../analysis/statistics/entropy.ts';
import { cvPatterns, letterBigrams, letterFrequencies, letterPositions } from '../../analysis/statistics/letters.ts';
import { ngramKindOptions } from '../../analysis/statistics/ngram-counts.ts';
import type { Ngram } from '../../analysis/statistics/ngrams.ts';
import { countsOf, ngramOptions, rankedNgrams } from '../../analysis/statistics/ngrams.ts';
import { authorSummaries, corpusSummary, sentenceLengths } from '../../analysis/statistics/summary.ts';
import { withinSelection } from '../../analysis/statistics/views.ts';
import { typeTokenCurve, vocabularyGrowth, wordLengths } from '../../analysis/statistics/words.ts';
import { rankFrequencies, zipfLaws } from '../../analysis/statistics/zipf.ts';
import type { Store } from '../../infra/clickhouse/store.ts';
import { UsageError } from '../../schemas/errors.ts';
import { parseOrRefuse } from '../../schemas/parse.ts';
import { selectionSchema } from '../../schemas/selection.ts';
import type { Reader } from '../service/reader.ts';
import type { Status } from '../status.ts';
import type { Asked } from './answers.ts';
import { listPanels, panelResult, panelTitleSchema } from './panels.ts';
import { newestDeadLetters, sourceHealth } from './pipeline-health.ts';
import { describeSchema } from './sql-results.ts';
import { noteStatement } from './statements.ts';

/** What the service lends to questions, beside the store. */
export interface Service {
  store: Store;
  read: Reader;
  status(): Promise<Status>;
}

interface Traits extends Partial<Pick<Asked, 'follows' | 'heavy'>> {
  /** The options with which pages first ask it. These answers are prepared before anyone comes. */
  openings?: object[];
}

interface Question<Value> extends Traits {
  parse(input: unknown): object;
  ask(service: Service, options: object): Promise<Value>;
}

const MOST_ROWS = 1000;

function question<Schema extends z.ZodType<object>, Value>(
  schema: Schema,
  ask: (store: Store, options: z.output<Schema>) => Promise<Value>,
  traits: Traits = {},
): Question<Value> {
  return served(schema, ({ store }, options) => ask(store, options), traits);
}

function served<Schema extends z.ZodType<object>, Value>(
  schema: Schema,
  ask: (service: Service, options: z.output<Schema>) => Promise<Value>,
  traits: Traits,
): Question<Value> {
  return { ...traits, parse: (input) => parseOrRefuse(schema, input, 'options'), ask: ask as Question<Value>['ask'] };
}

const nothing = z.object({});
const withTop = selectionSchema.extend({ top: z.coerce.number().int().default(20) });
const LIVE: Traits = { follows: 'clock' };
const OPENING: Traits = { openings: [{}] };
const HEAVY: Traits = { heavy: true };
const HEAVY_OPENING: Traits = { ...HEAVY, ...OPENING };

/** A ranking may come from a kept list without any counting, so the query that counts it is noted first. */
async function ngrams(store: Store, options: z.output<typeof ngramOptions>): Promise<Ngram[]> {
  const { counts } = await countsOf(store, options);
  const { sql, parameters } = withinSelection(
    `SELECT * FROM (${counts})\nWHERE count >= ${options.minCount} ORDER BY count ${options.least ? 'ASC' : 'DESC'}, ngram LIMIT ${options.top}`,
    options,
  );
  noteStatement(sql, parameters);
  return rankedNgrams(store, options);
}

/** Each path under /api/, with the function that answers it. The command line calls the same ones. */
export const QUESTIONS = {
  status: served(nothing, ({ status }) => status(), { ...LIVE, ...OPENING }),
  sources: question(nothing, sourceHealth, LIVE),
  'dead-letters': question(nothing, newestDeadLetters, LIVE),

  'stats/summary': question(selectionSchema, corpusSummary, HEAVY_OPENING),
  'stats/authors': question(selectionSchema, authorSummaries, HEAVY_OPENING),
  'stats/letters': question(selectionSchema, letterFrequencies, HEAVY_OPENING),
  'stats/bigrams': question(selectionSchema, letterBigrams, HEAVY_OPENING),
  'stats/positions': question(selectionSchema, letterPositions, HEAVY_OPENING),
  'stats/entropy': question(entropyOptions, letterEntropy, HEAVY_OPENING),
  'stats/word-lengths': question(selectionSchema, wordLengths, HEAVY_OPENING),
  'stats/sentence-lengths': question(selectionSchema, sentenceLengths, HEAVY_OPENING),
  'stats/type-token': question(selectionSchema, typeTokenCurve, HEAVY_OPENING),
  'stats/growth': question(selectionSchema, vocabularyGrowth, HEAVY_OPENING),
  'stats/patterns': question(
    withTop,
    async (store, options) => (await cvPatterns(store, options)).slice(0, options.top),
    HEAVY_OPENING,
  ),
  // `exact` passes over their inner cache, from which an answer would come without its SQL.
  'stats/ranks': question(ngramKindOptions, (store, kind) => rankFrequencies(store, kind, 'exact'), HEAVY_OPENING),
  'stats/zipf': question(ngramKindOptions, (store, kind) => zipfLaws(store, kind, 'exact'), HEAVY_OPENING),

  ngrams: question(ngramOptions, ngrams, { ...HEAVY, openings: [2, 1, 3, 4, 5, 6].map((n) => ({ n })) }),
  trend: question(trendSchema, trend),
  rising: question(risingSchema, risingWords, HEAVY_OPENING),
  concordance: question(concordanceSchema, concordance),
  collocations: question(collocationsSchema, collocations, HEAVY),
  keywords: question(keywordsSchema, keywords, HEAVY),
  boilerplate: question(boilerplateSchema, boilerplate, HEAVY_OPENING),

  profile: question(profileSchema, authorProfile, { follows: 'profiles' }),
  'profiles/map': question(authorMapSchema, authorMap, { follows: 'profiles' }),
  'profiles/versions': question(nothing, listVersions, { follows: 'profiles' }),

  people: question(rankingSchema, mostMentioned, OPENING),
  'people/trend': question(personTrendSchema, personTrend),
  'people/together': question(togetherSchema, mentionedTogether, HEAVY_OPENING),
  'people/statements': question(statementsSchema, whoSaidWhat, { openings: [{ quoted: true }] }),
  'people/mentions': question(mentionListSchema, listMentions),

  search: question(searchSchema, search, { openings: [{ query: 'bir' }] }),
  articles: question(articleListSchema, listArticles, { openings: [{}, { order: 'stored', top: 7 }] }),
  'articles/shelves': question(selectionSchema, listShelves, OPENING),
  'articles/timeline': question(selectionSchema, articlesOverTime, OPENING),
  article: question(articleSchema, readArticle),

  schema: question(nothing, describeSchema, OPENING),
  panels: question(nothing, listPanels, LIVE),
  panel: served(panelTitleSchema, ({ store, read }, { title }) => panelResult(store, read, title), LIVE),
};

export type Path = keyof typeof QUESTIONS;
export type ValueOf<P extends Path> = Awaited<ReturnType<(typeof QUESTIONS)[P]['ask']>>;

/** Checks a caller's options. Those that differ only in order or in spelt-out defaults make the same question. */
export function askedOf(service: Service, path: Path, input: unknown): Asked {
  const { parse, ask, follows = 'corpus', heavy = false } = QUESTIONS[path];
  const options: { top?: number } = parse(input);
  if (options.top !== undefined && (options.top < 1 || options.top > MOST_ROWS))
    throw new UsageError(`Wrong options: top: from 1 to ${MOST_ROWS} here; the command line gives longer lists`);
  return { key: `${path} ${JSON.stringify(options)}`, follows, heavy, compute: () => ask(service, options) };
}
