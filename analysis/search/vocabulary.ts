import type { Morphology } from '../../language/morphology.ts';
import { formsOfRoots, type RootForm } from '../concordance/vocabulary.ts';
import type { Collection } from './collection.ts';
import { eachRow, partsOf } from './engine-results.ts';
import type { Stemming } from './options.ts';
import { familyOf, familyPattern } from './spelling.ts';
import { append, type TitleIndex } from './titles.ts';

/** The corpus's words, under a term or a family. */
export type WordGroups = ReadonlyMap<string, readonly RootForm[]>;

/** RE2 is quick only while a pattern's automaton fits its cache. */
const PATTERN_CHARACTERS = 2000;

/** A reading that costs this much more than the best one is no candidate. */
const FAR_FETCHED = 8;

const totalsWhere = (condition: string): string =>
  `SELECT word, any(root) AS root, sum(totals.count) AS count FROM word_totals AS totals
   WHERE ${condition} GROUP BY word HAVING count > 0`;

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

/** The words of these families, in texts and in titles. */
export async function wordsOfFamilies(collection: Collection, families: Set<string>): Promise<WordGroups> {
  const groups = new Map<string, RootForm[]>();
  for (const part of partsOf(families, PATTERN_CHARACTERS)) {
    const forms = await collection.store.rows<RootForm>(totalsWhere('match(word, {pattern:String})'), {
      pattern: familyPattern(part),
    });
    const wanted = new Set(part);
    for (const form of forms) if (wanted.has(familyOf(form.word))) append(groups, familyOf(form.word), form);
  }
  return withTitleWords(groups, families, collection.titles.byFamily);
}

/** The words with these best roots, in texts and in titles. */
export async function wordsOfRoots(collection: Collection, roots: Set<string>): Promise<WordGroups> {
  const groups = new Map<string, RootForm[]>();
  for (const part of partsOf(roots))
    for (const form of await formsOfRoots(collection.store, part)) append(groups, form.root, form);
  return withTitleWords(groups, roots, collection.titles.byRoot);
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
