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

/** Grouping the whole vocabulary in memory costs a few dozen scans, so it waits until a collection has had this many. */
const SCANS_BEFORE_KEEPING = 30;
/** A larger corpus is always scanned, which bounds the memory. */
const MOST_WORDS_KEPT = 30_000_000;
const lookUps = new WeakMap<Collection, number>();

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

/** The words of some families and those of some best roots, in texts and in titles. */
export async function lookUp(collection: Collection, families: Set<string>, roots: Set<string>): Promise<Lookup> {
  if (families.size + roots.size === 0) return grouped([]);
  const { store, titles, lengths, words } = collection;
  const earlier = lookUps.get(collection) ?? 0;
  lookUps.set(collection, earlier + 1);
  const { byFamily, byRoot } =
    earlier >= SCANS_BEFORE_KEEPING && words <= MOST_WORDS_KEPT
      ? await collection.remember('lookup', '', async () => grouped(await wholeVocabulary(collection)))
      : grouped(await scan(collection, families, roots));
  await titles.cover(store, lengths.length, [...families, ...[...roots].map(openingOfRoot)]);
  return {
    byFamily: withTitleWords(byFamily, families, titles.byFamily),
    byRoot: withTitleWords(byRoot, roots, titles.byRoot),
  };
}

async function scan({ store }: Collection, families: Set<string>, roots: Set<string>): Promise<Iterable<RootForm>> {
  const [familyParts, rootParts] = [partsOf(families, PATTERN_CHARACTERS), partsOf(roots, PATTERN_CHARACTERS)];
  const forms = new Map<string, RootForm>();
  for (let part = 0; part < Math.max(familyParts.length, rootParts.length); part++) {
    const condition = `root IN {roots:Array(String)}${familyParts[part] ? ' OR match(word, {pattern:String})' : ''}`;
    const parameters = { roots: rootParts[part] ?? [], pattern: familyPattern(familyParts[part] ?? []) };
    for (const form of await store.rows<RootForm>(totalsWhere(condition), parameters)) forms.set(form.word, form);
  }
  return forms.values();
}

function grouped(forms: Iterable<RootForm>): Lookup {
  const [byFamily, byRoot] = [new Map<string, RootForm[]>(), new Map<string, RootForm[]>()];
  for (const form of forms) {
    append(byFamily, familyOf(form.word), form);
    append(byRoot, form.root, form);
  }
  return { byFamily, byRoot };
}

/** The groups with these keys, and in each the words that only titles hold. Counts are of the texts, so theirs is 0. */
function withTitleWords(groups: WordGroups, keys: Set<string>, titles: TitleIndex['byRoot']): WordGroups {
  const chosen = new Map<string, RootForm[]>();
  for (const key of keys) {
    const forms = groups.get(key) ?? [];
    const known = new Set(forms.map((form) => form.word));
    const others = (titles.get(key) ?? []).filter(({ word }) => !known.has(word));
    chosen.set(key, [...forms, ...others.map(({ word, root }) => ({ word, root, count: 0 }))]);
  }
  return chosen;
}
