import { z } from 'zod';
import { openText } from '../crawlers/files/input.ts';
import { jsonRecords } from '../crawlers/files/json.ts';
import { readRecipe } from '../infra/clickhouse/recipe.ts';
import { onlyRow } from '../infra/clickhouse/store.ts';
import { spellingOf, wordsOf } from '../language/corrections.ts';
import { normalise } from '../language/normalise.ts';
import { createTokeniser } from '../language/tokeniser.ts';
import type { Correction } from '../schemas/correction.ts';
import { UsageError } from '../schemas/errors.ts';
import { parseOrRefuse } from '../schemas/parse.ts';
import type { Recipe } from '../schemas/recipe.ts';
import type { Context } from './context.ts';
import { rebuildStore } from './rebuild-store.ts';

const ruleSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('replace-word'), word: z.string(), replacement: z.string().max(1000) }),
  z.object({ kind: z.literal('drop-word'), word: z.string() }),
  z.object({ kind: z.literal('drop-long-words'), maxLength: z.coerce.number().int().min(1).max(1e6) }),
  z.object({ kind: z.literal('drop-phrase'), phrase: z.string() }),
  z.object({ kind: z.literal('drop-sentence'), sentence: z.string() }),
]);

/**
 * Adds rules as people type them, and analyses the stored articles again. A rule for a word that has one, or a second
 * limit on length, takes the earlier one's place.
 */
export async function addCorrections(context: Context, typed: unknown[]): Promise<void> {
  const recipe = await readRecipe(await context.store());
  const added = typed.map((rule) => parseOrRefuse(ruleSchema, rule, 'rule')).flatMap(ruleSpeller(recipe));
  const subjectOf = (rule: Correction): string =>
    'word' in rule ? `word ${rule.word}` : 'maxLength' in rule ? rule.kind : JSON.stringify(rule);
  const rules = new Map([...recipe.corrections, ...added].map((rule) => [subjectOf(rule), rule]));
  await applyCorrections(context, recipe, [...rules.values()]);
}

/** Takes back the rules with these numbers, counted from 1, or all of them. */
export async function removeCorrections(context: Context, numbers: string[] | 'all'): Promise<void> {
  const recipe = await readRecipe(await context.store());
  const unwanted = new Set(numbers === 'all' ? recipe.corrections : pickNumbered(recipe.corrections, numbers, 'rule'));
  const kept = recipe.corrections.filter((rule) => !unwanted.has(rule));
  await applyCorrections(context, recipe, kept);
}

/** The items of a numbered listing that a user names. */
export function pickNumbered<Item>(items: Item[], numbers: string[], what: string): Item[] {
  return numbers
    .flatMap((list) => list.split(',').filter(Boolean))
    .map((number) => {
      const item = items[Number(number) - 1];
      if (!item) throw new UsageError(`There is no ${what} ${number}: the list has ${items.length}.`);
      return item;
    });
}

/** Reads JSON, as `derlem corrections --json` writes it. */
export async function readCorrections(path: string): Promise<unknown[]> {
  const rules: unknown[] = [];
  for await (const records of jsonRecords(openText(path))) {
    for (const record of records) {
      if ('fault' in record) throw new UsageError(`${path}:${record.line}: ${record.fault}`);
      rules.push(parseOrRefuse(ruleSchema, record.values, `rule at ${path}:${record.line}`));
    }
  }
  return rules;
}

/** Spells a rule's words as the corpus does. A text of several sentences makes a rule for each. */
function ruleSpeller({ language, morphology }: Recipe): (rule: Correction) => Correction[] {
  const tokenise = createTokeniser(language, morphology);
  const clean = (text: string): string => {
    const normalised = normalise(text, language);
    if (wordsOf(normalised, tokenise).length === 0) throw new UsageError(`"${text}" has no word in it.`);
    return normalised;
  };
  return (rule) => {
    if (rule.kind === 'drop-long-words') return [rule];
    if (rule.kind === 'drop-phrase') return [{ ...rule, phrase: wordsOf(clean(rule.phrase), tokenise).join(' ') }];
    if (rule.kind === 'drop-sentence') {
      const text = tokenise(clean(rule.sentence));
      return text.sentences.map((sentence) => ({ ...rule, sentence: spellingOf(text, sentence) }));
    }
    const words = wordsOf(clean(rule.word), tokenise);
    if (words.length > 1) throw new UsageError(`"${rule.word}" is ${words.length} words, and this rule takes one.`);
    if (rule.kind === 'drop-word') return [{ ...rule, word: words[0] }];
    return [{ ...rule, word: words[0], replacement: clean(rule.replacement) }];
  };
}

async function applyCorrections(context: Context, recipe: Recipe, corrections: Correction[]): Promise<void> {
  if (JSON.stringify(corrections) === JSON.stringify(recipe.corrections)) {
    process.stderr.write('The rules are the same as before.\n');
    return;
  }
  const store = await context.store();
  const countWords = async (): Promise<string> => {
    const { words } = await onlyRow<{ words: number }>(store, 'SELECT sum(word_count) AS words FROM corpus_totals');
    return words.toLocaleString('en');
  };
  const before = await countWords();
  await rebuildStore(context, { ...recipe, corrections });
  const rules = `${corrections.length} ${corrections.length === 1 ? 'rule is' : 'rules are'} in force`;
  process.stderr.write(`${rules}. The corpus had ${before} words and has ${await countWords()}.\n`);
}
