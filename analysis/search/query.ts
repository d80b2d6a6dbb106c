import { normalise } from '../../language/normalise.ts';
import type { RootForm } from '../concordance/vocabulary.ts';
import type { Collection } from './collection.ts';
import type { RankingOptions, Stemming } from './options.ts';
import { areRelated, familyOf, hasTurkishLetters, intendedWord, openingOf } from './spelling.ts';
import { isIndexed, type StopList } from './stop-list.ts';
import { dictionaryOf, type Lookup, lookUp, termsOf, type WordGroups } from './vocabulary.ts';

export interface QueryTerm {
  /** The first word of the query that gave this term. */
  word: string;
  /** Where its words stand in the query, from 0. */
  positions: number[];
  /** The corpus's words that have this term. */
  forms: readonly RootForm[];
  /** Those that only open like the query's word. Empty unless the ranking is BM25 on roots. */
  relatives: readonly RootForm[];
}

export interface Query {
  /** Its words, with Turkish letters put back. */
  words: string[];
  respelled: boolean;
  terms: QueryTerm[];
  /** Runs of words that a hit must hold. */
  phrases: string[][];
}

interface TypedQuery {
  words: string[];
  /** Whether its letters may stand for Turkish ones throughout. */
  plain: boolean;
  /** The first word of each quoted phrase, and the one after its last. */
  quoted: [start: number, end: number][];
}

/** Whether a word counts under a term. */
type Admits = (word: string, term: string) => boolean;

/** A query's words may be used this often in the corpus, which holds their places to about 64 MB. */
export const MOST_PLACES = 8_000_000;

/** Reads queries and finds the corpus's words for their terms. Many at once cost the store little more than one. */
export async function readQueries(
  collection: Collection,
  texts: string[],
  stops: StopList,
  options: RankingOptions,
): Promise<Query[]> {
  const { stemming, weighting, asTyped } = options;
  const typed = texts.map((text) => typedQuery(text, collection, asTyped));
  const indexed: Admits = (word, term) => isIndexed(word, term, stemming !== 'none', stops, collection);
  // Most queries need no respelling, so the roots as typed are looked up at once.
  const allWords = typed.flatMap(({ words }) => words);
  const roots = stemming === 'best' ? placedTerms(allWords, stemming, collection, indexed).keys() : [];
  const known = await lookUp(collection, new Set(allWords.map(familyOf)), new Set(roots));
  const familyFor = (word: string): readonly RootForm[] => known.byFamily.get(familyOf(word)) ?? [];

  const meant = typed.map((query) => {
    const words = query.words.map((word) =>
      asTyped ? word : intendedWord(word, query.plain, familyFor(word), collection.morphology),
    );
    const terms = placedTerms(words, stemming, collection, indexed);
    // A query of stop words alone still means those words.
    const admits: Admits = terms.size > 0 ? indexed : () => true;
    return { words, admits, terms: terms.size > 0 ? terms : placedTerms(words, stemming, collection, admits) };
  });
  const wanted = new Set(meant.flatMap(({ terms }) => [...terms.keys()]));
  const groups = await wordsOfTerms(collection, wanted, known, stemming);

  return meant.map(({ words, admits, terms }, index) => {
    const { words: typedWords, plain, quoted } = typed[index];
    const found = [...terms].map(([term, positions]): QueryTerm => {
      const word = words[positions[0]];
      const forms = (groups.get(term) ?? []).filter((form) => admits(form.word, term));
      const own = new Set(forms.map((form) => form.word));
      const relatives = (weighting === 'bm25' && stemming !== 'none' ? familyFor(word) : []).filter(
        (form) =>
          !own.has(form.word) &&
          areRelated(form.root, term) &&
          admits(form.word, form.root) &&
          (plain || openingOf(form.word) === openingOf(word)),
      );
      return { word, positions, forms, relatives };
    });
    return {
      words,
      respelled: words.some((word, position) => word !== typedWords[position]),
      terms: rarest(found),
      phrases: quoted.map(([start, end]) => words.slice(start, end)),
    };
  });
}

/** The terms of a query's words, each with the positions of the words that gave it. */
function placedTerms(
  words: string[],
  stemming: Stemming,
  collection: Collection,
  admits: Admits,
): Map<string, number[]> {
  const terms = new Map<string, number[]>();
  for (const [position, word] of words.entries()) {
    for (const term of termsOf({ word, root: collection.morphology.bestRoot(word) }, stemming, collection))
      if (admits(word, term)) terms.getOrInsert(term, []).push(position);
  }
  return terms;
}

function typedQuery(text: string, { language, tokenise }: Collection, asTyped: boolean): TypedQuery {
  const pieces = normalise(text, language).split('"');
  const words: string[] = [];
  const quoted: TypedQuery['quoted'] = [];
  for (const [index, piece] of pieces.entries()) {
    const start = words.length;
    for (const { word } of tokenise(piece).forms) words.push(word);
    const isClosedQuotation = index % 2 === 1 && index < pieces.length - 1;
    if (isClosedQuotation && words.length > start) quoted.push([start, words.length]);
  }
  return { words, quoted, plain: !asTyped && !hasTurkishLetters(pieces.join('')) };
}

/** The store knows each word's best root; other choices of root need the whole vocabulary analysed. */
async function wordsOfTerms(
  collection: Collection,
  terms: Set<string>,
  known: Lookup,
  stemming: Stemming,
): Promise<WordGroups> {
  if (stemming === 'none') {
    const itself = (word: string): RootForm[] =>
      known.byFamily.get(familyOf(word))?.filter((form) => form.word === word) ?? [];
    return new Map([...terms].map((word) => [word, itself(word)]));
  }
  if (stemming === 'best') {
    const { byRoot } = await lookUp(collection, new Set(), terms.difference(known.byRoot));
    return new Map([...known.byRoot, ...byRoot]);
  }
  await collection.titles.cover(collection.store, collection.lengths.length);
  return dictionaryOf(collection, stemming);
}

export function usesOf(forms: readonly RootForm[]): number {
  return forms.reduce((sum, form) => sum + form.count, 0);
}

export function wordsOfTerm({ forms, relatives }: QueryTerm): RootForm[] {
  return [...forms, ...relatives];
}

/** Leaves out a very long query's commonest terms, which weigh least and cost most. */
function rarest(terms: QueryTerm[]): QueryTerm[] {
  const sized = terms.map((term) => ({ term, uses: usesOf(wordsOfTerm(term)) }));
  const kept = new Set<QueryTerm>();
  let total = 0;
  for (const { term, uses } of sized.sort((a, b) => a.uses - b.uses)) {
    if (total === 0 || total + uses <= MOST_PLACES) kept.add(term);
    total += uses;
  }
  return terms.filter((term) => kept.has(term));
}
