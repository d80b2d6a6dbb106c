import { z } from 'zod';
import { selectionSchema } from '../../schemas/selection.ts';
import { switchSchema } from '../../schemas/switch.ts';

/** TW1 to TW7 of Solak and Can (1994), Table 4, as document.query. */
const COSINE_WEIGHTINGS = ['txc.txx', 'tfc.nfx', 'tfc.tfx', 'tfc.bfx', 'nfc.nfx', 'nfc.tfx', 'nfc.bfx'] as const;
export type CosineWeighting = (typeof COSINE_WEIGHTINGS)[number];

export const WEIGHTINGS = ['bm25', ...COSINE_WEIGHTINGS] as const;
export type Weighting = (typeof WEIGHTINGS)[number];

/** Which of a word's candidate roots stand for it; with `none`, the word itself. */
export const STEMMINGS = ['best', 'all', 'longest', 'shortest', 'none'] as const;
export type Stemming = (typeof STEMMINGS)[number];

export const MAX_QUERY_LENGTH = 20_000;
const MAX_HITS = 1000;

export const rankingSchema = selectionSchema.extend({
  weighting: z.enum(WEIGHTINGS).default('bm25'),
  stemming: z.enum(STEMMINGS).default('best'),
  /** Leaves the query's letters alone: "cam" is never read as "çam". */
  asTyped: switchSchema,
  top: z.coerce.number().int().min(1).max(MAX_HITS).default(10),
});
export type RankingOptions = z.output<typeof rankingSchema>;

export const searchSchema = rankingSchema.extend({
  query: z.string().max(MAX_QUERY_LENGTH, `a query holds at most ${MAX_QUERY_LENGTH} characters`),
  /** Hits to pass over, for paging. */
  offset: z.coerce.number().int().min(0).max(100_000).default(0),
});
export type SearchOptions = z.output<typeof searchSchema>;
