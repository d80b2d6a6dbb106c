import { z } from 'zod';
import { readRecipe } from '../../infra/clickhouse/recipe.ts';
import type { Store } from '../../infra/clickhouse/store.ts';
import { lowerCase } from '../../language/casing.ts';
import { UsageError } from '../../schemas/errors.ts';
import { selectionSchema } from '../../schemas/selection.ts';
import { type Condition, selectionCondition } from '../selection.ts';

const MOST_ROWS = 100_000;
const MOST_NAMESAKES = 2000;
const TYPED = 'çğıöşüâîû';
const PLAIN = 'cgiosuaiu';

export const personSchema = z.string().trim().max(200).regex(/\p{L}/u, 'must hold a letter');
export const topSchema = z.coerce.number().int().min(1).max(MOST_ROWS).default(20);

/** A part of the corpus, and optionally one name in it. */
export const scopeSchema = selectionSchema.extend({ person: personSchema.optional() });
export type Scope = z.infer<typeof scopeSchema>;

export async function requireTurkish(store: Store): Promise<void> {
  const { language } = await readRecipe(store);
  if (language !== 'tr') throw new UsageError(`People are found in Turkish only, and this store holds ${language}.`);
}

/** The condition on `person_mentions` for a scope. */
export async function scopeCondition(store: Store, scope: Scope): Promise<Condition> {
  await requireTurkish(store);
  const selection = selectionCondition(scope);
  if (scope.person === undefined) return selection;
  return {
    sql: `(${selection.sql} AND person IN {people:Array(String)})`,
    parameters: { ...selection.parameters, people: await peopleCalled(store, scope.person) },
  };
}

/** Everyone whose name is the typed one or ends with it, in any letter case and with or without Turkish letters. */
async function peopleCalled(store: Store, typed: string): Promise<string[]> {
  const name = lowerCase(typed.normalize('NFC'), 'tr')
    .replace(/(?<=\p{L}{2})['’]\p{L}*$/u, '')
    .replace(/\.?\s+|\./g, ' ')
    .replaceAll('’', "'")
    .trim();
  const rows = await store.rows<{ person: string }>(
    `SELECT person FROM person_mentions
     GROUP BY person
     HAVING sum(mention_count) > 0 AND endsWith(
       translateUTF8(lowerUTF8(replaceAll(replaceAll(concat(' ', person), 'İ', 'i'), '.', '')), '${TYPED}', '${PLAIN}'),
       translateUTF8(concat(' ', {name:String}), '${TYPED}', '${PLAIN}'))
     LIMIT ${MOST_NAMESAKES + 1}`,
    { name },
    // The test would otherwise be moved before the grouping, and spell the name anew for every mention.
    { query_plan_filter_push_down: 0 },
  );
  if (rows.length > MOST_NAMESAKES)
    throw new UsageError(`More than ${MOST_NAMESAKES} people are called "${typed}". Give the first name too.`);
  return rows.map((row) => row.person);
}
