import type { Store } from '../../infra/clickhouse/store.ts';
import { normalise } from '../../language/normalise.ts';
import { UsageError } from '../../schemas/errors.ts';
import { formsOfRoots } from '../concordance/vocabulary.ts';
import { currentCollection } from './collection.ts';
import { STEMMINGS, type Stemming } from './options.ts';
import { usesOf } from './query.ts';
import { fullStopList, isIndexed, type ListName, readStopEdits, type StopReason, whyStopped } from './stop-list.ts';
import { dictionaryOf, wholeVocabulary } from './vocabulary.ts';

export interface StopTerm {
  term: string;
  /** Its uses in the corpus. */
  count: number;
  reason: StopReason;
}

/** A row of Table 1 in Solak and Can (1994). */
export interface IndexSize {
  stemming: Stemming;
  /** Distinct terms left after the stop list. */
  terms: number;
  /** The share of the unstemmed terms that this stemming saves. */
  smaller: number;
  stopTerms: number;
  /** The share of all uses of terms that the stop list takes. */
  stopped: number;
}

/** One of the two lists as the live corpus makes it, the commonest term first. */
export async function stopList(store: Store, { list }: { list: ListName }): Promise<StopTerm[]> {
  const collection = await currentCollection(store);
  const stops = await fullStopList(collection, await readStopEdits(store));
  const terms: StopTerm[] = [];
  if (list === 'roots') {
    const counts = new Map<string, number>();
    for (const { root, count } of await formsOfRoots(store, [...stops.roots.keys()]))
      counts.set(root, (counts.get(root) ?? 0) + count);
    for (const [term, reason] of stops.roots) terms.push({ term, count: counts.get(term) ?? 0, reason });
  } else {
    const counts = new Map([...stops.words.keys()].map((word) => [word, 0]));
    for (const { word, root, count } of await wholeVocabulary(collection))
      if (stops.roots.has(root) || counts.has(word)) counts.set(word, count);
    for (const [term, count] of counts) {
      const reason = whyStopped(term, stops, collection);
      if (reason) terms.push({ term, count, reason });
    }
  }
  return terms.sort((a, b) => b.count - a.count || a.term.localeCompare(b.term, collection.language));
}

export async function indexSizes(store: Store): Promise<IndexSize[]> {
  const collection = await currentCollection(store);
  const stops = await fullStopList(collection, await readStopEdits(store));
  const sizes: IndexSize[] = [];
  for (const stemming of STEMMINGS.toReversed()) {
    const dictionary = await dictionaryOf(collection, stemming);
    let [terms, uses, indexedUses] = [0, 0, 0];
    for (const [term, forms] of dictionary) {
      const indexed = usesOf(forms.filter(({ word }) => isIndexed(word, term, stemming !== 'none', stops, collection)));
      if (indexed > 0) terms++;
      indexedUses += indexed;
      uses += usesOf(forms);
    }
    const unstemmed = sizes[0]?.terms ?? terms;
    const saved = (part: number, whole: number): number => (whole === 0 ? 0 : 1 - part / whole);
    sizes.push({
      stemming,
      terms,
      smaller: saved(terms, unstemmed),
      stopTerms: dictionary.size - terms,
      stopped: saved(indexedUses, uses),
    });
  }
  return sizes;
}

/**
 * Puts words, typed in any case, on a list or takes them off it.
 * For the list of roots, an inflected word stands for its root. Returns the terms that it edited.
 */
export async function editStopList(store: Store, list: ListName, typed: string[], stopped: boolean): Promise<string[]> {
  const { language, tokenise, morphology } = await currentCollection(store);
  const terms = new Set<string>();
  for (const text of typed) {
    const { forms } = tokenise(normalise(text, language));
    if (forms.length === 0) throw new UsageError(`${JSON.stringify(text)} holds no word.`);
    for (const { word, root } of forms)
      terms.add(list === 'words' || morphology.roots(word).includes(word) ? word : root);
  }
  await store.insert(
    'stop_edits',
    [...terms].map((term) => ({ list, term, stopped })),
  );
  return [...terms];
}

/** Forgets every edit of both lists. */
export function resetStopLists(store: Store): Promise<void> {
  return store.command('TRUNCATE TABLE stop_edits');
}
