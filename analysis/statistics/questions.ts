import type { z } from 'zod';
import type { Store } from '../../infra/clickhouse/store.ts';
import { parseOrRefuse } from '../../schemas/parse.ts';
import { selectionSchema } from '../../schemas/selection.ts';
import type { Freshness } from '../answer-cache.ts';
import { cachedAnswer } from '../answer-cache.ts';
import { entropyOptions, letterEntropy } from './entropy.ts';
import { cvPatterns, letterBigrams, letterFrequencies, letterPositions, letterSummary, wordEdges } from './letters.ts';
import { ngramKindOptions } from './ngram-counts.ts';
import { ngramOptions, rankedNgrams } from './ngrams.ts';
import { authorSummaries, corpusSummary, sentenceLengths } from './summary.ts';
import { typeTokenCurve, vocabularyGrowth, wordLengths } from './words.ts';
import { rankFrequencies, zipfLaws } from './zipf.ts';

/** Parses what a user asked, and answers through the cache. */
type Question<Row> = (store: Store, input: unknown, freshness?: Freshness) => Promise<Row[]>;

function question<Schema extends z.ZodType, Row>(
  schema: Schema,
  ask: (store: Store, options: z.output<Schema>, freshness?: Freshness) => Promise<Row[]>,
): Question<Row> {
  return async (store, input, freshness) => {
    const options = parseOrRefuse(schema, input, 'options');
    return cachedAnswer(store, [ask.name, options], () => ask(store, options, freshness), freshness);
  };
}

/** Every statistic, by the name that the command line gives it. */
export const STATISTICS = {
  summary: question(selectionSchema, corpusSummary),
  authors: question(selectionSchema, authorSummaries),
  'type-token': question(selectionSchema, typeTokenCurve),
  growth: question(selectionSchema, vocabularyGrowth),
  'word-lengths': question(selectionSchema, wordLengths),
  'sentence-lengths': question(selectionSchema, sentenceLengths),
  letters: question(selectionSchema, letterFrequencies),
  'letter-summary': question(selectionSchema, letterSummary),
  bigrams: question(selectionSchema, letterBigrams),
  positions: question(selectionSchema, letterPositions),
  edges: question(selectionSchema, wordEdges),
  patterns: question(selectionSchema, cvPatterns),
  entropy: question(entropyOptions, letterEntropy),
  ngrams: question(ngramOptions, rankedNgrams),
  ranks: question(ngramKindOptions, rankFrequencies),
  zipf: question(ngramKindOptions, zipfLaws),
};
export type Topic = keyof typeof STATISTICS;
