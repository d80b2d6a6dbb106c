import { readRecipe } from '../../infra/clickhouse/recipe.ts';
import type { Store } from '../../infra/clickhouse/store.ts';
import type { Broker } from '../../infra/kafka/broker.ts';
import type { Retry } from '../../infra/retry.ts';
import { createRetry, pauseFor, within } from '../../infra/retry.ts';
import { createAnalysisPool } from '../../pipelines/analysis-pool.ts';
import { purge, refuseOtherVersion, repair } from '../../pipelines/log/upkeep.ts';
import { NgramWriter } from '../../pipelines/ngrams.ts';
import { createIntake, embeddedPipeline } from '../../pipelines/pipeline.ts';
import type { Intake } from '../../schemas/article.ts';
import type { Stage } from '../../schemas/messages.ts';
import type { Recipe } from '../../schemas/recipe.ts';
import type { Context } from '../context.ts';
import type { Status } from '../status.ts';
import { readStatus } from '../status.ts';
import { openBroker, warnOfUnappliedSettings } from '../wiring.ts';
import { Metrics } from './metrics.ts';

const UPKEEP_MS = 5000;
const PURGE_MS = 300_000;
/** A batch open this long has lost its writer. Finishing a live one's would be harmless, only wasteful. */
const ABANDONED_SECONDS = 10;
const STATUS_MS = 6000;

/** The working side of a long-running process: its stages and their upkeep, which wait out any outage. */
export class Workshop {
  readonly metrics = new Metrics();
  readonly retry: Retry;
  readonly #context: Context;
  readonly #stages: readonly Stage[];
  readonly #signal: AbortSignal;
  #parts: { store: Store; broker?: Broker } | undefined;

  /** `stages` are those to run as Kafka consumers. Embedded, the intake itself runs all three. */
  constructor(context: Context, stages: readonly Stage[], signal: AbortSignal) {
    this.#context = context;
    this.#stages = context.settings.kafka.brokers ? stages : [];
    this.#signal = signal;
    this.retry = createRetry({ log: context.log, signal });
  }

  get started(): boolean {
    return this.#parts !== undefined;
  }

  /** Each of the `jobs` ends when the signal aborts, after finishing what it has begun. */
  async start(store: Store, recipe: Recipe): Promise<{ intake: Intake; jobs: Promise<void>[] }> {
    const { settings, log } = this.#context;
    const { retry, metrics } = this;
    refuseOtherVersion(recipe);
    warnOfUnappliedSettings(settings, recipe, log);
    const pool = createAnalysisPool(settings.threads);
    this.#context.onClose(pool.close);
    const writer = new NgramWriter({
      store,
      recipe,
      retry,
      analyse: pool.analyse,
      onWritten(written) {
        metrics.written(written);
        for (const { message } of written)
          if (message.kind === 'rejected') log.warn(`${message.origin}: ${message.reason}`, { stage: message.stage });
      },
    });
    const writes = !settings.kafka.brokers || this.#stages.includes('ngrams');
    const jobs = [
      this.#every(UPKEEP_MS, 'look after the store', async () => {
        writer.recipe = await readRecipe(store);
        if (writes) await repair(store, log, ABANDONED_SECONDS);
      }),
      ...(writes ? [this.#every(PURGE_MS, 'delete old revisions', () => purge(store))] : []),
    ];
    if (!settings.kafka.brokers) {
      this.#parts = { store };
      return { intake: createIntake(embeddedPipeline(pool, writer)), jobs };
    }
    const [{ kafkaPipeline, runStage }, broker] = await Promise.all([
      import('../../pipelines/kafka.ts'),
      openBroker(this.#context, retry),
    ]);
    for (const stage of this.#stages)
      jobs.push(runStage(stage, { broker, pool, writer }, metrics.consumerEvents(stage), this.#signal));
    this.#parts = { store, broker };
    return { intake: createIntake(kafkaPipeline(broker)), jobs };
  }

  async status(): Promise<Status> {
    if (!this.#parts) throw new Error('The store is not open yet');
    return within(STATUS_MS, readStatus(this.#parts.store, this.#parts.broker));
  }

  /** What keeps the process from doing its work now; empty when it is ready. */
  async waitingFor(): Promise<string[]> {
    if (this.#signal.aborted) return ['shutdown'];
    const status = await this.status().catch(() => undefined);
    if (!status) return ['store'];
    if (!status.lag) return ['kafka'];
    return this.#stages.filter((stage) => !this.metrics.joined.has(stage)).map((stage) => `${stage} group`);
  }

  async #every(milliseconds: number, what: string, step: () => Promise<void>): Promise<void> {
    for (;;) {
      await pauseFor(milliseconds, this.#signal);
      if (this.#signal.aborted) return;
      await this.retry(what, step);
    }
  }
}
