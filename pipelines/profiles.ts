/** A profile build. Run twice, it finds nothing new and makes no version; killed, it leaves the last version in use. */

import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { sum } from '../analysis/authorship/numbers.ts';
import {
  type ArticleRef,
  fetchTexts,
  type Scope,
  sampleOf,
  takeSnapshot,
  wordsRead,
} from '../analysis/authorship/snapshot.ts';
import { type Changes, type Details, newestVersion, readPart, type Version } from '../analysis/authorship/versions.ts';
import { readRecipe } from '../infra/clickhouse/recipe.ts';
import type { Store } from '../infra/clickhouse/store.ts';
import { fingerprintOf } from '../schemas/recipe.ts';
import { PARTS, type Trained, type TrainingJob, trainProfiles } from './profiles-training.ts';

/** Updates may add this share of words to what the last full build read, in all and of any one author. */
const MAX_GROWTH = 0.1;
const MAX_GROWTH_OF_AUTHOR = 0.5;
const CHUNK_CHARACTERS = 1 << 20;

export interface BuildOptions {
  scope: Scope;
  /** Fits everything again, so that the models depend on the snapshot alone and not on earlier versions. */
  full?: boolean;
  /** Marks a version that the service may prune. */
  automatic?: boolean;
  train?: (job: TrainingJob) => Promise<Trained>;
}

export interface Built {
  version: Version;
  /** False where nothing had changed, and `version` is the newest one as it was. */
  isNew: boolean;
  /** The articles whose analysis an earlier build had done. */
  reused: number;
}

/** An article of an earlier snapshot. */
interface Listed {
  revision: number;
  id: string;
  used: boolean;
}

export async function buildProfiles(store: Store, options: BuildOptions): Promise<Built> {
  const { scope, train = trainProfiles } = options;
  const [recipe, snapshot, parent] = await Promise.all([
    readRecipe(store),
    takeSnapshot(store, scope),
    newestVersion(store),
  ]);
  const articles = snapshot.authors.flat();
  const listed = parent ? await snapshotOf(store, parent) : [];
  const changes = articleChanges(listed, articles);
  const comparable = !options.full && isDeepStrictEqual([parent?.recipe, parent?.scope], asJson([recipe, scope]));
  if (parent && comparable && Object.values(changes).every((count) => count === 0)) {
    return { version: parent, isNew: false, reused: parent.articles };
  }

  const sample = sampleOf(snapshot.authors);
  const additions = parent && comparable ? additionsTo(parent, listed, articles, sample) : undefined;
  const base = additions && parent;
  const wanted = additions ?? sample;
  const texts = await fetchTexts(store, wanted, fingerprintOf(recipe));
  // The texts are of the snapshot only if none has been purged since, and no rebuild has analysed them anew.
  if (texts.length < wanted.length || !isDeepStrictEqual(recipe, await readRecipe(store)))
    return buildProfiles(store, options);
  const reused = base ? base.articles : texts.filter(({ tags }) => tags).length;
  const trained = await train({ recipe, articles: texts, earlier: base && (await partsOf(store, base)) });

  const authors = trained.descriptions.map(({ author }) => author);
  const used = new Set([...trained.used, ...(base ? listed.filter((row) => row.used).map((row) => row.revision) : [])]);
  const words = wordsByAuthor(authors, wanted);
  const details: Details = {
    kind: base ? 'update' : 'full',
    automatic: options.automatic ?? false,
    scope,
    recipe,
    authors,
    articles: used.size,
    words: sum(trained.descriptions.map(({ statistics }) => statistics.words)),
    available: articles.length,
    leftOutAuthors: snapshot.leftOut + snapshot.authors.length - authors.length,
    fittedWords: base?.fittedWords ?? words,
    addedWords: words.map((count, author) => (base ? base.addedWords[author] + count : 0)),
    head: articles.reduce((head, { revision }) => Math.max(head, revision), 0),
    changes: {
      ...changes,
      newAuthors: authors.filter((author) => !parent?.authors.includes(author)),
      goneAuthors: parent?.authors.filter((author) => !authors.includes(author)) ?? [],
    },
    heldBack: trained.heldBack,
    digest: trained.digest,
  };
  const rows = articles.map(({ author, revision, id }) => ({ author, revision, id, used: used.has(revision) }));
  return { version: await publish(store, details, trained, rows), isNew: true, reused };
}

