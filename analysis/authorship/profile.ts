/** One author's profile, and all authors side by side. */

import { z } from 'zod';
import type { Store } from '../../infra/clickhouse/store.ts';
import { fingerprintOf } from '../../schemas/recipe.ts';
import { periodStart } from '../concordance/periods.ts';
import { type Description, type Statistics, statisticsOf, totalsOf } from './description.ts';
import { type LoadedVersion, loadVersion } from './loaded-version.ts';
import type { Table } from './method.ts';
import { authorVectors, delta, vectorOf } from './methods/delta.ts';
import { grammar, rulesOf } from './methods/grammar.ts';
import { cosine, dot, mean, ratio, spread } from './numbers.ts';
import { seededRandom } from './random.ts';
import { fetchTexts, scopeCondition } from './snapshot.ts';
import { authorIn, findVersion, type Version, versionNumber } from './versions.ts';

/** Drift is measured on about this many words in all, shared among the periods. */
const DRIFT_WORDS = 100_000;
/** A career that touches fewer years is shown by month. */
const MIN_YEARS = 3;
const POWER_ITERATIONS = 200;

export const authorMapSchema = z.object({ version: versionNumber.optional() });

export const profileSchema = authorMapSchema.extend({
  author: z.string(),
  /** How many of the commonest rules of the author's grammar to add. */
  rules: z.coerce.number().int().positive().optional(),
});

export interface Drift {
  /** `2024` or `2024-05`. */
  period: string;
  articles: number;
  /** The rest is measured on this many words, from articles spread over the period. */
  wordsRead: number;
  sentenceLength: number;
  wordLength: number;
  /** The cosine between the period's use of common words and the profile's. */
  similarity: number;
}

export interface Profile extends Description {
  version: number;
  drift: Drift[];
  rules?: Table;
}

function readDescriptions(store: Store, { build }: Version, authors: string[] = []): Promise<Description[]> {
  return store.rows<Description>(
    `SELECT author, statistics, phrases, nearest FROM profile_authors
     WHERE build = {build:String} AND (empty({authors:Array(String)}) OR has({authors:Array(String)}, author))`,
    { build, authors },
  );
}

/** Over all of the author's current, dated articles in the version's scope, not only those that the profile read. */
async function driftOf(loaded: LoadedVersion, author: number): Promise<Drift[]> {
  const { store, version } = loaded;
  const { sql, parameters } = scopeCondition({ ...version.scope, author: [version.authors[author]] });
  const articles = await store.rows<{ revision: number; words: number; month: string }>(
    `SELECT revision, word_count AS words, toString(${periodStart('month')}) AS month
     FROM current_revisions WHERE ${sql} AND day IS NOT NULL ORDER BY day, id`,
    parameters,
  );
  const byYear = new Set(articles.map(({ month }) => month.slice(0, 4))).size >= MIN_YEARS;
  const dated = articles.map((article) => ({ ...article, period: article.month.slice(0, byYear ? 4 : 7) }));
  const periods = [...Map.groupBy(dated, ({ period }) => period).values()];
  const sample = periods.flatMap((own) =>
    spread(own, Math.ceil(DRIFT_WORDS / periods.length / mean(own.map(({ words }) => words)))),
  );
  const [texts, model, read] = await Promise.all([
    fetchTexts(store, sample, fingerprintOf(version.recipe)),
    loaded.model(delta),
    loaded.reader(),
  ]);
  const profile = authorVectors(model)[author];
  return periods.map((own) => {
    const { period } = own[0];
    const prose = texts.filter((text) => text.period === period).map(({ text }) => read(text));
    const { words, sentenceLength, wordLength } = statisticsOf(totalsOf(prose));
    const similarity = cosine(profile, vectorOf(model, prose));
    return { period, articles: own.length, wordsRead: words, sentenceLength, wordLength, similarity };
  });
}

export async function authorProfile(store: Store, options: z.infer<typeof profileSchema>): Promise<Profile> {
  const loaded = await loadVersion(store, options.version);
  const { version, authors } = loaded.version;
  const author = authorIn(loaded.version, options.author);
  const [description] = await readDescriptions(store, loaded.version, [authors[author]]);
  const profile: Profile = { ...description, version, drift: await driftOf(loaded, author) };
  if (options.rules) {
    const { lines } = (await loaded.model(grammar))[author];
    profile.rules = rulesOf(lines.split('\n'), 'Commonest grammar rules', options.rules);
  }
  return profile;
}

export interface AuthorMap {
  version: number;
  /** Each with a place on a plane where alike authors lie close. */
  authors: ({ author: string; x: number; y: number } & Statistics)[];
  /** In the order of `authors`, from -1 to 1. */
  similarities: number[][];
}

/** Classical scaling (Torgerson, 1952): the two leading eigenvectors of the centred similarities, by power iteration. */
export function planeOf(similarities: number[][]): number[][] {
  const means = similarities.map(mean);
  const grandMean = mean(means);
  let rest = similarities.map((row, i) => row.map((value, j) => value - means[i] - means[j] + grandMean));
  const random = seededRandom();
  return [0, 1].map(() => {
    let vector = rest.map(random);
    let length = 0;
    for (let step = 0; step < POWER_ITERATIONS; step++) {
      const product = rest.map((row) => dot(row, vector));
      length = Math.hypot(...product);
      vector = product.map((value) => ratio(value, length));
    }
    const axis = vector.map((value) => value * Math.sqrt(length));
    rest = rest.map((row, i) => row.map((value, j) => value - axis[i] * axis[j]));
    return axis;
  });
}

export async function authorMap(store: Store, options: z.infer<typeof authorMapSchema>): Promise<AuthorMap> {
  const version = await findVersion(store, options.version);
  const descriptions = await readDescriptions(store, version);
  descriptions.sort((first, second) => first.author.localeCompare(second.author, version.recipe.language));
  const similarities = descriptions.map(({ nearest }) => {
    const byName = new Map(nearest.map(({ author, similarity }) => [author, similarity]));
    return descriptions.map(({ author }) => byName.get(author) ?? 1);
  });
  const [xs, ys] = planeOf(similarities);
  const authors = descriptions.map(({ author, statistics }, at) => ({ author, x: xs[at], y: ys[at], ...statistics }));
  return { version: version.version, authors, similarities };
}
