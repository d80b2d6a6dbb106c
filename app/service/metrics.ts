import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { ConsumerEvents } from '../../infra/kafka/broker.ts';
import type { Written } from '../../pipelines/ngrams.ts';
import type { Stage } from '../../schemas/messages.ts';
import { STAGES } from '../../schemas/messages.ts';
import type { Status } from '../status.ts';

/** What one process has done, and what it last learnt of the whole pipeline, in Prometheus's terms. */
export class Metrics {
  readonly registry = new Registry();
  /** The stages of this process that are in their consumer group now. */
  readonly joined = new Set<Stage>();

  readonly #records = this.#counter('records_total', 'Records that reached the last stage, by outcome', ['outcome']);
  readonly #words = this.#counter('words_total', 'Words of the articles that were added or replaced');
  readonly #rejects = this.#counter('rejects_total', 'Dead letters, by the stage that rejected them', ['stage']);
  readonly #handled = this.#counter('stage_messages_total', 'Kafka messages handled', ['stage']);
  readonly #missed = this.#counter('missed_messages_total', 'Kafka messages that retention deleted unread', ['stage']);
  readonly #fetches = this.#counter('fetches_total', 'Requests of the crawler, by result', ['site', 'result']);
  readonly #misses = this.#counter('selector_misses_total', 'Pages on which a site definition did not match', [
    'site',
    'rule',
  ]);
  readonly #partitions = this.#gauge('assigned_partitions', 'Partitions that this process reads', ['stage']);
  readonly #lag = this.#gauge('lag_messages', 'Messages waiting for a stage', ['stage']);
  readonly #stored = this.#gauge('stored', 'What the store holds', ['what']);
  readonly #lastStored = this.#gauge('last_stored_timestamp_seconds', 'When an article was last stored');
  readonly #freshness = new Histogram({
    name: 'derlem_freshness_seconds',
    help: "From a source's reading an article to its counts being visible",
    buckets: [0.1, 0.25, 0.5, 1, 2, 5, 15, 60, 300, 3600],
    registers: [this.registry],
  });

  constructor() {
    collectDefaultMetrics({ register: this.registry });
  }

  written(batch: Written[]): void {
    for (const { outcome, message } of batch) {
      this.#records.inc({ outcome });
      if (message.kind === 'rejected') this.#rejects.inc({ stage: message.stage });
      if (message.kind !== 'article' || (outcome !== 'added' && outcome !== 'replaced')) continue;
      this.#words.inc(message.words);
      this.#freshness.observe(Math.max(Date.now() / 1e3 - message.stamp / 1e6, 0));
    }
  }

  fetched(site: string, result: string): void {
    this.#fetches.inc({ site, result });
  }

  selectorMissed(site: string, rule: string): void {
    this.#misses.inc({ site, rule });
  }

  consumerEvents(stage: Stage): ConsumerEvents {
    return {
      onAssigned: (partitions) => {
        this.#partitions.set({ stage }, partitions?.length ?? 0);
        if (partitions) this.joined.add(stage);
        else this.joined.delete(stage);
      },
      onHandled: (messages) => this.#handled.inc({ stage }, messages),
      onGap: (messages) => this.#missed.inc({ stage }, messages),
    };
  }

  /** Without a status, as during an outage, the gauges go missing rather than stale. */
  show(status: Status | undefined): void {
    this.#lag.reset();
    this.#stored.reset();
    if (!status) return;
    const { articles, words, deadLetters: dead_letters, openBatches: open_batches, lastStoredAt, lag } = status;
    for (const [what, value] of Object.entries({ articles, words, dead_letters, open_batches }))
      this.#stored.set({ what }, value);
    for (const stage of STAGES) if (lag) this.#lag.set({ stage }, lag[stage]);
    this.#lastStored.set(lastStoredAt ? Date.parse(lastStoredAt) / 1000 : 0);
  }

  #counter(name: string, help: string, labelNames: string[] = []): Counter {
    return new Counter({ name: `derlem_${name}`, help, labelNames, registers: [this.registry] });
  }

  #gauge(name: string, help: string, labelNames: string[] = []): Gauge {
    return new Gauge({ name: `derlem_${name}`, help, labelNames, registers: [this.registry] });
  }
}
