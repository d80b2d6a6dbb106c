import { partsOf } from '../../infra/clickhouse/list-parts.ts';
import type { Store } from '../../infra/clickhouse/store.ts';
import type { Morphology } from '../../language/morphology.ts';
import { formsOfRoots, formsWhere, type RootForm } from '../concordance/vocabulary.ts';
import type { Collection } from './collection.ts';
import { eachRow } from './engine-results.ts';
import type { Stemming } from './options.ts';
import { beginningsOf, familyOf, familyPattern, openingOfRoot } from './spelling.ts';
import type { TitleIndex } from './titles.ts';

/** The corpus's words, under a term or a family. */
export type WordGroups = ReadonlyMap<string, readonly RootForm[]>;

export interface Lookup {
  byFamily: WordGroups;
  byRoot: WordGroups;
}

/** RE2 is quick only while a pattern's automaton fits its cache. */
const PATTERN_CHARACTERS = 2000;

/** A reading that costs this much more than the best one is no candidate. */
const FAR_FETCHED = 8;

/** Past this many beginnings, planning a look-up for each takes longer than reading every word. */
const MOST_BEGINNINGS = 200;

/** The roots of a word's readings, best first, without the far-fetched: ve is not the letter v with a dative. */
export function candidateRoots(word: string, morphology: Morphology): string[] {
  const parses = morphology.analyse(word);
  const likely = parses.filter(({ cost }) => cost <= parses[0].cost + FAR_FETCHED);
  return likely.length === 0 ? [word] : [...new Set(likely.map(({ root }) => root))];
}

/** The terms that stand for a word in an article or a query. Of two equally long roots the likelier is taken. */
export function termsOf(
  { word, root }: { word: string; root: string },
  stemming: Stemming,
  { morphology }: Collection,
): string[] {
  if (stemming === 'none') return [word];
  if (stemming === 'best') return [root];
  const roots = candidateRoots(word, morphology);
  if (stemming === 'all') return roots;
  const sign = stemming === 'longest' ? 1 : -1;
  return [roots.reduce((kept, next) => (sign * (next.length - kept.length) > 0 ? next : kept))];
}

export function wholeVocabulary(collection: Collection): Promise<RootForm[]> {
  return collection.remember('vocabulary', '', async () => {
    const forms: RootForm[] = [];
    await eachRow(collection.store, formsWhere('1'), {}, ([word, root, count]) => {
      forms.push({ word, root, count: Number(count) });
    });
    return forms;
  });
}

/** Every term of the articles' texts, with its words. */
export function dictionaryOf(collection: Collection, stemming: Stemming): Promise<WordGroups> {
  return collection.remember('dictionary', stemming, async () => {
    const dictionary = new Map<string, RootForm[]>();
    for (const form of await wholeVocabulary(collection))
      for (const term of termsOf(form, stemming, collection)) dictionary.getOrInsert(term, []).push(form);
    return dictionary;
  });
}

/** The words of some families and those of some best roots, in texts and in titles. */
export async function lookUp(collection: Collection, families: Set<string>, roots: Set<string>): Promise<Lookup> {
  if (families.size + roots.size === 0) return { byFamily: new Map(), byRoot: new Map() };
  const { store, titles, lengths } = collection;
  const [byFamily, byRoot] = await Promise.all([
    grouped(
      partsOf(families, PATTERN_CHARACTERS),
      (part) => formsOfFamilies(store, part),
      ({ word }) => familyOf(word),
    ),
    grouped(
      partsOf(roots),
      (part) => formsOfRoots(store, part),
      ({ root }) => root,
    ),
    titles.cover(store, lengths.length, [...families, ...[...roots].map(openingOfRoot)]),
  ]);
  return {
    byFamily: withTitleWords(byFamily, families, (family) => titles.ofFamily(family)),
    byRoot: withTitleWords(byRoot, roots, (root) => titles.ofRoot(root)),
  };
}

/** The table's key finds the words by their beginnings, which it cannot tell from the pattern. */
function formsOfFamilies(store: Store, families: string[]): Promise<RootForm[]> {
  const beginnings = [...new Set(families.flatMap(beginningsOf))];
  const named = beginnings.length > MOST_BEGINNINGS ? [] : beginnings.map((text, i) => [`start${i}`, text]);
  const hint = named.map(([name]) => `startsWith(word, {${name}:String})`).join(' OR ') || '1';
  return store.rows(formsWhere(`indexHint(${hint}) AND match(word, {pattern:String})`), {
    ...Object.fromEntries(named),
    pattern: familyPattern(families),
  });
}

/** Reads the forms of each part in turn. Two parts may find the same word. */
async function grouped(
  parts: string[][],
  read: (part: string[]) => Promise<RootForm[]>,
  keyOf: (form: RootForm) => string,
): Promise<WordGroups> {
  const forms = new Map<string, RootForm>();
  for (const part of parts) for (const form of await read(part)) forms.set(form.word, form);
  return Map.groupBy(forms.values(), keyOf);
}

/** The groups with these keys, and in each the words that only titles hold. Counts are of the texts, so theirs is 0. */
function withTitleWords(groups: WordGroups, keys: Set<string>, inTitles: TitleIndex['ofRoot']): WordGroups {
  const chosen = new Map<string, RootForm[]>();
  for (const key of keys) {
    const forms = groups.get(key) ?? [];
    const known = new Set(forms.map((form) => form.word));
    const others = inTitles(key).filter(({ word }) => !known.has(word));
    chosen.set(key, [...forms, ...others.map(({ word, root }) => ({ word, root, count: 0 }))]);
  }
  return chosen;
}
