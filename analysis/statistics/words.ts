import type { Store } from '../../infra/clickhouse/store.ts';
import type { Selection } from '../../schemas/selection.ts';
import type { LengthShare } from './summary.ts';
import { viewRows } from './views.ts';

export function wordLengths(store: Store, selection: Selection): Promise<LengthShare[]> {
  return viewRows(store, 'SELECT * FROM word_lengths ORDER BY length', selection);
}

export function typeTokenCurve(
  store: Store,
  selection: Selection,
): Promise<{ size: number; chunks: number; typeTokenRatio: number }[]> {
  return viewRows(store, 'SELECT * FROM type_token_curve ORDER BY size', selection);
}

export function vocabularyGrowth(
  store: Store,
  selection: Selection,
): Promise<{ words: number; distinctWords: number }[]> {
  return viewRows(store, 'SELECT * FROM vocabulary_growth ORDER BY words', selection);
}
