import type { Broker, ConsumerEvents } from '../infra/kafka/broker.ts';
import { TOPIC_OF } from '../infra/kafka/topics.ts';
import type { Stage } from '../schemas/messages.ts';
import type { AnyMessage } from '../schemas/wire.ts';
import type { AnalysisPool } from './analysis-pool.ts';
import type { NgramWriter } from './ngrams.ts';
import type { Send } from './pipeline.ts';
import { readDeliveries, recordOf } from './records.ts';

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
  return broker.consume({
    topic: TOPIC_OF[stage],
    group: stage,
    events,
    signal,
    async handle(deliveries) {
      if (stage === 'ngrams') return writer.write(readDeliveries(deliveries, stage));
      const records = await pool.relay({ stage, deliveries, maxBytes: broker.maxMessageBytes }, writer.recipe);
      await broker.send(stage === 'normalise' ? 'normalised' : 'sentences', records);
    },
  });
}
