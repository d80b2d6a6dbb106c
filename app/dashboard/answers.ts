import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { cachedAnswer, lastAnswer } from '../../analysis/answer-cache.ts';
import type { EngineSettings, Store } from '../../infra/clickhouse/store.ts';
import type { ServiceSettings } from '../../schemas/settings/settings.ts';
import { BusyError, limitsOf } from '../service/reader.ts';
import type { Versions } from './pulse.ts';
import { Pulse } from './pulse.ts';
import { watch } from './statements.ts';

/** A question with its options filled in. */
export interface Asked {
  /** Equal for equal questions. */
  key: string;
  follows: keyof Versions;
  /** It may read the whole corpus, so it waits its turn with the like, and its answer outlives a restart. */
  heavy: boolean;
  compute(): Promise<unknown>;
}

export interface Kept {
  /** The members `value` and `sql` of the reply, written once for all viewers. */
  json: string;
  version: number;
  countedAt: number;
  milliseconds: number;
}

const NOTHING = /^"value":(\[\]|null|\{("readAs":null,)?"total":0)/;
const KEPT_CHARACTERS = 50e6;
const MOST_WAITING = 200;
/** Heavy questions, and others that took longer than this, are renewed in a queue of their own, so that they never hold up the totals. */
const QUICK_MS = 400;
/** After a renewal its queue rests this many times as long as it took: while articles arrive, and otherwise. */
const BUSY_REST = 19;
const QUIET_REST = 1;
/** A quick renewal is worth waiting for. */
const PATIENCE_MS = 120;
/** Open pages ask again and again, so after this long nobody is waiting. */
const ABANDONED_MS = 5000;
const REST_STEP_MS = 50;

/** Computes each answer once for all who ask, and renews older ones within a bounded share of the time. */
export class Answers {
  readonly pulse: Pulse;
  readonly #store: Store;
  readonly #limits: EngineSettings;
  readonly #signal: AbortSignal;
  readonly #kept = new LRUCache<string, Kept>({
    maxSize: KEPT_CHARACTERS,
    sizeCalculation: ({ json }, key) => json.length + key.length,
  });
  readonly #computing = new Map<string, Promise<Kept>>();
  /** When each answer that awaits renewal was last asked for. */
  readonly #wantedAt = new Map<string, number>();
  readonly #turns = { heavy: pLimit(2), light: pLimit(4) };
  readonly #queues = { clock: pLimit(1), quick: pLimit(1), slow: pLimit(1) };

  constructor(store: Store, service: ServiceSettings, signal: AbortSignal) {
    this.pulse = new Pulse(store);
    this.#store = store;
    this.#limits = limitsOf(service);
    this.#signal = signal;
  }

  /** An answer that holds everything acknowledged before the call. */
  async current(asked: Asked): Promise<Kept> {
    const version = (await this.pulse.now())[asked.follows];
    const kept = asked.follows === 'clock' ? undefined : await this.#last(asked);
    return kept?.version === version ? kept : this.#inTurn(asked, version);
  }

  /** The last answer, whatever its age. If the store has moved on, a later call gets a newer one. */
  async atOnce(asked: Asked): Promise<Kept & { current: boolean }> {
    const version = (await this.pulse.recent())[asked.follows];
    let kept = await this.#last(asked);
    // An outdated "nothing" misleads, and is given only to spare a running ingest.
    const misleads = kept?.version !== version && asked.follows !== 'clock' && NOTHING.test(kept?.json ?? '');
    if (!kept || (misleads && !this.pulse.busy)) kept = await this.#inTurn(asked, version);
    if (kept.version !== version) {
      const renewal = this.#renew(asked, kept);
      if (kept.milliseconds < PATIENCE_MS && !this.pulse.busy) await Promise.race([renewal, sleep(PATIENCE_MS)]);
      kept = this.#kept.get(asked.key) ?? kept;
    }
    return { ...kept, current: kept.version === version };
  }

  /** Work that nobody else would ask for, within the same limits. */
  unshared<Value>(work: () => Promise<Value>): Promise<{ value: Value; sql: string[] }> {
    return this.#take('light', () => watch(this.#limits, work));
  }

  forget(key: string): void {
    this.#kept.delete(key);
  }

  async #last({ key, heavy }: Asked): Promise<Kept | undefined> {
    if (heavy && !this.#kept.has(key)) {
      const stored = await lastAnswer<Kept>(this.#store, ['dashboard', key]);
      if (stored && !this.#kept.has(key)) this.#kept.set(key, stored);
    }
    return this.#kept.get(key);
  }

  #take<Result>(turn: 'heavy' | 'light', work: () => Promise<Result>): Promise<Result> {
    if (this.#turns[turn].pendingCount >= MOST_WAITING)
      throw new BusyError('Too many questions are waiting; try again shortly');
    return this.#turns[turn](work);
  }

  #inTurn(asked: Asked, version: number): Promise<Kept> {
    const name = `${version} ${asked.key}`;
    const computing =
      this.#computing.get(name) ??
      this.#take(asked.heavy ? 'heavy' : 'light', () => this.#compute(asked, version, this.#limits)).finally(() =>
        this.#computing.delete(name),
      );
    this.#computing.set(name, computing);
    return computing;
  }

  async #compute({ key, heavy, compute }: Asked, version: number, limits: EngineSettings): Promise<Kept> {
    async function count(): Promise<Kept> {
      const countedAt = Date.now();
      const json = JSON.stringify(await watch(limits, compute)).slice(1, -1);
      return { json, version, countedAt, milliseconds: Date.now() - countedAt };
    }
    const kept = heavy ? (await cachedAnswer(this.#store, ['dashboard', key], count, 'exact')).value : await count();
    if (kept.countedAt >= (this.#kept.peek(key)?.countedAt ?? 0)) this.#kept.set(key, kept);
    return kept;
  }

  /** Resolves when the answer has been renewed. After a failure, callers meet the fault or the stored answer. */
  async #renew(asked: Asked, last: Kept): Promise<void> {
    const { key, follows, heavy } = asked;
    const queue =
      this.#queues[heavy || last.milliseconds > QUICK_MS ? 'slow' : follows === 'clock' ? 'clock' : 'quick'];
    const isWaiting = this.#wantedAt.has(key);
    if (!isWaiting && queue.pendingCount >= MOST_WAITING) return;
    this.#wantedAt.set(key, performance.now());
    if (isWaiting) return;

    let took = 0;
    const renewal = queue(async () => {
      const began = performance.now();
      try {
        if (this.#signal.aborted || began - (this.#wantedAt.get(key) ?? 0) > ABANDONED_MS) return;
        const version = (await this.pulse.recent())[follows];
        if (this.#kept.peek(key)?.version === version) return;
        await this.#compute(asked, version, { ...this.#limits, max_threads: 1 });
      } catch {
        this.#kept.delete(key);
      } finally {
        took = performance.now() - began;
        this.#wantedAt.delete(key);
      }
    });
    queue(() => this.#rest(took, follows));
    await renewal;
  }

  /** What follows the clock is never done, so it always takes the long rest. */
  async #rest(took: number, follows: keyof Versions): Promise<void> {
    const began = performance.now();
    const factor = (): number => (this.pulse.busy || follows === 'clock' ? BUSY_REST : QUIET_REST);
    while (!this.#signal.aborted && performance.now() - began < took * factor())
      await sleep(Math.min(took, REST_STEP_MS));
  }
}
