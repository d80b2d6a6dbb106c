import { z } from 'zod';
import type { Language } from '../../schemas/article.ts';
import { selectionSchema } from '../../schemas/selection.ts';
import { switchSchema } from '../../schemas/switch.ts';
import { LIVE_LETTER_N } from './entropy.ts';
import { letterStream } from './revisions.ts';

/** Which n-grams are meant: of words unless of their roots or of letters. */
export const ngramKindOptions = selectionSchema
  .extend({ n: z.coerce.number().int().min(1).max(10).default(1), roots: switchSchema, letters: switchSchema })
  .refine(({ roots, letters }) => !(roots && letters), 'choose roots or letters, not both');
export type NgramKind = z.output<typeof ngramKindOptions>;

/** Two SELECTs: each `ngram` with its `count`, and the one number that those counts add up to. */
export interface Counts {
  counts: string;
  total: string;
}

/** From the live count tables, for the kinds that they hold. Run these within the selection. */
export function liveCounts({ n, roots, letters }: NgramKind): Counts | undefined {
  if (letters && n <= LIVE_LETTER_N) {
    const from = `FROM letter_ngrams WHERE n = ${n}`;
    return { counts: `SELECT ngram, count ${from}`, total: `SELECT sum(count) ${from}` };
  }
  if (letters || n > 1) return undefined;
  return {
    counts: `SELECT ${roots ? 'root' : 'word'} AS ngram, sum(totals.count) AS count FROM word_totals AS totals GROUP BY ngram`,
    total: 'SELECT sum(count) FROM word_totals',
  };
}

/**
 * By reading signed articles, such as those of `articlesAt`. `occurrences` is SQL to select from, with a row for each
 * and its `gram`; `only` is a condition on that.
 */
export function countsIn(
  articles: string,
  { n, roots, letters }: NgramKind,
  language: Language,
  only = '1',
): Counts & { occurrences: string } {
  const sentences = `${articles} ARRAY JOIN arrayFilter(run -> length(run) >= ${n}, ${roots ? 'roots' : 'words'}) AS sentence`;
  const occurrences = letters
    ? `${articles} ARRAY JOIN ngrams(${letterStream(language)}, ${n}) AS gram`
    : `${sentences} ARRAY JOIN arrayMap(run -> arrayStringConcat(run, ' '), arrayShingles(sentence, ${n})) AS gram`;
  const ngram = letters ? `derlem_letters_of(gram, '${language}')` : 'gram';
  return {
    occurrences,
    counts: `SELECT ${ngram} AS ngram, sum(sign) AS count FROM ${occurrences} WHERE ${only} GROUP BY gram`,
    total: letters
      ? `SELECT sum(sign * greatest(length(${letterStream(language)}) - ${n - 1}, 0)) FROM ${articles}`
      : `SELECT sum(sign * (length(sentence) - ${n - 1})) FROM ${sentences}`,
  };
}
