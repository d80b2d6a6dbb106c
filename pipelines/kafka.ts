import type { Broker, ConsumerEvents, Delivery } from '../infra/kafka/broker.ts';
import { slicesOf } from '../infra/kafka/slices.ts';
import { TOPIC_OF } from '../infra/kafka/topics.ts';
import { pauseFor } from '../infra/retry.ts';
import type { Stage } from '../schemas/messages.ts';
import type { AnyMessage } from '../schemas/wire.ts';
import type { AnalysisPool } from './analysis-pool.ts';
import type { RelayTask } from './analysis-thread.ts';
import type { NgramWriter } from './ngrams.ts';
import type { Send } from './pipeline.ts';
import { readDeliveries, recordOf } from './records.ts';

/**
 * So many messages at once in a partition mean an import. A last stage that keeps up with it would make many small
 * batches, each at much the cost of a large one, so it lets the next one gather.
 */
const BULK_MESSAGES = 20;
const BULK_REST_MS = 1000;
const TASK_BYTES = 1_000_000;

export interface StageParts {
  broker: Broker;
  pool: AnalysisPool;
  /** Also tells the first two stages the recipe. A stale one only costs time: the last stage analyses again. */
  writer: NgramWriter;
}

/** The way into the pipeline on Kafka. */
export function kafkaPipeline(broker: Broker, onSent?: (messages: AnyMessage[]) => void): Send {
  return async (messages) => {
    const encoded = messages.map((message) => recordOf(message, 'read', broker.maxMessageBytes));
    await broker.send(
      'raw',
      encoded.map(({ record }) => record),
    );
    onSent?.(encoded.map(({ sent }) => sent));
  };
}

/** Runs a stage as a member of its consumer group until the signal aborts. Offsets follow the durable result. */
export function runStage(
  stage: Stage,
  { broker, pool, writer }: StageParts,
  events: ConsumerEvents,
  signal: AbortSignal,
): Promise<void> {
  async function write(deliveries: Delivery[], caughtUp: boolean): Promise<void> {
    const rest = caughtUp && deliveries.length >= BULK_MESSAGES ? pauseFor(BULK_REST_MS, signal) : undefined;
    await Promise.all([writer.write(readDeliveries(deliveries, 'ngrams')), rest]);
  }

  /** A slice at a time, so that partitions take turns. One is analysed while the one before it is sent. */
  async function relay(from: RelayTask['stage'], deliveries: Delivery[]): Promise<void> {
    let sending = Promise.resolve();
    for (const slice of slicesOf(deliveries, TASK_BYTES)) {
      const task = { stage: from, deliveries: slice, maxBytes: broker.maxMessageBytes };
      const [records] = await Promise.all([pool.relay(task, writer.recipe), sending]);
      sending = broker.send(from === 'normalise' ? 'normalised' : 'sentences', records);
    }
    await sending;
  }

  const handle = stage === 'ngrams' ? write : (deliveries: Delivery[]) => relay(stage, deliveries);
  return broker.consume({ topic: TOPIC_OF[stage], group: stage, events, signal, handle });
}
