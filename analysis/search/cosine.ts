import { cachedAnswer } from '../answer-cache.ts';
import type { Collection } from './collection.ts';
import { eachRow } from './engine-results.ts';
import type { CosineWeighting, Stemming } from './options.ts';
import { Accumulator, NOWHERE } from './places.ts';
import type { Scorer } from './rank.ts';
import { isIndexed, type StopList } from './stop-list.ts';
import { dictionaryOf } from './vocabulary.ts';

type Component = (count: number, most: number) => number;

/** Solak and Can (1994), §6. A term's count in a text, beside that of the text's commonest term. */
const TERM_FREQUENCY: Readonly<Record<string, Component>> = {
  b: () => 1,
  t: (count) => count,
  n: (count, most) => 0.5 + (0.5 * count) / most,
};

/** The number of articles that hold a term, beside the number of all. */
const COLLECTION_FREQUENCY: Readonly<Record<string, Component>> = {
  x: () => 1,
  f: (holders, articles) => Math.log(articles / holders) + 1,
};

const DOCUMENT_SCHEMES = ['txc', 'tfc', 'nfc'];

interface Vectors {
  /** By revision, the count of the article's commonest term. */
  most: number[];
  /** By scheme and then by revision, the length of the article's vector. */
  norms: Record<string, number[]>;
}

/** The vector product of §6. It reads the texts alone, as the paper's index did. */
export async function createCosine(
  collection: Collection,
  weighting: CosineWeighting,
  stemming: Stemming,
  stops: StopList,
): Promise<Scorer> {
  const { most, norms } = await collection.remember('vectors', stemming + stops.key, async () => {
    const question = ['search vectors', stemming, stops.key, collection.lengths.length];
    return cachedAnswer(collection.store, question, () => measureVectors(collection, stemming, stops));
  });
  const [document, question] = weighting.split('.');
  const norm = norms[document];
  const documentFrequency = TERM_FREQUENCY[document[0]];
  const counts = new Accumulator(collection);
  return {
    score({ terms }, places, scores) {
      const known = terms.filter(({ forms }) => forms.some(({ word }) => places.has(word)));
      const mostInQuery = Math.max(...known.map(({ positions }) => positions.length));
      for (const { forms, positions } of known) {
        for (const { word } of forms) counts.count(places.get(word) ?? NOWHERE);
        const holders = counts.revisions.length;
        const weight =
          TERM_FREQUENCY[question[0]](positions.length, mostInQuery) *
          COLLECTION_FREQUENCY[question[1]](holders, collection.articles) *
          COLLECTION_FREQUENCY[document[1]](holders, collection.articles);
        for (const revision of counts.revisions) {
          if (norm[revision] === 0) continue;
          scores.add(revision, (weight * documentFrequency(counts.values[revision], most[revision])) / norm[revision]);
        }
        counts.clear();
      }
    },
  };
}

/** Two readings of the corpus, since a norm needs every term's number of articles. Memory is the vocabulary's. */
async function measureVectors(collection: Collection, stemming: Stemming, stops: StopList): Promise<Vectors> {
  const { lengths, articles } = collection;
  const dictionary = await dictionaryOf(collection, stemming);
  const termsOfWord = new Map<string, number[]>();
  for (const [number, [term, forms]] of [...dictionary].entries()) {
    for (const { word } of forms) {
      if (isIndexed(word, term, stemming !== 'none', stops, collection)) termsOfWord.getOrInsert(word, []).push(number);
    }
  }

  const counts = new Uint32Array(dictionary.size);
  const eachArticle = (visit: (revision: number, terms: number[]) => void): Promise<void> =>
    eachRow(
      collection.store,
      `SELECT revision, arrayStringConcat(arrayFlatten(words), ' ') FROM current_revisions WHERE revision < {end:UInt64}`,
      { end: lengths.length },
      ([revision, text]) => {
        const terms: number[] = [];
        for (const word of text.split(' ')) {
          const numbers = termsOfWord.get(word);
          if (numbers) for (const term of numbers) if (counts[term]++ === 0) terms.push(term);
        }
        visit(Number(revision), terms);
        for (const term of terms) counts[term] = 0;
      },
    );

  const holders = new Uint32Array(dictionary.size);
  await eachArticle((_, terms) => {
    for (const term of terms) holders[term]++;
  });
  const most = new Array<number>(lengths.length).fill(0);
  const schemes = DOCUMENT_SCHEMES.map((name) => ({
    name,
    frequency: TERM_FREQUENCY[name[0]],
    rarity: Float64Array.from(holders, (count) => COLLECTION_FREQUENCY[name[1]](count, articles)),
    norms: new Array<number>(lengths.length).fill(0),
  }));
  await eachArticle((revision, terms) => {
    for (const term of terms) most[revision] = Math.max(most[revision], counts[term]);
    for (const { frequency, rarity, norms } of schemes) {
      let squares = 0;
      for (const term of terms) squares += (frequency(counts[term], most[revision]) * rarity[term]) ** 2;
      norms[revision] = Math.sqrt(squares);
    }
  });
  return { most, norms: Object.fromEntries(schemes.map(({ name, norms }) => [name, norms])) };
}
