import type { Morphology } from '../../language/morphology.ts';
import type { RootForm } from '../concordance/vocabulary.ts';
import type { Collection } from './collection.ts';
import { eachRow, partsOf } from './engine-results.ts';
import type { Stemming } from './options.ts';
import { familyOf, familyPattern, openingOfRoot } from './spelling.ts';
import { append, type TitleIndex } from './titles.ts';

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

const totalsWhere = (condition: string): string =>
  `SELECT word, root, sum(totals.count) AS count FROM word_totals AS totals
   WHERE ${condition} GROUP BY word, root HAVING count > 0`;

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
    await eachRow(collection.store, totalsWhere('1'), {}, ([word, root, count]) => {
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
      for (const term of termsOf(form, stemming, collection)) append(dictionary, term, form);
    return dictionary;
  });
}

/** The words of some families and those of some best roots, in texts and in titles, from one scan of the vocabulary. */
export async function lookUp(collection: Collection, families: Set<string>, roots: Set<string>): Promise<Lookup> {
  const { store, titles, lengths } = collection;
  const [familyParts, rootParts] = [partsOf(families, PATTERN_CHARACTERS), partsOf(roots, PATTERN_CHARACTERS)];
  const forms = new Map<string, RootForm>();
  for (let part = 0; part < Math.max(familyParts.length, rootParts.length); part++) {
    const condition = `root IN {roots:Array(String)}${familyParts[part] ? ' OR match(word, {pattern:String})' : ''}`;
    const parameters = { roots: rootParts[part] ?? [], pattern: familyPattern(familyParts[part] ?? []) };
    for (const form of await store.rows<RootForm>(totalsWhere(condition), parameters)) forms.set(form.word, form);
  }
  const openings = [...families, ...[...roots].map(openingOfRoot)];
  if (openings.length > 0) await titles.cover(store, lengths.length, openings);

  const [byFamily, byRoot] = [new Map<string, RootForm[]>(), new Map<string, RootForm[]>()];
  for (const form of forms.values()) {
    const family = familyOf(form.word);
    if (families.has(family)) append(byFamily, family, form);
    if (roots.has(form.root)) append(byRoot, form.root, form);
  }
  return {
    byFamily: withTitleWords(byFamily, families, titles.byFamily),
    byRoot: withTitleWords(byRoot, roots, titles.byRoot),
  };
}

/** Adds the words that only titles hold. Counts are of the texts, so theirs is 0. */
function withTitleWords(groups: Map<string, RootForm[]>, keys: Set<string>, titles: TitleIndex['byRoot']): WordGroups {
  for (const key of keys) {
    const known = new Set(groups.get(key)?.map((form) => form.word));
    for (const { word, root } of titles.get(key) ?? [])
      if (!known.has(word)) append(groups, key, { word, root, count: 0 });
  }
  return groups;
}
