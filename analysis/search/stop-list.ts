import type { Store } from '../../infra/clickhouse/store.ts';
import type { Collection } from './collection.ts';
import { FUNCTION_WORDS } from './function-words.ts';
import { candidateRoots } from './vocabulary.ts';

export type ListName = 'roots' | 'words';
export type StopReason = 'frequent' | 'function word' | 'added';

export interface StopEdit {
  list: ListName;
  term: string;
  stopped: boolean;
}

export interface StopList {
  roots: ReadonlyMap<string, StopReason>;
  /** Words that are stopped, or kept (null), whatever their roots. */
  words: ReadonlyMap<string, StopReason | null>;
  /** Equal for equal lists of one collection. */
  key: string;
}

/** As many as Solak and Can (1994) took, §5.1. */
const FREQUENT_ROOTS = 200;
/** In a corpus of a few articles the commonest roots are their subjects. */
const FREQUENT_USES = 50;

export function readStopEdits(store: Store): Promise<StopEdit[]> {
  return store.rows('SELECT list, term, stopped FROM stop_edits FINAL ORDER BY list, term');
}

/** Function words and the user's edits: enough for a ranking that weighs common words down by itself. */
export function shortStopList({ language }: Collection, edits: StopEdit[], frequent: string[] = []): StopList {
  const roots = new Map<string, StopReason>(frequent.map((root) => [root, 'frequent']));
  const words = new Map<string, StopReason | null>();
  for (const root of FUNCTION_WORDS[language].roots) roots.set(root, 'function word');
  for (const word of FUNCTION_WORDS[language].words) words.set(word, 'function word');
  for (const { list, term, stopped } of edits) {
    if (list === 'words') words.set(term, stopped ? 'added' : null);
    else if (stopped) roots.set(term, 'added');
    else {
      roots.delete(term);
      if (words.get(term) === 'function word') words.delete(term);
    }
  }
  return { roots, words, key: JSON.stringify([frequent.length, edits]) };
}

/** The list of Solak and Can (1994), §5.1: the short one and the corpus's commonest roots. */
export async function fullStopList(collection: Collection, edits: StopEdit[]): Promise<StopList> {
  const frequent = await collection.remember('frequent roots', '', () =>
    collection.store.rows<{ root: string }>(
      `SELECT root FROM word_totals GROUP BY root HAVING sum(count) >= ${FREQUENT_USES}
       ORDER BY sum(count) DESC, root LIMIT ${FREQUENT_ROOTS}`,
    ),
  );
  return shortStopList(
    collection,
    edits,
    frequent.map(({ root }) => root),
  );
}

/** An inflected word is stopped only if all its candidate roots are (§5.2): altına may be alt, but also altın. */
export function whyStopped(word: string, stops: StopList, { morphology }: Collection): StopReason | null {
  const own = stops.words.get(word);
  if (own !== undefined) return own;
  const best = morphology.bestRoot(word);
  const reason = stops.roots.get(best) ?? null;
  return reason && (word === best || candidateRoots(word, morphology).every((root) => stops.roots.has(root)))
    ? reason
    : null;
}

/** Whether a word gives this term of its own to the index. `stemmed` tells a root from a surface form. */
export function isIndexed(
  word: string,
  term: string,
  stemmed: boolean,
  stops: StopList,
  collection: Collection,
): boolean {
  if (!stemmed) return whyStopped(word, stops, collection) === null;
  const own = stops.words.get(word);
  return own === undefined ? !stops.roots.has(term) : own === null;
}
