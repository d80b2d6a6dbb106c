import { z } from 'zod';
import { readRecipe } from '../../infra/clickhouse/recipe.ts';
import { onlyRow, type Parameters, type Store } from '../../infra/clickhouse/store.ts';
import { createMorphology } from '../../language/morphology.ts';
import { ReportingVerbs } from '../../language/names/verb-forms.ts';
import { UsageError } from '../../schemas/errors.ts';
import { comparisonSchema, referenceSelection } from '../concordance/comparison.ts';
import { selectionCondition } from '../selection.ts';
import {
  type KolmogorovSmirnov,
  kolmogorovSmirnovTest,
  type MannWhitney,
  mannWhitneyTest,
  normalityTest,
} from '../significance.ts';
import { requireTurkish } from './scope.ts';

const { source: names } = comparisonSchema.shape;

export const verbStudySchema = comparisonSchema.extend({
  category: names,
  againstCategory: names,
  alpha: z.coerce.number().gt(0).lt(1).default(0.05),
});
export type VerbStudyOptions = z.infer<typeof verbStudySchema>;

export interface ComparedVerb {
  verb: string;
  count: number;
  otherCount: number;
  perMillion: number;
  otherPerMillion: number;
  /** Negative where the part uses the verb less than the other does. */
  logLikelihood: number;
  /** Whether it had to be removed before the two parts no longer differed. */
  distinctive: boolean;
}

export interface VerbStudy {
  words: number;
  otherWords: number;
  normality: KolmogorovSmirnov;
  otherNormality: KolmogorovSmirnov;
  kolmogorovSmirnov: KolmogorovSmirnov;
  mannWhitney: MannWhitney;
  /** How many verbs were removed from the top, and the test on those left. */
  removed: number;
  afterRemoval: MannWhitney;
  /** The verbs that either part uses, by the size of their log-likelihood. */
  verbs: ComparedVerb[];
}

type Counted = Pick<ComparedVerb, 'verb' | 'count' | 'otherCount'>;

/** Compares the reporting verbs of two parts of the corpus, as Bayraktar (2007) does in §3.4.2 and §3.4.3. */
export async function studyReportingVerbs(store: Store, options: VerbStudyOptions): Promise<VerbStudy> {
  await requireTurkish(store);
  const { side, parameters } = sidesOf(options);
  const { words, otherWords } = await onlyRow<{ words: number; otherWords: number }>(
    store,
    `SELECT sumIf(word_count, ${side} = 1) AS words, sumIf(word_count, ${side} = 2) AS otherWords FROM corpus_totals`,
    parameters,
  );
  if (words === 0) throw new UsageError('No article is in the part that you chose.');
  if (otherWords === 0)
    throw new UsageError('Nothing is left to compare with. Choose a part by author, source, category or period.');

  const counted = await countVerbs(store, side, parameters);
  if (counted.length < 2) throw new UsageError('The two parts use fewer than two reporting verbs, too few to test.');
  const verbs = await store.rows<Omit<ComparedVerb, 'distinctive'>>(
    `SELECT verb, count, otherCount, count * 1e6 / {words:UInt64} AS perMillion,
       otherCount * 1e6 / {otherWords:UInt64} AS otherPerMillion,
       derlem_keyness(count, {words:UInt64}, otherCount, {otherWords:UInt64}) AS logLikelihood
     FROM system.one
     ARRAY JOIN {verbs:Array(String)} AS verb, {counts:Array(UInt64)} AS count, {otherCounts:Array(UInt64)} AS otherCount
     ORDER BY abs(logLikelihood) DESC, verb`,
    {
      words,
      otherWords,
      verbs: counted.map((row) => row.verb),
      counts: counted.map((row) => row.count),
      otherCounts: counted.map((row) => row.otherCount),
    },
  );

  const ours = verbs.map((row) => row.perMillion);
  const theirs = verbs.map((row) => row.otherPerMillion);
  const testWithout = (top: number): MannWhitney => mannWhitneyTest(ours.slice(top), theirs.slice(top));
  let removed = 0;
  while (removed < verbs.length - 1 && testWithout(removed).p < options.alpha) removed++;
  return {
    words,
    otherWords,
    normality: normalityTest(ours),
    otherNormality: normalityTest(theirs),
    kolmogorovSmirnov: kolmogorovSmirnovTest(ours, theirs),
    mannWhitney: testWithout(0),
    removed,
    afterRemoval: testWithout(removed),
    verbs: verbs.map((row, rank) => ({ ...row, distinctive: rank < removed })),
  };
}

/** SQL that is 1 for an article of the part, 2 for one of the other part, and else 0. */
function sidesOf(options: VerbStudyOptions): { side: string; parameters: Parameters } {
  const { category = [], againstCategory = [] } = options;
  const part = selectionCondition(options);
  const other = selectionCondition(referenceSelection(options), 'against_');
  const among = (name: string): string => `(empty({${name}:Array(String)}) OR has({${name}:Array(String)}, category))`;
  return {
    side: `multiIf(${part.sql} AND ${among('categories')}, 1, ${other.sql} AND ${among('otherCategories')}, 2, 0)`,
    parameters: { ...part.parameters, ...other.parameters, categories: category, otherCategories: againstCategory },
  };
}

/** Counts each verb in all its forms. The store narrows the words down by root, and the morphology reads the rest. */
async function countVerbs(store: Store, side: string, parameters: Parameters): Promise<Counted[]> {
  const recipe = await readRecipe(store);
  const verbs = new ReportingVerbs(createMorphology('tr', recipe.morphology), recipe.names.verbs);
  const uses = await store.rows<{ before: string; word: string; count: number; otherCount: number }>(
    `SELECT if(previous IN {openers:Array(String)}, previous, '') AS before, word,
       countIf(side = 1) AS count, countIf(side = 2) AS otherCount
     FROM (SELECT ${side} AS side, words, roots FROM current_revisions WHERE side > 0)
     ARRAY JOIN arrayFlatten(words) AS word, arrayFlatten(roots) AS root,
       arrayFlatten(arrayMap(sentence -> arrayShiftRight(sentence, 1, ''), words)) AS previous
     WHERE root IN {roots:Array(String)}
     GROUP BY before, word`,
    { ...parameters, openers: verbs.compoundOpeners(), roots: [...verbs.roots] },
  );
  const totals = new Map<string, Counted>();
  for (const { before, word, count, otherCount } of uses) {
    const verb = verbs.inAnyForm(before, word);
    if (verb === undefined) continue;
    const total = totals.getOrInsert(verb, { verb, count: 0, otherCount: 0 });
    total.count += count;
    total.otherCount += otherCount;
  }
  return [...totals.values()];
}
