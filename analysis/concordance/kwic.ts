import { z } from 'zod';
import { readRecipe } from '../../infra/clickhouse/recipe.ts';
import type { Parameters, Store } from '../../infra/clickhouse/store.ts';
import type { Language } from '../../schemas/article.ts';
import { selectionSchema } from '../../schemas/selection.ts';
import { switchSchema } from '../../schemas/switch.ts';
import { BOUNDED_MEMORY, streamRows } from '../large-queries.ts';
import { NOT_RETRACTED, selectionCondition } from '../selection.ts';
import type { ConcordanceLine, Match } from './lines.ts';
import { linesOf } from './lines.ts';
import { matchesInText, POSITIONS, signedMatches, wordsAt } from './matches.ts';
import type { Slot } from './query.ts';
import { querySchema, readQuery } from './query.ts';

const MAX_PAGE_LINES = 1000;
/** How many words of a side decide the order. */
const SORT_DEPTH = 3;
const NEWEST_FIRST = 'day DESC NULLS LAST, revision DESC, position';

export const concordanceSchema = selectionSchema.extend({
  query: querySchema,
  root: switchSchema,
  sort: z.enum(['date', 'left', 'right', 'match']).default('date'),
  /** Only this many matches, drawn at random. The same seed draws the same ones. */
  sample: z.coerce.number().int().min(1).optional(),
  seed: z.coerce.number().int().min(0).default(0),
  /** Characters of context on each side. */
  width: z.coerce.number().int().min(0).max(2000).default(50),
  page: z.coerce.number().int().min(1).max(1e9).default(1),
  lines: z.coerce.number().int().min(1).max(MAX_PAGE_LINES).default(30),
});
export type ConcordanceOptions = z.infer<typeof concordanceSchema>;

export interface ConcordancePage {
  /** All the matches in the selection, sampled or not. */
  total: number;
  pages: number;
  lines: ConcordanceLine[];
}

/** One page of a query's matches in their context. */
export async function concordance(store: Store, options: ConcordanceOptions): Promise<ConcordancePage> {
  const { slots, selection, ordered, parameters } = await prepare(store, options);
  const { page, lines: size, sample } = options;
  const [[{ total }], lines] = await Promise.all([
    store.rows<{ total: number }>(
      `SELECT sum(sign) AS total FROM (${signedMatches(slots, selection)})`,
      parameters,
      BOUNDED_MEMORY,
    ),
    store
      .rows<Match>(`${ordered} LIMIT ${size} OFFSET ${(page - 1) * size}`, parameters, BOUNDED_MEMORY)
      .then((matches) => linesOf(store, matches, slots.length, options.width)),
  ]);
  return { total, pages: Math.ceil(Math.min(total, sample ?? total) / size), lines };
}

/** Every page in turn, in bounded memory. */
export async function* wholeConcordance(store: Store, options: ConcordanceOptions): AsyncIterable<ConcordanceLine[]> {
  const { slots, ordered, parameters } = await prepare(store, options);
  for await (const matches of streamRows<Match>(store, ordered, parameters, MAX_PAGE_LINES))
    yield await linesOf(store, matches, slots.length, options.width);
}

interface Search {
  slots: Slot[];
  selection: string;
  parameters: Parameters;
  /** SQL for the matches in their order. */
  ordered: string;
}

async function prepare(store: Store, options: ConcordanceOptions): Promise<Search> {
  const [{ slots, parameters }, recipe] = await Promise.all([
    readQuery(store, options.query, options.root),
    options.sort === 'date' ? undefined : readRecipe(store),
  ]);
  const selection = selectionCondition(options);
  return {
    slots,
    selection: selection.sql,
    parameters: { ...parameters, ...selection.parameters },
    ordered: orderedMatches(slots, selection.sql, options, recipe?.language),
  };
}

function orderedMatches(
  slots: Slot[],
  selection: string,
  { sort, sample, seed }: ConcordanceOptions,
  language?: Language,
): string {
  const run = (first: number, length: number, step = 1): number[] => Array.from({ length }, (_, i) => first + i * step);
  const distances = {
    date: [],
    left: run(-1, SORT_DEPTH, -1),
    right: run(slots.length, SORT_DEPTH),
    match: run(0, slots.length + SORT_DEPTH),
  }[sort];
  const reach = sort === 'left' ? { left: SORT_DEPTH, right: 0 } : { left: 0, right: SORT_DEPTH };
  const keys = distances.map((_, i) => `key${i}`);
  const matches =
    sort === 'date'
      ? `SELECT revision, position, day FROM (${signedMatches(slots, selection)}) WHERE ${NOT_RETRACTED}`
      : `SELECT revision, position, day, ${keys} FROM (${matchesInText(slots, selection, reach)})
         ARRAY JOIN ${POSITIONS} AS position, ${distances.map((distance, i) => `${wordsAt(distance)} AS ${keys[i]}`)}`;
  const drawn = sample ? `ORDER BY cityHash64(${seed}, revision, toUInt32(position)) LIMIT ${sample}` : '';
  // A side that ends with its sentence comes after those that go on.
  const order = [...keys.map((key) => `${key} = '', ${key} COLLATE '${language}'`), NEWEST_FIRST];
  return `SELECT revision, position FROM (SELECT * FROM (${matches}) ${drawn}) ORDER BY ${order}`;
}
