import { fork } from 'node:child_process';
import { TooFewAuthorsError } from '../analysis/authorship/corpus.ts';
import { scopeCondition, scopeSchema } from '../analysis/authorship/snapshot.ts';
import { newestVersion, pruneVersions, type Version } from '../analysis/authorship/versions.ts';
import { readRecipe } from '../infra/clickhouse/recipe.ts';
import { onlyRow, type Store } from '../infra/clickhouse/store.ts';
import type { Log } from '../infra/log.ts';
import { pauseFor } from '../infra/retry.ts';
import { messageOf, UsageError } from '../schemas/errors.ts';
import { packageFile } from '../schemas/package-file.ts';
import { fingerprintOf } from '../schemas/recipe.ts';
import type { ProfileSettings } from '../schemas/settings/profiles.ts';
import { buildProfiles } from './profiles.ts';
import type { TrainingOutcome } from './profiles-process.ts';
import type { Trained, TrainingJob } from './profiles-training.ts';

/** After a build the service rests this many times as long as the build took, which leaves the cores to the ingest. */
const REST = 4;
/** So many articles between two checks mean an import. A build would take its memory and be outdated when done. */
const IMPORT_ARTICLES = 1000;

export interface ProfileUpkeep {
  store: Store;
  settings: ProfileSettings;
  log: Log;
  signal: AbortSignal;
}

/** Rebuilds the profiles whenever enough is new, until the signal aborts. A failed build is logged and tried again. */
export async function keepProfilesFresh(upkeep: ProfileUpkeep): Promise<void> {
  const { store, settings, log, signal } = upkeep;
  let seen = Number.POSITIVE_INFINITY;
  let checked: number | undefined;
  while (settings.automatic && !signal.aborted) {
    const started = performance.now();
    try {
      const { head } = await onlyRow<{ head: number }>(store, 'SELECT max(revision) AS head FROM revisions');
      const isImporting = head - seen >= IMPORT_ARTICLES;
      seen = head;
      if (head !== checked && !isImporting) {
        await refresh(upkeep);
        checked = head;
      }
    } catch (error) {
      if (!signal.aborted) log.warn(`Could not build author profiles: ${messageOf(error)}`);
    }
    await pauseFor(Math.max(settings.checkSeconds * 1000, REST * (performance.now() - started)), signal);
  }
}

async function refresh(upkeep: ProfileUpkeep): Promise<void> {
  const { store, settings, log } = upkeep;
  const newest = await newestVersion(store);
  try {
    if (!newest || (await isStale(store, newest, settings))) await rebuild(upkeep, newest);
  } catch (error) {
    if (!(error instanceof TooFewAuthorsError || error instanceof UsageError)) throw error;
    // A young corpus simply has no profiles yet.
    if (newest) log.warn(`Author profiles stay at version ${newest.version}: ${error.message}`);
  }
}

async function rebuild({ store, settings, log, signal }: ProfileUpkeep, newest: Version | undefined): Promise<void> {
  const scope = newest?.scope ?? scopeSchema.parse({});
  const { version, isNew } = await buildProfiles(store, {
    scope,
    automatic: true,
    train: (job) => trainInProcess(job, signal),
  });
  if (!isNew) return;
  const { kind, authors, articles } = version;
  log.info(`Built author profiles, version ${version.version}`, { kind, authors: authors.length, articles });
  await pruneVersions(store, settings.keepVersions, true);
}

/** A profile must not outlast an article it learnt from, so one such change or removal is enough. */
async function isStale(store: Store, version: Version, { newArticles, newShare }: ProfileSettings): Promise<boolean> {
  const { sql, parameters } = scopeCondition(version.scope);
  const { fresh, lost } = await onlyRow<{ fresh: number; lost: number }>(
    store,
    `SELECT
       (SELECT count() FROM current_revisions WHERE ${sql} AND revision > {head:UInt64}) AS fresh,
       (SELECT count() FROM profile_articles
        WHERE build = {build:String} AND used AND revision NOT IN (SELECT revision FROM current_revisions)) AS lost`,
    { ...parameters, build: version.build, head: version.head },
  );
  const isReanalysed = fingerprintOf(await readRecipe(store)) !== fingerprintOf(version.recipe);
  return isReanalysed || lost > 0 || fresh >= Math.min(newArticles, newShare * version.available);
}

/** A process gives its memory back when it ends. A thread would leave its share with the allocator, after every build. */
function trainInProcess(job: TrainingJob, signal: AbortSignal): Promise<Trained> {
  const child = fork(packageFile('dist/pipelines/profiles-process.js'), {
    serialization: 'advanced',
    execArgv: [],
    signal,
  });
  return new Promise((resolve, reject) => {
    child.on('message', (outcome: TrainingOutcome) =>
      'trained' in outcome ? resolve(outcome.trained) : reject(new Error(outcome.failure)),
    );
    child.on('spawn', () => child.send(job));
    child.on('error', reject);
    child.on('close', (status, killedBy) =>
      reject(new Error(`the training process ended with ${killedBy ?? `status ${status}`}`)),
    );
  });
}
