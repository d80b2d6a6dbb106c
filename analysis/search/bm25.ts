import type { RootForm } from '../concordance/vocabulary.ts';
import type { Collection } from './collection.ts';
import { Accumulator, NOWHERE, type Places } from './places.ts';
import { type QueryTerm, wordsOfTerm } from './query.ts';
import type { Scorer } from './rank.ts';

/** How slowly repeated uses of a term stop counting, and how far an article's length counts against it. */
const K1 = 0.6;
const B = 0.5;
/** A use in the title is worth this many in the text. */
const TITLE_USES = 2;
/** The shares of a term's three widths, and of the two signs that terms stand together. */
const SHARES = { word: 0.2, root: 0.3, family: 0.5, passage: 0.8, pairs: 0.4 };
const PASSAGE_WORDS = 25;
/** Puts a title's words far before those of the text. */
const TITLE_OFFSET = -1e6;

interface Use {
  position: number;
  term: number;
}

/**
 * Okapi BM25, summed over three widths of each term: the word as typed, the forms of its root,
 * and its whole family. The leading articles then gain by how closely they hold the terms together.
 */
export function createBm25(collection: Collection): Scorer {
  const { lengths, articles, titles } = collection;
  const meanLength = collection.words / articles;
  const counts = new Accumulator(collection);
  const rarities = new WeakMap<QueryTerm, number>();
  const leaderAt = new Uint16Array(lengths.length);

  /** Widens `counts` by these forms, scores the term at that width, and returns its inverse document frequency. */
  function addWidth(forms: readonly RootForm[], share: number, places: Places, scores: Accumulator): number {
    for (const { word } of forms) {
      counts.count(places.get(word) ?? NOWHERE);
      counts.count(titles.words.get(word)?.places ?? NOWHERE, TITLE_USES);
    }
    const holders = counts.revisions.length;
    const rarity = Math.log(1 + (articles - holders + 0.5) / (holders + 0.5));
    for (const revision of counts.revisions) {
      const count = counts.values[revision];
      const saturated = (count * (K1 + 1)) / (count + K1 * (1 - B + (B * lengths[revision]) / meanLength));
      scores.add(revision, share * rarity * saturated);
    }
    return rarity;
  }

  return {
    score({ terms }, places, scores) {
      for (const term of terms) {
        const typed = term.forms.filter(({ word }) => word === term.word);
        const inflected = term.forms.filter(({ word }) => word !== term.word);
        addWidth(typed, SHARES.word, places, scores);
        addWidth(inflected, SHARES.root, places, scores);
        rarities.set(term, addWidth(term.relatives, SHARES.family, places, scores));
        counts.clear();
      }
    },

    refine({ terms }, places, scores, leaders) {
      if (terms.length < 2) return;
      const uses = leaders.map((): Use[] => []);
      const gather = (list: ArrayLike<number>, term: number, offset: number): void => {
        for (let at = 0; at < list.length; at += 2) {
          if (list[at] < leaderAt.length && leaderAt[list[at]] > 0)
            uses[leaderAt[list[at]] - 1].push({ position: list[at + 1] + offset, term });
        }
      };
      for (const [index, revision] of leaders.entries()) leaderAt[revision] = index + 1;
      for (const [index, term] of terms.entries()) {
        for (const { word } of wordsOfTerm(term)) {
          gather(places.get(word) ?? NOWHERE, index, 0);
          gather(titles.words.get(word)?.places ?? NOWHERE, index, TITLE_OFFSET);
        }
      }
      const weights = terms.map((term) => rarities.get(term) as number);
      for (const [index, revision] of leaders.entries()) {
        leaderAt[revision] = 0;
        uses[index].sort((a, b) => a.position - b.position || a.term - b.term);
        scores.add(
          revision,
          SHARES.passage * bestPassage(uses[index], weights) + SHARES.pairs * keptPairs(uses[index], terms, weights),
        );
      }
    },
  };
}

/** The most weight of different terms within one passage. */
function bestPassage(uses: Use[], weights: number[]): number {
  const inside = new Uint32Array(weights.length);
  let [weight, best, first] = [0, 0, 0];
  for (const { position, term } of uses) {
    if (inside[term]++ === 0) weight += weights[term];
    for (; position - uses[first].position >= PASSAGE_WORDS; first++)
      if (--inside[uses[first].term] === 0) weight -= weights[uses[first].term];
    best = Math.max(best, weight);
  }
  return best;
}

/** The weight of the query's neighbouring terms that stand somewhere in the article just as they do in the query. */
function keptPairs(uses: Use[], terms: QueryTerm[], weights: number[]): number {
  const kept = new Set<number>();
  for (let at = 1; at < uses.length; at++) {
    const [before, use] = [uses[at - 1], uses[at]];
    if (use.term !== before.term + 1) continue;
    const distance = terms[use.term].positions[0] - terms[before.term].positions[0];
    if (distance > 0 && use.position - before.position === distance) kept.add(use.term);
  }
  return [...kept].reduce((sum, term) => sum + (weights[term - 1] + weights[term]) / 2, 0);
}
