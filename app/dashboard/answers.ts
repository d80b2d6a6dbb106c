import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { cachedAnswer, lastAnswer } from '../../analysis/answer-cache.ts';
import { sharedWork } from '../../analysis/shared-work.ts';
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

/** Work that nobody is waiting for leaves the other cores to visitors and to the ingest. */
export const IN_BACKGROUND: EngineSettings = { max_threads: 1 };

/** Below the ingest still, but at a reader's usual priority an import would keep a visitor waiting for seconds. */
const FOR_VISITOR: EngineSettings = { os_thread_priority: 3 };
const NOTHING = /^"value":(\[\]|null|\{("readAs":null,)?"total":0)/;
const KEPT_CHARACTERS = 50e6;
const MOST_WAITING = 200;
/** A heavy question's SQL is Derlem's own and its cost follows the corpus, so it gets this many times a reader's time. */
const HEAVY_ALLOWANCE = 20;
/** Heavy questions, and others that took longer than this, are renewed in a queue of their own, so that they never hold up the totals. */
const QUICK_MS = 400;
/** After a renewal its queue rests this many times as long as it took: while articles arrive, and otherwise. */
const BUSY_REST = 19;
const QUIET_REST = 1;
/** A quick renewal is worth waiting for. */
const PATIENCE_MS = 120;
/** A browser has six connections to a host. Held for longer, they would keep the pulse and the next page waiting. */
const HOLD_MS = 500;
/** Open pages ask again and again, so after this long nobody is waiting. */
const ABANDONED_MS = 5000;
const REST_STEP_MS = 50;

/** Work for open pages, by question. An entry lasts only while they keep asking for it. */
function wantedWork<Result>(): LRUCache<string, Promise<Result>> {
  return new LRUCache({ max: 3 * MOST_WAITING, ttl: ABANDONED_MS, updateAgeOnGet: true });
}

/** Computes each answer once for all who ask, and renews older ones within a bounded share of the time. */
export class Answers {
  readonly pulse: Pulse;
  readonly #store: Store;
  readonly #limits: Record<'light' | 'heavy', EngineSettings>;
  readonly #signal: AbortSignal;
  readonly #kept = new LRUCache<string, Kept>({
    maxSize: KEPT_CHARACTERS,
    sizeCalculation: ({ json }, key) => json.length + key.length,
  });
  readonly #share = sharedWork<Kept | undefined>();
  readonly #firstCounts = wantedWork<Kept | undefined>();
  readonly #renewals = wantedWork<void>();
  readonly #turns = { heavy: pLimit(2), light: pLimit(4) };
  readonly #queues = { clock: pLimit(1), quick: pLimit(1), slow: pLimit(1) };

  constructor(store: Store, service: ServiceSettings, signal: AbortSignal) {
    this.pulse = new Pulse(store);
    this.#store = store;
    this.#limits = {
      light: limitsOf(service),
      heavy: limitsOf({ ...service, querySeconds: service.querySeconds * HEAVY_ALLOWANCE }),
    };
    this.#signal = signal;
  }

  /** An answer that holds everything acknowledged before the call. */
  async current(asked: Asked, tuning: EngineSettings = {}): Promise<Kept> {
    const version = (await this.pulse.now())[asked.follows];
    const kept = asked.follows === 'clock' ? undefined : await this.last(asked);
    if (kept?.version === version) return kept;
    // The count that it joins may be a page's, which is dropped if the page is left.
    return (await this.#inTurn(asked, version, tuning, () => true)) ?? this.current(asked, tuning);
  }

  /** The last answer, whatever its age. It may be from before a restart. */
  async last({ key, heavy }: Asked): Promise<Kept | undefined> {
    if (heavy && !this.#kept.has(key) && !this.#firstCounts.has(key)) {
      const stored = await lastAnswer<Kept>(this.#store, ['dashboard', key]);
      if (stored && !this.#kept.has(key)) this.#kept.set(key, stored);
    }
    return this.#kept.get(key);
  }

  /**
   * For a page: the last answer, or undefined while a first one is being counted. If the store has moved on, a later
   * call gets a newer one.
   */
  async atOnce(asked: Asked): Promise<(Kept & { current: boolean }) | undefined> {
    const version = (await this.pulse.recent())[asked.follows];
    let kept = await this.last(asked);
    // An outdated "nothing" misleads, and is given only to spare a running ingest.
    const misleads = kept?.version !== version && asked.follows !== 'clock' && NOTHING.test(kept?.json ?? '');
    if (!kept || (misleads && !this.pulse.busy)) kept = await this.#firstCount(asked, version);
    if (kept && kept.version !== version) {
      const renewal = this.#renew(asked, kept);
      if (kept.milliseconds < PATIENCE_MS && !this.pulse.busy) await Promise.race([renewal, sleep(PATIENCE_MS)]);
      kept = this.#kept.get(asked.key) ?? kept;
    }
    return kept && { ...kept, current: kept.version === version };
  }

  /** Work that nobody else would ask for, within the same limits. */
  unshared<Value>(work: () => Promise<Value>): Promise<{ value: Value; sql: string[] }> {
    return this.#take('light', () => watch(this.#limits.light, work));
  }

  forget(key: string): void {
    this.#kept.delete(key);
  }

  #take<Result>(turn: 'heavy' | 'light', work: () => Promise<Result>): Promise<Result> {
    if (this.#turns[turn].pendingCount >= MOST_WAITING)
      throw new BusyError('Too many questions are waiting; try again shortly');
    return this.#turns[turn](work);
  }

  #inTurn(asked: Asked, version: number, tuning: EngineSettings, isWanted: () => boolean): Promise<Kept | undefined> {
    return this.#share(`${version} ${asked.key}`, () =>
      this.#take(weightOf(asked), async () => (isWanted() ? this.#count(asked, version, tuning) : undefined)),
    );
  }

  /** Waits a moment for the count. Its outcome, a failure too, stays until a call has collected it. */
  async #firstCount(asked: Asked, version: number): Promise<Kept | undefined> {
    const { key } = asked;
    const isWanted = (): boolean => this.#firstCounts.has(key);
    const counting = this.#firstCounts.get(key) ?? this.#inTurn(asked, version, FOR_VISITOR, isWanted);
    this.#firstCounts.set(key, counting);
    if ((await Promise.race([Promise.allSettled([counting]), sleep(HOLD_MS)])) === undefined) return undefined;
    this.#firstCounts.delete(key);
    return counting;
  }

  async #count(asked: Asked, version: number, tuning: EngineSettings): Promise<Kept> {
    const { key, heavy, compute } = asked;
    const limits = { ...this.#limits[weightOf(asked)], ...tuning };
    async function count(): Promise<Kept> {
      const countedAt = Date.now();
      const json = JSON.stringify(await watch(limits, compute)).slice(1, -1);
      return { json, version, countedAt, milliseconds: Date.now() - countedAt };
    }
    const kept = heavy ? await cachedAnswer(this.#store, ['dashboard', key], count, 'exact') : await count();
    if (kept.countedAt >= (this.#kept.peek(key)?.countedAt ?? 0)) this.#kept.set(key, kept);
    return kept;
  }

  /** Resolves when the answer has been renewed. After a failure, callers meet the fault or the stored answer. */
  async #renew(asked: Asked, last: Kept): Promise<void> {
    const { key, follows, heavy } = asked;
    const queue =
      this.#queues[heavy || last.milliseconds > QUICK_MS ? 'slow' : follows === 'clock' ? 'clock' : 'quick'];
    if (this.#renewals.get(key) || queue.pendingCount >= MOST_WAITING) return;

    let took = 0;
    const renewal = queue(async () => {
      if (this.#signal.aborted || !this.#renewals.has(key)) return;
      const began = performance.now();
      try {
        const version = (await this.pulse.recent())[follows];
        if (this.#kept.peek(key)?.version !== version) await this.#count(asked, version, IN_BACKGROUND);
      } catch {
        this.#kept.delete(key);
      }
      took = performance.now() - began;
      this.#renewals.delete(key);
    });
    this.#renewals.set(key, renewal);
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

function weightOf({ heavy }: Asked): 'heavy' | 'light' {
  return heavy ? 'heavy' : 'light';
}
