import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import pLimit from 'p-limit';
import { hasCode } from '../infra/clickhouse/faults.ts';
import { corpusVersion } from '../infra/clickhouse/recipe.ts';
import type { Store } from '../infra/clickhouse/store.ts';
import { packageFile } from '../schemas/package-file.ts';

export interface Answer<Value> {
  value: Value;
  /** False only for an older answer, which the caller chose to accept. */
  current: boolean;
  /** Seconds since the corpus was read for it. */
  age: number;
}

/**
 * `current` gives a kept answer only if the corpus has not changed since. `older` gives any kept answer at once, and
 * renews it in the background for the next call. `exact` computes afresh whatever is kept.
 */
export type Freshness = 'current' | 'older' | 'exact';

interface Kept {
  version: number;
  startedAt: number;
  seconds: number;
  answer: string;
}

const LARGEST_ANSWER = 4_000_000;
/** An answer rests this many times as long as it took, so that a polling page leaves the engine to the ingest. */
const REST = 4;
const READONLY = 164;
const ACCESS_DENIED = 497;
/** Another release may answer the same question in another shape. */
const RELEASE: string = JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version;

const underWay = new WeakMap<Store, Map<string, Promise<Kept>>>();
const inBackground = pLimit(1);

/**
 * Answers a question from the store's cache where it can, so that separate commands and the service share the work.
 * `question` is JSON that names everything the answer depends on besides the corpus, and the value must be JSON too.
 */
export async function cachedAnswer<Value>(
  store: Store,
  question: unknown,
  compute: () => Promise<Value>,
  freshness: Freshness = 'current',
): Promise<Answer<Value>> {
  const key = keyOf(question);
  const [version, kept] = await Promise.all([corpusVersion(store), freshness === 'exact' ? null : read(store, key)]);
  if (kept?.version === version) return answerOf(kept, true);
  if (!kept || freshness !== 'older') {
    return answerOf(await once(store, `${key} ${version} ${freshness}`, () => renew(store, key, compute)), true);
  }
  if (Date.now() - kept.startedAt >= kept.seconds * (1 + REST) * 1000) {
    // A renewal that fails leaves the older answer, whose growing age shows it.
    once(store, key, () => inBackground(() => renew(store, key, compute))).catch(() => {});
  }
  return answerOf(kept, false);
}

/** The value last kept for a question, however old, for callers that can bring it up to date themselves. */
export async function lastAnswer<Value>(store: Store, question: unknown): Promise<Value | undefined> {
  const kept = await read(store, keyOf(question));
  return kept && JSON.parse(kept.answer);
}

/** Runs a write to a cache table. An account that may only read still gets its answers, without the cache. */
export async function writeCache(write: Promise<void>): Promise<void> {
  try {
    await write;
  } catch (error) {
    if (!hasCode(error, READONLY, ACCESS_DENIED)) throw error;
  }
}

function keyOf(question: unknown): string {
  return hash('sha256', JSON.stringify([RELEASE, question]), 'base64url');
}

function answerOf<Value>({ answer, startedAt }: Kept, current: boolean): Answer<Value> {
  return { value: JSON.parse(answer), current, age: Math.max(0, Date.now() - startedAt) / 1000 };
}

async function read(store: Store, key: string): Promise<Kept | undefined> {
  const [kept] = await store.rows<Kept>(
    `SELECT version, toUnixTimestamp64Milli(started_at) AS startedAt, seconds, answer
     FROM answer_cache WHERE key = {key:String} ORDER BY version DESC, started_at DESC LIMIT 1`,
    { key },
  );
  return kept;
}

async function renew(store: Store, key: string, compute: () => Promise<unknown>): Promise<Kept> {
  const startedAt = Date.now();
  const version = await corpusVersion(store);
  const answer = JSON.stringify(await compute());
  const seconds = (Date.now() - startedAt) / 1000;
  if (answer.length <= LARGEST_ANSWER) {
    const row = { key, version, started_at: (startedAt / 1000).toFixed(3), seconds, answer };
    await writeCache(store.insert('answer_cache', [row]));
  }
  return { version, startedAt, seconds, answer };
}

/** Callers that ask for the same work while it is under way share its result. */
function once(store: Store, name: string, work: () => Promise<Kept>): Promise<Kept> {
  const running = underWay.get(store) ?? new Map<string, Promise<Kept>>();
  underWay.set(store, running);
  const result = running.get(name) ?? work().finally(() => running.delete(name));
  running.set(name, result);
  return result;
}
