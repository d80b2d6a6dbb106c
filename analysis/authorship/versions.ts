/** Numbered profile versions: listing, choosing and pruning them, and reading their parts. */

import { z } from 'zod';
import type { Store } from '../../infra/clickhouse/store.ts';
import { authorKey } from '../../schemas/authors.ts';
import { GiveUpError, UsageError } from '../../schemas/errors.ts';
import type { Recipe } from '../../schemas/recipe.ts';
import type { Ensemble } from './ensemble/training.ts';
import { unpackPart } from './parts.ts';
import type { Scope } from './snapshot.ts';

/** Parts without a version belong to a build that is running or, after this long, to one that was killed. */
const ABANDONED_HOURS = 1;

export interface Changes {
  added: number;
  changed: number;
  removed: number;
  newAuthors: string[];
  goneAuthors: string[];
}

export interface Details {
  /** A `full` build fits everything; an `update` adds new articles to the version before it. */
  kind: 'full' | 'update';
  /** Whether the service built it unasked. */
  automatic: boolean;
  scope: Scope;
  recipe: Recipe;
  authors: string[];
  /** The articles and words that the models were made of, and the articles in the snapshot. */
  articles: number;
  words: number;
  available: number;
  leftOutAuthors: number;
  /** Each author's words at the last full build, and those added by updates since. */
  fittedWords: number[];
  addedWords: number[];
  /** The newest revision in the snapshot. */
  head: number;
  changes: Changes;
  heldBack: Ensemble['heldBack'];
  digest: string;
}

export interface Version extends Details {
  version: number;
  build: string;
}

export interface VersionSummary {
  version: number;
  active: boolean;
  builtAt: string;
  kind: Details['kind'];
  authors: number;
  articles: number;
  words: number;
  heldBack: number;
  accuracy: number;
  excerptAccuracy: number;
  digest: string;
  changes: Changes;
  scope: Scope;
}

export const versionNumber = z.coerce
  .number()
  .int()
  .positive()
  .max(2 ** 32 - 1);

/** Oldest first. */
export async function listVersions(store: Store): Promise<VersionSummary[]> {
  const rows = await store.rows<VersionSummary & { details: string }>(
    `SELECT version, toBool(active) AS active, formatDateTime(built_at, '%FT%TZ', 'UTC') AS builtAt, kind, authors,
       articles, words, held_back AS heldBack, accuracy, excerpt_accuracy AS excerptAccuracy, digest, details
     FROM profile_versions ORDER BY version`,
  );
  return rows.map(({ details, ...row }) => {
    const { changes, scope }: Details = JSON.parse(details);
    return { ...row, changes, scope };
  });
}

async function lastVersionWhere(store: Store, condition: string, number = 0): Promise<Version | undefined> {
  const [row] = await store.rows<{ version: number; build: string; details: string }>(
    `SELECT version, build, details FROM profile_versions WHERE ${condition} ORDER BY version DESC LIMIT 1`,
    { number },
  );
  return row && { ...JSON.parse(row.details), version: row.version, build: row.build };
}

export function newestVersion(store: Store): Promise<Version | undefined> {
  return lastVersionWhere(store, '1');
}

/** Asked for before any build. Over HTTP it is a state to show rather than a fault. */
export class NoProfilesError extends GiveUpError {}

/** The version with this number, or else the one in use. */
export async function findVersion(store: Store, number?: number): Promise<Version> {
  const version = await lastVersionWhere(store, number ? 'version = {number:UInt32}' : 'active', number);
  if (version) return version;
  if (number) throw new UsageError(`There is no profile version ${number}. \`derlem profiles list\` shows them.`);
  throw new NoProfilesError('There are no author profiles yet. `derlem profiles build` makes them.');
}

/** The index of an author, named in any case. */
export function authorIn({ authors, version }: Version, name: string): number {
  const index = authors.findIndex((author) => authorKey(author) === authorKey(name));
  if (index >= 0) return index;
  const alike = authors.filter((author) =>
    name.split(/\s+/).some((part) => authorKey(author).includes(authorKey(part))),
  );
  const hint =
    alike.length > 0 ? `Did you mean ${alike.slice(0, 5).join(' or ')}?` : '`derlem profiles authors` lists them.';
  throw new UsageError(`Version ${version} has no profile of "${name}". ${hint}`);
}

/** Keeps a version in use whatever the service builds later. Without a number, the newest is always in use. */
export async function useVersion(store: Store, number?: number): Promise<void> {
  if (number) await findVersion(store, number);
  await store.insert('profile_pins', [{ version: number ?? 0 }]);
}

/** Deletes all but the newest `keep` versions and the one in use, and returns their numbers. */
export async function pruneVersions(store: Store, keep: number, onlyAutomatic = false): Promise<number[]> {
  const rows = await store.rows<{ version: number; build: string; spared: number }>(
    `SELECT version, build, active OR ({onlyAutomatic:Bool} AND NOT JSONExtractBool(details, 'automatic')) AS spared
     FROM profile_versions ORDER BY version`,
    { onlyAutomatic },
  );
  const old = rows.slice(0, -keep).filter(({ spared }) => !spared);
  const numbers = old.map(({ version }) => version);
  if (old.length > 0)
    await store.command('DELETE FROM profile_builds WHERE version IN {numbers:Array(UInt32)}', { numbers });
  const abandoned = await store.rows<{ build: string }>(
    `SELECT build FROM profile_parts WHERE build NOT IN (SELECT build FROM profile_builds)
     GROUP BY build HAVING max(written_at) < now() - toIntervalHour(${ABANDONED_HOURS})`,
  );
  for (const build of new Set([...old, ...abandoned].map((row) => row.build))) {
    // The parts go last, since they are how a later prune finds what an interrupted one left.
    for (const table of ['profile_authors', 'profile_articles', 'profile_parts']) {
      await store.command(`ALTER TABLE ${table} DROP PARTITION {build:String}`, { build });
    }
  }
  if (old.length > 0) {
    await store.command(
      'DELETE FROM profile_tags_cache WHERE revision NOT IN (SELECT revision FROM profile_articles WHERE used)',
    );
  }
  return numbers;
}

/** A part as it is stored. */
export async function readPart(store: Store, { build, version }: Version, part: string): Promise<string> {
  const chunks = await store.rows<{ data: string }>(
    'SELECT data FROM profile_parts WHERE build = {build:String} AND part = {part:String} ORDER BY chunk',
    { build, part },
  );
  if (chunks.length === 0) throw new GiveUpError(`Profile version ${version} was pruned while in use. Try again.`);
  return chunks.map(({ data }) => data).join('');
}

export async function loadPart<Model>(store: Store, version: Version, part: string): Promise<Model> {
  return unpackPart(await readPart(store, version, part));
}
