/** Örücü (2009), §3.5, where it is called SVM: the cosine of TF-IDF vectors over the text's specific n-grams. */

import { leadersOf, type Method, type Table } from '../method.ts';
import { createNgramMatcher, NGRAM_VARIANTS, type NgramLists, ngramLearner } from '../ngram-lists.ts';
import { dot, ratio } from '../numbers.ts';

export const tfidfCosine: Method<NgramLists> = {
  name: 'tfidf-cosine',
  score: 'cosine',
  // The thesis found pairs of words best for this method.
  variants: ['words-2', ...NGRAM_VARIANTS.filter((variant) => variant !== 'words-2')],
  learner: ngramLearner,

  load(model, authors) {
    const match = createNgramMatcher(model);
    const documents = ['(text)', ...authors];
    return (text, variant) => {
      const terms = match(text, variant).filter(({ general }) => !general);
      const frequencies = documents.map((_, document) =>
        terms.map(({ count, authorCounts }) => (document === 0 ? count : authorCounts[document - 1])),
      );
      const dampened = frequencies.map((vector) => vector.map((count) => (count > 0 ? 1 + Math.log10(count) : 0)));
      const users = terms.map(({ authorCounts }) => authorCounts.filter(Boolean).length);
      const idf = users.map((count) => (count > 0 ? Math.log10(authors.length / count) : 0));
      const weights = dampened.map((vector) => vector.map((weight, term) => weight * idf[term]));
      const normalised = weights.map((vector) => {
        const length = Math.hypot(...vector);
        return vector.map((weight) => ratio(weight, length));
      });
      const scores = normalised.slice(1).map((vector) => dot(normalised[0], vector));

      const tables = (): Table[] => {
        const shown = [0, ...leadersOf(scores).map((author) => author + 1)];
        const step = (title: string, vectors: number[][]): Table => ({
          title,
          columns: ['n-gram', ...shown.map((document) => documents[document])],
          rows: terms.map(({ ngram }, term) => [ngram, ...shown.map((document) => vectors[document][term])]),
        });
        return [
          step('Term frequencies', frequencies),
          step('Weights of the term frequencies', dampened),
          {
            title: 'Inverse document frequencies',
            columns: ['n-gram', 'authors', 'idf'],
            rows: terms.map(({ ngram }, term) => [ngram, users[term], idf[term]]),
          },
          step('Weights', weights),
          step('Normalised weights', normalised),
          {
            title: 'Similarities',
            columns: ['author', ...documents],
            rows: normalised.map((vector, row) => [documents[row], ...normalised.map((other) => dot(vector, other))]),
          },
        ];
      };
      return { scores, refusal: scores.some(Boolean) ? undefined : 'no evidence', tables };
    };
  },
};
