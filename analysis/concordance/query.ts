import { z } from 'zod';
import { readRecipe } from '../../infra/clickhouse/recipe.ts';
import type { Parameters, Store } from '../../infra/clickhouse/store.ts';
import { lowerCase } from '../../language/casing.ts';
import { normalise } from '../../language/normalise.ts';
import { wordPattern } from '../../language/word-pattern.ts';
import { LANGUAGES } from '../../schemas/article.ts';
import { UsageError } from '../../schemas/errors.ts';
import { formsOfRoots } from './vocabulary.ts';

const MAX_QUERY_LENGTH = 1000;
const MAX_QUERY_WORDS = 30;

export const querySchema = z.string().max(MAX_QUERY_LENGTH);

/** One word of a query, as SQL. */
export interface Slot {
  /** `word` is one exact word, `any` a bare `*`, and `set` everything between. */
  kind: 'word' | 'set' | 'any';
  /** The word, or a subquery that lists the words of the set. */
  words: string;
  /** Tests an expression that holds a word, or '' for no word. */
  test(word: string): string;
  /** A quicker test that passes at least the same words. */
  screen?(word: string): string;
}

interface Query {
  slots: Slot[];
  /** What the slots' SQL refers to. */
  parameters: Parameters;
}

/** Adds a parameter and returns its placeholder. */
type Bind = (value: string | string[]) => string;

const CHOICE = `(?:\\[${wordPattern()}\\]|${wordPattern('*')})`;
const TERM = new RegExp(`${CHOICE}(?: ?\\| ?${CHOICE})*`, 'gu');

/**
 * Reads a query as typed: words in any case, `*` for any letters or any one word, `[gel]` for every form of a root and
 * `a|b` for either. Other punctuation only separates words. With `asRoots`, every plain word is a root.
 */
export async function readQuery(store: Store, text: string, asRoots: boolean): Promise<Query> {
  const terms = ((await corpusSpelling(store, text)).match(TERM) ?? []).map((term) => term.split(/ ?\| ?/));
  if (terms.every(isAnyWord)) throw new UsageError(`"${text}" has no word to look for.`);
  if (terms.length > MAX_QUERY_WORDS)
    throw new UsageError(`The query has ${terms.length} words, and the limit is ${MAX_QUERY_WORDS}.`);

  const parameters: Parameters = {};
  const bind: Bind = (value) => {
    const name = `term${Object.keys(parameters).length}`;
    parameters[name] = value;
    return `{${name}:${Array.isArray(value) ? 'Array(String)' : 'String'}}`;
  };
  const wordsOf = (choice: string): Promise<string[]> | string[] =>
    asRoots || choice.startsWith('[') ? formsOf(store, choice.replace(/[[\]]/g, '')) : [choice];
  const slots = terms.map(async (choices): Promise<Slot> => {
    if (isAnyWord(choices)) return { kind: 'any', words: '', test: (word) => `${word} != ''` };
    const patterns = choices.filter((choice) => choice.includes('*'));
    const words = await Promise.all(choices.filter((choice) => !patterns.includes(choice)).map(wordsOf));
    return slotOf(words.flat(), patterns, bind);
  });
  return { slots: await Promise.all(slots), parameters };
}

/** Most queries are spelt alike in every language, which saves asking the store for its own. */
async function corpusSpelling(store: Store, text: string): Promise<string> {
  const spellings = LANGUAGES.map((language) => lowerCase(normalise(text, language), language));
  return spellings[new Set(spellings).size === 1 ? 0 : LANGUAGES.indexOf((await readRecipe(store)).language)];
}

function isAnyWord(choices: string[]): boolean {
  return choices.some((choice) => /^\*+$/.test(choice));
}

/** The corpus's words with a root. People also type `gelmek` or `geliyor` for `gel`; only then is the lexicon loaded. */
async function formsOf(store: Store, typed: string): Promise<string[]> {
  let forms = await formsOfRoots(store, [typed]);
  if (forms.length === 0) {
    const { language, morphology } = await readRecipe(store);
    const { createMorphology } = await import('../../language/morphology.ts');
    forms = await formsOfRoots(store, [createMorphology(language, morphology).bestRoot(typed)]);
  }
  return forms.map((form) => form.word);
}

function slotOf(words: string[], patterns: string[], bind: Bind): Slot {
  if (words.length === 1 && patterns.length === 0) {
    const wanted = bind(words[0]);
    return { kind: 'word', words: wanted, test: (word) => `${word} = ${wanted}` };
  }
  const list = bind(words);
  if (patterns.length === 0) {
    const stem = sharedStart(words);
    const start = bind(stem);
    return {
      kind: 'set',
      words: `(SELECT arrayJoin(${list}) AS word)`,
      test: (word) => `${word} IN ${list}`,
      screen: stem.length > 1 ? (word) => `startsWith(${word}, ${start})` : undefined,
    };
  }
  // A word holds no _, % or backslash, so nothing in a pattern needs escaping.
  const tests = patterns.map((pattern) => `LIKE ${bind(pattern.replace(/\*+/g, '%'))}`);
  if (words.length > 0) tests.push(`IN ${list}`);
  const test = (word: string): string => `(${tests.map((one) => `${word} ${one}`).join(' OR ')})`;
  return { kind: 'set', words: `(SELECT word FROM word_totals WHERE ${test('word')})`, test };
}

function sharedStart(words: string[]): string {
  const letters = [...(words[0] ?? '')];
  while (!words.every((word) => word.startsWith(letters.join('')))) letters.pop();
  return letters.join('');
}
