/** Örücü (2009), §3.4: without the language's commonest n-grams, who shares the most with the text? */

import { leadersOf, type Method, type Table } from '../method.ts';
import { createNgramMatcher, NGRAM_VARIANTS, type NgramLists, ngramLearner } from '../ngram-lists.ts';
import { ranking, sum } from '../numbers.ts';

export const specificNgrams: Method<NgramLists> = {
  name: 'specific-ngrams',
  score: 'shared n-grams',
  variants: NGRAM_VARIANTS,
  learner: ngramLearner,

  load(model, authors) {
    const match = createNgramMatcher(model);
    return (text, variant) => {
      const ngrams = match(text, variant);
      const specific = ngrams.filter(({ general }) => !general);
      const shared = authors.map((_, author) => specific.filter(({ authorCounts }) => authorCounts[author] > 0).length);
      const probabilities = authors.map(
        (_, author) => sum(specific.map(({ authorCounts }) => authorCounts[author])) / model.words[author],
      );
      // The shared n-grams' probability is below one, so it only breaks ties.
      const scores = shared.map((count, author) => count + probabilities[author]);

      const tables = (): Table[] => {
        const leaders = leadersOf(scores);
        return [
          {
            title: "The text's n-grams: general, specific to it, or shared with an author",
            columns: ['n-gram', 'count', 'kind', ...leaders.map((author) => authors[author])],
            rows: ngrams.map(({ ngram, count, general, authorCounts }) => [
              ngram,
              count,
              general ? 'general' : authorCounts.some(Boolean) ? 'shared' : 'specific',
              ...leaders.map((author) => authorCounts[author]),
            ]),
          },
          {
            title: 'Specific n-grams in common',
            columns: ['author', 'shared', 'probability'],
            rows: ranking(scores).map((author) => [authors[author], shared[author], probabilities[author]]),
          },
        ];
      };
      return { scores, refusal: shared.some(Boolean) ? undefined : 'no evidence', tables };
    };
  },
};
