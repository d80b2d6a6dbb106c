import pLimit from 'p-limit';
import type { Store } from '../infra/clickhouse/store.ts';
import type { Retry } from '../infra/retry.ts';
import { pauseFor } from '../infra/retry.ts';
import type { AnalysedArticle, DeadLetter, Message } from '../schemas/messages.ts';
import type { Recipe } from '../schemas/recipe.ts';
import { fingerprintOf } from '../schemas/recipe.ts';
import type { Analyse } from './analysis-pool.ts';
import { storeDeadLetters } from './dead-letters.ts';
import { rawOf } from './log/article-row.ts';
import { countBatch, finishOpenBatches } from './log/counting.ts';
import type { Batch } from './log/entries.ts';
import { append, readLogState } from './log/entries.ts';
import type { Change, Outcome } from './log/plan.ts';
import { plan, readStored } from './log/plan.ts';
import { refuseOtherVersion } from './log/upkeep.ts';

/** What became of a message. Every message gets exactly one. */
export type Written = { outcome: Outcome; message: Change } | { outcome: 'rejected'; message: DeadLetter };

export interface WriterOptions {
  store: Store | Promise<Store>;
  recipe: Recipe;
  retry: Retry;
  /** For articles that were analysed under a recipe that the store no longer has. */
  analyse: Analyse;
  onWritten?: (written: Written[]) => void;
}

interface Waiting {
  message: Message<AnalysedArticle>;
  settle: (written: Promise<void>) => void;
}

/** About a million words. Fewer and larger parts cost ClickHouse less, and larger still would cost memory. */
const BATCH_BYTES = 30_000_000;
/** The look-up of a batch's ids must fit a ClickHouse server's 128 KiB limit on an HTTP parameter. */
const BATCH_MESSAGES = 5000;
/** What a batch takes back is counted in the same block, however small the messages that ask for it. */
const RETRACTED_WORDS = 1_200_000;
/** A trickle of articles is gathered this long, which bounds the parts made each second. */
const LINGER_MS = 200;
/** The longest wait for a batch to fill while more articles are known to be on their way. */
const FILL_MS = 1000;

/**
 * The third stage: gathers messages into batches, commits each to the log and has the materialised views count it.
 * A message that comes twice is found unchanged or outdated, so delivery at least once counts exactly once.
 */
export class NgramWriter {
  /** The store's recipe when it was last seen. */
  recipe: Recipe;
  readonly #options: WriterOptions;
  /** One batch is committed while the one before it is counted. */
  readonly #inFlight = pLimit(2);
  readonly #committing = pLimit(1);
  readonly #counting = new Set<number>();
  #waiting: Waiting[] = [];
  #timer: NodeJS.Timeout | undefined;
  #firstWaitedAt = 0;
  #lastFlushedAt = 0;

  constructor(options: WriterOptions) {
    this.#options = options;
    this.recipe = options.recipe;
  }

