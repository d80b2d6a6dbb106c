import { z } from 'zod';
import { readRecipe } from '../../infra/clickhouse/recipe.ts';
import type { Parameters, Store } from '../../infra/clickhouse/store.ts';
import { lowerCase } from '../../language/casing.ts';
import { normalise } from '../../language/normalise.ts';
import type { Language } from '../../schemas/article.ts';
import { UsageError } from '../../schemas/errors.ts';
import type { Recipe } from '../../schemas/recipe.ts';
import { formsOfRoots } from './vocabulary.ts';

const MAX_QUERY_LENGTH = 1000;
const MAX_QUERY_WORDS = 30;

export const querySchema = z.string().max(MAX_QUERY_LENGTH);
/** A switch, as a flag or as a URL's query gives it. */
export const switchSchema = z.union([z.boolean(), z.stringbool()]).default(false);

/** One word of a query, as SQL. */
export interface Slot {
  /** `word` is one exact word, `any` a bare `*`, and `set` everything between. */
  kind: 'word' | 'set' | 'any';
  /** The word, or a subquery that lists the words of the set. */
  words: string;
  /** Tests an expression that holds a word, or '' for no word. */
  test(word: string): string;
}

export interface Query {
  slots: Slot[];
  /** What the slots' SQL refers to. */
  parameters: Parameters;
  language: Language;
}

/** The tokeniser's word in normalised text, with `extra` characters taken for letters. */
export function wordPattern(extra = ''): string {
  return `[\\p{L}\\p{N}${extra}](?:[\\p{L}\\p{N}\\p{M}${extra}]|'(?=[\\p{L}${extra}]))*`;
}

const CHOICE = `(?:\\[${wordPattern()}\\]|${wordPattern('*')})`;
const TERM = new RegExp(`${CHOICE}(?: ?\\| ?${CHOICE})*`, 'gu');

/**
 * Reads a query as typed: words in any case, `*` for any letters or any one word, `[gel]` for every form of a root and
 * `a|b` for either. Other punctuation only separates words. With `asRoots`, every plain word is a root.
 */
export async function readQuery(store: Store, text: string, asRoots: boolean): Promise<Query> {
  const recipe = await readRecipe(store);
  const terms = (lowerCase(normalise(text, recipe.language), recipe.language).match(TERM) ?? []).map((term) =>
    term.split(/ ?\| ?/),
  );
  if (terms.every(isAnyWord)) throw new UsageError(`"${text}" has no word to look for.`);
  if (terms.length > MAX_QUERY_WORDS)
    throw new UsageError(`The query has ${terms.length} words, and the limit is ${MAX_QUERY_WORDS}.`);

  const parameters: Parameters = {};
  const bind = (value: string): string => {
    const name = `term${Object.keys(parameters).length}`;
    parameters[name] = value;
    return `{${name}:String}`;
  };
  const slots: Slot[] = [];
  for (const choices of terms) {
    if (isAnyWord(choices)) {
      slots.push({ kind: 'any', words: '', test: (word) => `${word} != ''` });
      continue;
    }
    const patterns = choices.filter((choice) => choice.includes('*'));
    const roots = choices.filter((choice) => !choice.includes('*') && (asRoots || choice.startsWith('[')));
    const words = choices.filter((choice) => !patterns.includes(choice) && !roots.includes(choice));
    const known = await Promise.all(roots.map((root) => corpusRoot(store, recipe, root.replace(/[[\]]/g, ''))));
    // A word holds no _, % or backslash, so nothing in a pattern needs escaping.
    const likes = patterns.map((pattern) => bind(pattern.replace(/\*+/g, '%')));
    slots.push(slotOf(words.map(bind), likes, known.map(bind)));
  }
  return { slots, parameters, language: recipe.language };
}

function isAnyWord(choices: string[]): boolean {
  return choices.some((choice) => /^\*+$/.test(choice));
}

/** People type `gelmek` or `geliyor` for the root `gel`. The lexicon is loaded only for them. */
async function corpusRoot(store: Store, { language, morphology }: Recipe, typed: string): Promise<string> {
  if ((await formsOfRoots(store, [typed])).length > 0) return typed;
  const { createMorphology } = await import('../../language/morphology.ts');
  return createMorphology(language, morphology).bestRoot(typed);
}

function slotOf(words: string[], patterns: string[], roots: string[]): Slot {
  const spelt = (word: string): string[] => [
    ...words.map((wanted) => `${word} = ${wanted}`),
    ...patterns.map((pattern) => `${word} LIKE ${pattern}`),
  ];
  if (words.length === 1 && patterns.length + roots.length === 0)
    return { kind: 'word', words: words[0], test: (word) => spelt(word)[0] };
  const tests = [...spelt('word'), ...roots.map((root) => `root = ${root}`)];
  const listed = `(SELECT DISTINCT word FROM word_totals WHERE ${tests.join(' OR ')})`;
  return {
    kind: 'set',
    words: listed,
    test: (word) => (roots.length > 0 ? `${word} IN ${listed}` : `(${spelt(word).join(' OR ')})`),
  };
}
