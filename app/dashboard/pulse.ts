import { corpusVersion } from '../../infra/clickhouse/recipe.ts';
import type { Store } from '../../infra/clickhouse/store.ts';
import { onlyRow } from '../../infra/clickhouse/store.ts';

/** What an answer can depend on. While its number stays the same, so does the answer. */
export interface Versions {
  corpus: number;
  profiles: number;
  /** For what changes without any count changing, such as rates and the health of sources. */
  clock: number;
}

const TICK_MS = 3000;
/** However many viewers poll, the store is asked this often at most. */
const SHARED_MS = 700;
/** Longer than the pause between two batches of an import, also on a loaded machine. */
const BUSY_MS = 6000;

/** Follows the store's versions for as long as someone asks. */
export class Pulse {
  readonly #store: Store;
  #shared: Promise<Versions> | undefined;
  #seen = { corpus: 0, at: Number.NEGATIVE_INFINITY };
  #movedAt = Number.NEGATIVE_INFINITY;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Whether articles were seen arriving in the last few seconds. */
  get busy(): boolean {
    return performance.now() - this.#movedAt < BUSY_MS;
  }

  /** Up to a moment old, and shared between callers. */
  recent(): Promise<Versions> {
    this.#shared ??= this.now().finally(() => setTimeout(() => (this.#shared = undefined), SHARED_MS).unref());
    return this.#shared;
  }

  async now(): Promise<Versions> {
    const [corpus, { profiles }] = await Promise.all([
      corpusVersion(this.#store),
      onlyRow<{ profiles: number }>(
        this.#store,
        'SELECT toUInt32(sum(cityHash64(version, active))) AS profiles FROM profile_versions',
      ),
    ]);
    const at = performance.now();
    // After a long time without asking, a change may be long past.
    if (corpus > this.#seen.corpus && at - this.#seen.at < BUSY_MS) this.#movedAt = at;
    this.#seen = { corpus, at };
    return { corpus, profiles, clock: Math.floor(Date.now() / TICK_MS) };
  }
}