  /** Resolves once the messages are stored, counted and fsynced. `moreComing` lets them wait for a fuller batch. */
  async write(messages: Message<AnalysedArticle>[], moreComing = false): Promise<void> {
    if (this.#waiting.length === 0) this.#firstWaitedAt = Date.now();
    const written = messages.map((message) => new Promise<void>((settle) => this.#waiting.push({ message, settle })));
    this.#schedule(moreComing);
    await Promise.all(written);
  }

  #schedule(moreComing: boolean): void {
    clearTimeout(this.#timer);
    while (this.#takeCount() < this.#waiting.length) this.#flush();
    const due = moreComing ? this.#firstWaitedAt + FILL_MS : this.#lastFlushedAt + LINGER_MS;
    if (this.#waiting.length > 0) this.#timer = setTimeout(() => this.#flush(), Math.max(0, due - Date.now()));
  }

  #takeCount(): number {
    return Math.min(
      fitting(this.#waiting, ({ message }) => sizeOf(message), BATCH_BYTES),
      BATCH_MESSAGES,
    );
  }

  #flush(): void {
    const taken = this.#waiting.splice(0, this.#takeCount());
    this.#firstWaitedAt = this.#lastFlushedAt = Date.now();
    const written = this.#inFlight(() => this.#writeBatch(taken.map((waiting) => waiting.message)));
    for (const { settle } of taken) settle(written);
  }

  async #writeBatch(messages: Message<AnalysedArticle>[]): Promise<void> {
    const { retry, onWritten } = this.#options;
    const store = await this.#options.store;
    for (let rest = messages; rest.length > 0;) {
      const { written, batch } = await this.#committing(() => retry('store articles', () => this.#commit(store, rest)));
      const letters = written.flatMap(({ message }) => (message.kind === 'rejected' ? [message] : []));
      await retry('count articles', async (again) => {
        if (batch) await (again ? finishOpenBatches(store) : countBatch(store, batch));
        await storeDeadLetters(store, letters);
      });
      if (batch) this.#counting.delete(batch.batch);
      onWritten?.(written);
      rest = rest.slice(written.length);
    }
  }

  /** Commits as many of the messages, from the first on, as one batch can take. */
  async #commit(
    store: Store,
    received: Message<AnalysedArticle>[],
  ): Promise<{ written: Written[]; batch: Batch | null }> {
    for (let messages = received; ;) {
      const state = await readLogState(store);
      if (state.held || state.switching) {
        await (state.held ? pauseFor(LINGER_MS) : finishOpenBatches(store));
        continue;
      }
      if (state.recipe !== JSON.stringify(this.recipe)) this.recipe = JSON.parse(state.recipe);
      refuseOtherVersion(this.recipe);
      messages = await this.#underCurrentRecipe(messages);
      const stored = await readStored(
        store,
        messages.flatMap((message) => (message.kind === 'rejected' ? [] : [message.id])),
      );
      const retracted = (message: Message<AnalysedArticle>): number =>
        (message.kind !== 'rejected' && stored.get(message.id)?.words) || 0;
      const taken = messages.slice(0, fitting(messages, retracted, RETRACTED_WORDS));
      const changes = taken.filter((message) => message.kind !== 'rejected');
      const { outcomes, entries } = plan(changes, stored);
      // An article found stored already may be in a batch whose writer died, or lost the reply, before counting it.
      if (outcomes.includes('unchanged') || outcomes.includes('outdated'))
        await finishOpenBatches(store, 0, this.#counting);
      const batch = entries.length > 0 ? await append(store, entries, state.head) : null;
      if (entries.length > 0 && !batch) continue;
      if (batch) this.#counting.add(batch.batch);
      const written: Written[] = changes.map((message, index) => ({ outcome: outcomes[index], message }));
      for (const message of taken) if (message.kind === 'rejected') written.push({ outcome: 'rejected', message });
      return { written, batch };
    }
  }

  async #underCurrentRecipe(messages: Message<AnalysedArticle>[]): Promise<Message<AnalysedArticle>[]> {
    const fingerprint = fingerprintOf(this.recipe);
    if (messages.every((message) => message.kind !== 'article' || message.recipe === fingerprint)) return messages;
    const raw = messages.map((message) => (message.kind === 'article' ? rawOf(message) : message));
    return this.#options.analyse(raw, this.recipe);
  }
}

/** How many items from the first fit under a limit; the first always does. */
function fitting<Item>(items: Item[], weightOf: (item: Item) => number, limit: number): number {
  let total = 0;
  const over = items.findIndex((item, index) => {
    total += weightOf(item);
    return index > 0 && total > limit;
  });
  return over < 0 ? items.length : over;
}

function sizeOf(message: Message<AnalysedArticle>): number {
  if (message.kind === 'removal') return 0;
  return (message.kind === 'article' ? message.row : message.bytes).length;
}
