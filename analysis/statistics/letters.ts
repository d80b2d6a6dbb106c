import type { Store } from '../../infra/clickhouse/store.ts';
import type { Selection } from '../../schemas/selection.ts';
import { viewRows } from './views.ts';

export interface Share {
  count: number;
  total: number;
  share: number;
}

export interface LetterSummary {
  symbols: number;
  letters: number;
  spaces: number;
  vowels: number;
  consonants: number;
  vowelShare: number;
  consonantShare: number;
  vowelShareWithSpace: number;
  consonantShareWithSpace: number;
  spaceShare: number;
  lettersPerWord: number;
  coincidence: number | null;
  coincidenceWithSpace: number;
}

/** SQL for a letter's place in its alphabet, with # before them all. */
function alphabetical(letter: string): string {
  return `positionUTF8(concat(derlem_alphabet('tr'), derlem_alphabet('uk')), ${letter})`;
}

/** The commonest first, with # for the space. */
export function letterFrequencies(store: Store, selection: Selection): Promise<({ letter: string } & Share)[]> {
  return viewRows(
    store,
    `SELECT ngram AS letter, count, total, probability AS share FROM letter_ngrams WHERE n = 1
     ORDER BY count DESC, ${alphabetical('letter')}`,
    selection,
  );
}

/** The observed pairs, in alphabetical order. */
export function letterBigrams(
  store: Store,
  selection: Selection,
): Promise<({ first: string; second: string } & Share)[]> {
  return viewRows(
    store,
    `SELECT leftUTF8(ngram, 1) AS first, rightUTF8(ngram, 1) AS second, count, total, probability AS share
     FROM letter_ngrams WHERE n = 2 ORDER BY ${alphabetical('first')}, ${alphabetical('second')}`,
    selection,
  );
}

export function letterSummary(store: Store, selection: Selection): Promise<LetterSummary[]> {
  return viewRows(store, 'SELECT * FROM letter_summary', selection);
}

/** A share is among the words that reach that position. */
export function letterPositions(
  store: Store,
  selection: Selection,
): Promise<({ position: number; letter: string } & Share)[]> {
  return viewRows(store, `SELECT * FROM letter_positions ORDER BY position, ${alphabetical('letter')}`, selection);
}

export function wordEdges(
  store: Store,
  selection: Selection,
): Promise<{ letter: string; first: number; last: number; total: number; firstShare: number; lastShare: number }[]> {
  return viewRows(store, `SELECT * FROM word_edges ORDER BY ${alphabetical('letter')}`, selection);
}

/** Every pattern, the commonest first, each with its commonest word. */
export function cvPatterns(
  store: Store,
  selection: Selection,
): Promise<({ pattern: string; example: string } & Share)[]> {
  return viewRows(store, 'SELECT * FROM cv_patterns ORDER BY count DESC, pattern', selection);
}
