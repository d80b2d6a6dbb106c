import { corpusVersion, readRecipe } from '../../infra/clickhouse/recipe.ts';
import type { Store } from '../../infra/clickhouse/store.ts';
import { createMorphology, type Morphology } from '../../language/morphology.ts';
import { createTokeniser } from '../../language/tokeniser.ts';
import type { Tokeniser } from '../../language/tokens.ts';
import type { Language } from '../../schemas/article.ts';
import { fingerprintOf, type Recipe } from '../../schemas/recipe.ts';
import { integersOf, readRowBinary } from './engine-results.ts';
import { TitleIndex } from './titles.ts';

/** What holds until a rebuild. */
interface Analysis {
  fingerprint: string;
  language: Language;
  tokenise: Tokeniser;
  morphology: Morphology;
  titles: TitleIndex;
}

/** The articles as they stood at one version of the corpus. */
export interface Collection extends Analysis {
  store: Store;
  /** The words in each revision, by its number; 0 for one that is not a current article. */
  lengths: Uint32Array;
  articles: number;
  words: number;
  /** Computes something from the whole collection once. A name keeps one result, that of its latest `variant`. */
  remember<Result>(name: string, variant: string, compute: () => Promise<Result>): Promise<Result>;
}

interface Kept {
  results: Map<string, { variant: string; result: Promise<unknown> }>;
  analysis?: Analysis;
}

const keptForStore = new WeakMap<Store, Kept>();

export async function currentCollection(store: Store): Promise<Collection> {
  const kept: Kept = keptForStore.getOrInsertComputed(store, () => ({ results: new Map() }));
  return remember(kept.results, 'collection', String(await corpusVersion(store)), async () => {
    const [recipe, sizes] = await Promise.all([readRecipe(store), readSizes(store)]);
    if (kept.analysis?.fingerprint !== fingerprintOf(recipe)) kept.analysis = analysisOf(recipe);
    const results: Kept['results'] = new Map();
    return { ...kept.analysis, ...sizes, store, remember: (...request) => remember(results, ...request) };
  });
}

/** Callers that ask at once share one computation, and a failed one is not kept. */
function remember<Result>(
  results: Kept['results'],
  name: string,
  variant: string,
  compute: () => Promise<Result>,
): Promise<Result> {
  const known = results.get(name);
  if (known?.variant === variant) return known.result as Promise<Result>;
  const result = compute();
  results.set(name, { variant, result });
  result.catch(() => results.delete(name));
  return result;
}

function analysisOf(recipe: Recipe): Analysis {
  const { language } = recipe;
  const morphology = createMorphology(language, recipe.morphology);
  return {
    fingerprint: fingerprintOf(recipe),
    language,
    tokenise: createTokeniser(language, recipe.morphology),
    morphology,
    titles: new TitleIndex(language, morphology),
  };
}

async function readSizes(store: Store): Promise<Pick<Collection, 'lengths' | 'articles' | 'words'>> {
  const pairs = integersOf(await readRowBinary(store, 'SELECT toUInt32(revision), word_count FROM current_revisions'));
  let last = 0;
  for (let at = 0; at < pairs.length; at += 2) last = Math.max(last, pairs[at]);
  const lengths = new Uint32Array(last + 1);
  let words = 0;
  for (let at = 0; at < pairs.length; at += 2) {
    lengths[pairs[at]] = pairs[at + 1];
    words += pairs[at + 1];
  }
  return { lengths, articles: pairs.length / 2, words };
}
