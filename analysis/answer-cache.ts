import { hash } from 'node:crypto';
import { hasCode } from '../infra/clickhouse/faults.ts';
import { corpusVersion } from '../infra/clickhouse/recipe.ts';
import type { Store } from '../infra/clickhouse/store.ts';
import { isDiskFull } from '../schemas/errors.ts';
import { readManifest } from '../schemas/package-file.ts';
import { type SharedWork, sharedWork } from './shared-work.ts';

/** `current` gives a kept answer if the corpus has not changed since. `exact` computes afresh whatever is kept. */
export type Freshness = 'current' | 'exact';

const LARGEST_ANSWER = 4_000_000;
const READONLY = 164;
const ACCESS_DENIED = 497;
/** Another release may answer the same question in another shape. */
const RELEASE = readManifest().version;

const underWay = new WeakMap<Store, SharedWork<string>>();

/**
 * Answers a question from the store's cache where it can, so that separate commands and the service share the work.
 * `question` is JSON that names everything the answer depends on besides the corpus, and the value must be JSON too.
 */
export async function cachedAnswer<Value>(
  store: Store,
  question: unknown,
  compute: () => Promise<Value>,
  freshness: Freshness = 'current',
): Promise<Value> {
  const key = keyOf(question);
  const [version, kept] = await Promise.all([corpusVersion(store), freshness === 'exact' ? null : read(store, key)]);
  if (kept?.version === version) return JSON.parse(kept.answer);
  const share = underWay.getOrInsertComputed(store, sharedWork<string>);
  return JSON.parse(await share(`${key} ${version} ${freshness}`, () => renew(store, key, version, compute)));
}

/** The value last kept for a question, however old, for callers that can bring it up to date themselves. */
export async function lastAnswer<Value>(store: Store, question: unknown): Promise<Value | undefined> {
  const kept = await read(store, keyOf(question));
  return kept && JSON.parse(kept.answer);
}

/** Runs a write to a cache table. An account that may only read, or a full disk, still gives answers, without the cache. */
export async function writeCache(write: Promise<void>): Promise<void> {
  try {
    await write;
  } catch (error) {
    if (!hasCode(error, READONLY, ACCESS_DENIED) && !isDiskFull(error)) throw error;
  }
}

function keyOf(question: unknown): string {
  return hash('sha256', JSON.stringify([RELEASE, question]), 'base64url');
}

async function read(store: Store, key: string): Promise<{ version: number; answer: string } | undefined> {
  const [kept] = await store.rows<{ version: number; answer: string }>(
    'SELECT version, answer FROM answer_cache WHERE key = {key:String} ORDER BY version DESC, started_at DESC LIMIT 1',
    { key },
  );
  return kept;
}

async function renew(store: Store, key: string, version: number, compute: () => Promise<unknown>): Promise<string> {
  const startedAt = (Date.now() / 1000).toFixed(3);
  const answer = JSON.stringify(await compute());
  if (answer.length <= LARGEST_ANSWER) {
    await writeCache(store.insert('answer_cache', [{ key, version, started_at: startedAt, answer }]));
  }
  return answer;
}
