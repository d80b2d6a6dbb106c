import type { Store } from '../../infra/clickhouse/store.ts';
import { selectionCondition } from '../selection.ts';
import { createBm25 } from './bm25.ts';
import { type Collection, currentCollection } from './collection.ts';
import { createCosine } from './cosine.ts';
import { integersOf, readRowBinary } from './engine-results.ts';
import type { RankingOptions } from './options.ts';
import { Accumulator, NOWHERE, type Places, readPlaces } from './places.ts';
import { MOST_PLACES, type Query, readQueries, wordsOfTerm } from './query.ts';
import { fullStopList, readStopEdits, shortStopList } from './stop-list.ts';

export interface Scorer {
  /** Adds to the score of each article that holds one of the query's terms. */
  score(query: Query, places: Places, scores: Accumulator): void;
  /** Raises the scores of the leading articles, by evidence that is too dear to gather for all. */
  refine?(query: Query, places: Places, scores: Accumulator, leaders: number[]): void;
}

export interface Ranking {
  query: Query;
  /** How many articles match at all. */
  total: number;
  hits: { revision: number; score: number }[];
}

/** The same whatever number of hits is asked for, so that the pages of one search agree. */
const LEADERS = 100;
const QUERIES_AT_ONCE = 1000;

/** `rank` ranks the articles for each text, in order, and keeps `depth` hits of each. */
export async function openRanker(
  store: Store,
  options: RankingOptions,
): Promise<{ collection: Collection; rank(texts: string[], depth: number): Promise<Ranking[]> }> {
  const { weighting, stemming } = options;
  const [collection, edits, selected] = await Promise.all([
    currentCollection(store),
    readStopEdits(store),
    selectedRevisions(store, options),
  ]);
  const stops = weighting === 'bm25' ? shortStopList(collection, edits) : await fullStopList(collection, edits);
  const scorer =
    weighting === 'bm25' ? createBm25(collection) : await createCosine(collection, weighting, stemming, stops);
  const scores = new Accumulator(collection);

  async function rankOne(query: Query, places: Places, depth: number): Promise<Ranking> {
    const required = selected ? [selected] : [];
    for (const phrase of query.phrases) required.push(await revisionsWithPhrase(collection, phrase));
    scorer.score(query, places, scores);
    // A phrase of stop words scores nothing, and still finds its articles.
    const candidates = query.phrases.length > 0 ? [...required[required.length - 1]] : scores.revisions;
    const matches = candidates.filter((revision) => required.every((revisions) => revisions.has(revision)));
    const leaders = highest(matches, scores.values, Math.max(depth, LEADERS));
    scorer.refine?.(query, places, scores, leaders.slice(0, LEADERS));
    const hits = highest(leaders, scores.values, depth).map((revision) => ({
      revision,
      score: scores.values[revision],
    }));
    scores.clear();
    return { query, total: matches.length, hits };
  }

  async function rank(texts: string[], depth: number): Promise<Ranking[]> {
    const rankings: Ranking[] = [];
    for (let start = 0; start < texts.length; start += QUERIES_AT_ONCE) {
      const queries = await readQueries(collection, texts.slice(start, start + QUERIES_AT_ONCE), stops, options);
      for (const group of groupsOf(queries)) {
        const places = await readPlaces(collection, group.words);
        for (const query of group.queries) rankings.push(await rankOne(query, places, depth));
      }
    }
    return rankings;
  }
  return { collection, rank };
}

/** Neighbouring queries share one reading of the index, as far as memory allows. */
function groupsOf(queries: Query[]): { queries: Query[]; words: Set<string> }[] {
  const groups: ReturnType<typeof groupsOf> = [];
  let places = Infinity;
  for (const query of queries) {
    if (places > MOST_PLACES) {
      groups.push({ queries: [], words: new Set() });
      places = 0;
    }
    const group = groups[groups.length - 1];
    group.queries.push(query);
    for (const { word, count } of query.terms.flatMap(wordsOfTerm)) {
      if (!group.words.has(word)) places += count;
      group.words.add(word);
    }
  }
  return groups;
}

/** The best revisions in order; of equal ones, the first stored. */
function highest(revisions: number[], scores: Float64Array, count: number): number[] {
  const order = (a: number, b: number): number => scores[b] - scores[a] || a - b;
  const best: number[] = [];
  let floor = 0;
  for (const revision of revisions) {
    if (scores[revision] < floor || best.push(revision) < 2 * count) continue;
    best.sort(order).length = count;
    floor = scores[best[count - 1]];
  }
  return best.sort(order).slice(0, count);
}

async function selectedRevisions(store: Store, options: RankingOptions): Promise<Set<number> | undefined> {
  const { sql, parameters } = selectionCondition(options);
  if (Object.keys(parameters).length === 0) return undefined;
  return new Set(
    integersOf(await readRowBinary(store, `SELECT toUInt32(revision) FROM revisions WHERE ${sql}`, parameters)),
  );
}

/** The current articles with these very words in a row, in one sentence or in the title. */
async function revisionsWithPhrase({ store, titles, lengths }: Collection, phrase: string[]): Promise<Set<number>> {
  const inTexts = integersOf(
    await readRowBinary(
      store,
      'SELECT toUInt32(revision) FROM run_positions(words = {phrase:Array(String)}) GROUP BY revision HAVING sum(sign) > 0',
      { phrase },
    ),
  );
  const wordsByStart = new Map<number, number>();
  const inTitles: number[] = [];
  for (const [index, word] of phrase.entries()) {
    const places = titles.words.get(word)?.places ?? NOWHERE;
    for (let at = 0; at < places.length; at += 2) {
      const start = places[at] * 2 ** 20 + places[at + 1] - index;
      if ((wordsByStart.get(start) ?? 0) !== index) continue;
      wordsByStart.set(start, index + 1);
      if (index === phrase.length - 1) inTitles.push(places[at]);
    }
  }
  return new Set([...inTexts, ...inTitles].filter((revision) => lengths[revision] > 0));
}