function asJson(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value));
}

function snapshotOf(store: Store, { build }: Version): Promise<Listed[]> {
  return store.rows<Listed>('SELECT revision, id, used FROM profile_articles WHERE build = {build:String}', { build });
}

async function partsOf(store: Store, version: Version): Promise<TrainingJob['earlier']> {
  const parts = await Promise.all(PARTS.map(async (part) => [part, await readPart(store, version, part)]));
  return { authors: version.authors, parts: Object.fromEntries(parts) };
}

function articleChanges(before: Listed[], now: ArticleRef[]): Pick<Changes, 'added' | 'changed' | 'removed'> {
  const revisions = new Map(before.map(({ id, revision }) => [id, revision]));
  const kept = now.filter(({ id }) => revisions.has(id));
  return {
    added: now.length - kept.length,
    changed: kept.filter(({ id, revision }) => revisions.get(id) !== revision).length,
    removed: before.length - kept.length,
  };
}

function wordsByAuthor(authors: string[], articles: ArticleRef[]): number[] {
  return authors.map((name) => wordsRead(articles.filter(({ author }) => author === name)));
}

/**
 * The articles that an update would add, or undefined where everything must be fitted again. Fitted weights cannot
 * forget, so that is whenever an article they learnt from was changed or removed.
 */
function additionsTo(
  parent: Version,
  listed: Listed[],
  articles: ArticleRef[],
  sample: ArticleRef[],
): ArticleRef[] | undefined {
  const authorsNow = new Map(articles.map(({ revision, author }) => [revision, author]));
  const isProfiled = (revision: number): boolean => parent.authors.includes(authorsNow.get(revision) ?? '');
  const known = new Set(listed.map(({ revision }) => revision));
  const additions = sample.filter(({ revision }) => !known.has(revision));
  if (![...listed.filter(({ used }) => used), ...additions].every(({ revision }) => isProfiled(revision)))
    return undefined;

  const growth = wordsByAuthor(parent.authors, additions).map((words, author) => words + parent.addedWords[author]);
  const isSmall =
    sum(growth) <= MAX_GROWTH * sum(parent.fittedWords) &&
    growth.every((words, author) => words <= MAX_GROWTH_OF_AUTHOR * parent.fittedWords[author]);
  return isSmall ? additions : undefined;
}

async function publish(store: Store, details: Details, trained: Trained, articles: object[]): Promise<Version> {
  const build = randomUUID();
  const insert = (table: string, rows: object[]): Promise<void> =>
    store.insert(
      table,
      rows.map((row) => ({ build, ...row })),
    );
  const chunks: object[] = [];
  for (const [part, packed] of Object.entries(trained.parts)) {
    for (let at = 0; at < packed.length; at += CHUNK_CHARACTERS) {
      chunks.push({ part, chunk: at / CHUNK_CHARACTERS, data: packed.slice(at, at + CHUNK_CHARACTERS) });
    }
  }
  // The parts go first, since they are how a prune finds what a killed build left.
  await insert('profile_parts', chunks);
  const recipe = fingerprintOf(details.recipe);
  await Promise.all([
    insert('profile_articles', articles),
    insert('profile_authors', trained.descriptions),
    store.insert(
      'profile_tags_cache',
      trained.tags.map((row) => ({ recipe, ...row })),
    ),
  ]);

  // The token lets one of two builds that finish together have a number; the other takes the next.
  for (let version = ((await newestVersion(store))?.version ?? 0) + 1; ; version++) {
    const row = { version, build, details: JSON.stringify(details) };
    await store.insert('profile_builds', [row], { insert_deduplication_token: `version ${version}` });
    const won = await store.rows('SELECT 1 FROM profile_builds WHERE build = {build:String}', { build });
    if (won.length > 0) return { ...details, version, build };
  }
}
