import type { z } from 'zod';
import type { Parameters } from '../../infra/clickhouse/store.ts';
import type { Selection } from '../../schemas/selection.ts';
import { selectionSchema } from '../../schemas/selection.ts';
import { selectionCondition } from '../selection.ts';

const { author, source, since, until } = selectionSchema.shape;

/** Two parts of the corpus: the selection, and what it is held against. */
export const comparisonSchema = selectionSchema.extend({
  againstAuthor: author,
  againstSource: source,
  againstSince: since,
  againstUntil: until,
});
export type Comparison = z.infer<typeof comparisonSchema>;

/** `focus` and `reference` are conditions on `author_key`, `source` and `day`. */
export interface ComparisonConditions {
  focus: string;
  reference: string;
  parameters: Parameters;
}

/**
 * The reference is the rest of the corpus unless it is named. A test of significance needs two separate samples, so an
 * article that both parts would select belongs to the focus alone.
 */
export function comparisonConditions(options: Comparison): ComparisonConditions {
  const focus = selectionCondition(options);
  const against = selectionCondition(referenceSelection(options), 'against_');
  return {
    focus: focus.sql,
    reference: `(${against.sql} AND NOT ${focus.sql})`,
    parameters: { ...focus.parameters, ...against.parameters },
  };
}

export function referenceSelection({
  againstAuthor,
  againstSource,
  againstSince,
  againstUntil,
}: Comparison): Selection {
  return { author: againstAuthor, source: againstSource, since: againstSince, until: againstUntil };
}
