/** Trains each method on some articles and tests it on the rest, through the same steps as a build and `identify`. */

import { z } from 'zod';
import { readRecipe } from '../../infra/clickhouse/recipe.ts';
import type { Store } from '../../infra/clickhouse/store.ts';
import { GiveUpError, UsageError } from '../../schemas/errors.ts';
import { fingerprintOf } from '../../schemas/recipe.ts';
import { createReader, prepareCorpus } from './corpus.ts';
import type { Learner, Method } from './method.ts';
import { METHODS, MIN_TEXT_WORDS, methodNamed, variantNamed, verdictOf } from './methods.ts';
import { confusionOf, type Metrics, metricsOf, type NgramRow, ngramTable, type Outcome } from './metrics.ts';
import { NGRAM_VARIANTS, UNITS } from './ngram-lists.ts';
import { mean, ranking } from './numbers.ts';
import { createAnalyser } from './prose.ts';
import { fetchTexts, scopeSchema, takeSnapshot } from './snapshot.ts';
import { placeArticles, splitsOf } from './splits.ts';

export const evaluateSchema = scopeSchema
  .extend({
    method: z.array(z.string()).optional(),
    /** One variant, or `every`; by default each method's first. */
    variant: z.string().optional(),
    folds: z.coerce.number().int().min(2).max(20).optional(),
    train: z.coerce.number().int().positive().optional(),
    testShare: z.coerce.number().gt(0).lt(1).default(0.2),
    /** Tests only this many words from the middle of each text. */
    excerpt: z.coerce.number().int().min(MIN_TEXT_WORDS).optional(),
  })
  .refine(({ folds, train }) => !(folds && train), 'give either folds or a number of articles to train on');
export type EvaluateOptions = z.infer<typeof evaluateSchema>;

export interface MethodResult extends Metrics {
  method: string;
  variant: string;
  /** The share of texts whose author was named, and rightly; the rest of `accuracy` was ranked first but refused. */
  named: number;
  /** The first candidate's mean probability, which a calibrated method keeps near `accuracy`. */
  confidence?: number;
  /** How often the candidate set held the author, and its mean size. */
  inCandidateSet?: number;
  candidateSetSize?: number;
  /** In the order of `authors`: true authors in rows, guesses in columns, and a last column for no guess. */
  confusion: number[][];
}

export interface Evaluation {
  authors: string[];
  results: MethodResult[];
  /** For each n-gram method whose every variant was run, with affixes and without. */
  ngramTables: { method: string; unit: string; rows: NgramRow[] }[];
}

interface Judged extends Outcome {
  named: boolean;
  score: number;
  candidateSet?: string[];
}

interface Run {
  method: Method;
  variant: string;
  outcomes: Judged[];
}

function runsOf({ method: names, variant }: EvaluateOptions): Run[] {
  const methods = names ? [...new Set(names.map((name) => methodNamed(name)))] : METHODS;
  if (variant && variant !== 'every' && !names)
    throw new UsageError('A variant belongs to a method: name the method too.');
  return methods.flatMap((method) =>
    (variant === 'every' ? method.variants : [variantNamed(method, variant)]).map((name) => ({
      method,
      variant: name,
      outcomes: [],
    })),
  );
}

function middleOf(text: string, words: number): string {
  const tokens = text.match(/\S+\s*/g) ?? [];
  const first = Math.max(0, (tokens.length - words) >> 1);
  return tokens.slice(first, first + words).join('');
}

function resultOf({ method, variant, outcomes }: Run, authors: string[]): MethodResult {
  const confusion = confusionOf(outcomes, authors);
  const average = (value: (outcome: Judged) => number | boolean | undefined): number =>
    mean(outcomes.map((outcome) => Number(value(outcome))));
  return {
    method: method.name,
    variant,
    ...metricsOf(confusion),
    named: average(({ named, guess, author }) => named && guess === author),
    ...(method.score === 'probability' && { confidence: average(({ score }) => score) }),
    ...(outcomes[0].candidateSet && {
      inCandidateSet: average(({ candidateSet, author }) => candidateSet?.includes(author)),
      candidateSetSize: average(({ candidateSet }) => candidateSet?.length),
    }),
    confusion,
  };
}

function ngramTablesOf(runs: Run[]): Evaluation['ngramTables'] {
  return METHODS.flatMap((method) =>
    UNITS.flatMap((unit) => {
      const byLength = NGRAM_VARIANTS.filter((name) => name.startsWith(unit)).map(
        (name) => runs.find((run) => run.method === method && run.variant === name)?.outcomes,
      );
      return byLength.every((outcomes) => outcomes !== undefined)
        ? [{ method: method.name, unit, rows: ngramTable(byLength) }]
        : [];
    }),
  );
}

export async function evaluate(store: Store, options: EvaluateOptions): Promise<Evaluation> {
  const runs = runsOf(options);
  const [recipe, snapshot] = await Promise.all([readRecipe(store), takeSnapshot(store, options)]);
  const analyser = createAnalyser(recipe.language, recipe.morphology);
  const testable = snapshot.authors.filter(({ length }) => length > (options.train ?? 1));
  if (testable.length < 2) {
    throw new GiveUpError(`An evaluation needs two authors with more than ${options.train ?? 1} articles each.`);
  }
  const authors = testable.map(([{ author }]) => author);
  const texts = await fetchTexts(store, placeArticles(testable, options), fingerprintOf(recipe));

  for (const { training, tests } of splitsOf(texts)) {
    const prepared = prepareCorpus(training, analyser);
    const read = createReader(prepared, analyser);
    const questions = tests
      .filter(({ author }) => prepared.authors.includes(author))
      .map(({ author, text }) => ({ author, prose: read(options.excerpt ? middleOf(text, options.excerpt) : text) }))
      .filter(({ prose }) => prose.forms.length >= MIN_TEXT_WORDS);
    const models = new Map<Learner<unknown>, unknown>();
    for (const { method, variant, outcomes } of runs) {
      const model = models.getOrInsertComputed(method.learner, (learner) => learner.train(prepared.corpus));
      const attribute = method.load(model, prepared.authors);
      for (const { author, prose } of questions) {
        const attribution = attribute(prose, variant);
        const verdict = verdictOf(prose, attribution);
        const [best] = ranking(attribution.scores);
        outcomes.push({
          author,
          guess: verdict === 'no evidence' ? undefined : prepared.authors[best],
          named: verdict === 'named',
          score: attribution.scores[best],
          candidateSet: attribution.candidateSet?.map((candidate) => prepared.authors[candidate]),
        });
      }
    }
  }
  if (runs[0].outcomes.length === 0) {
    throw new GiveUpError(`No held-back article has ${MIN_TEXT_WORDS} words that are not copied from the others.`);
  }
  return { authors, results: runs.map((run) => resultOf(run, authors)), ngramTables: ngramTablesOf(runs) };
}
