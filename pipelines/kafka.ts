import type { Broker, ConsumerEvents, Topic } from '../infra/kafka/broker.ts';
import type { Stage } from '../schemas/messages.ts';
import type { Recipe } from '../schemas/recipe.ts';
import type { AnyMessage } from '../schemas/wire.ts';
import type { AnalysisPool } from './analysis-pool.ts';
import type { NgramWriter } from './ngrams.ts';
import type { Send } from './pipeline.ts';
import { readDeliveries, recordOf } from './records.ts';

/** The topic that each stage reads. */
export const TOPIC_OF: Record<Stage, Topic> = { normalise: 'raw', sentences: 'normalised', ngrams: 'sentences' };

export interface StageParts {
  broker: Broker;
  pool: AnalysisPool;
  writer: NgramWriter;
  /** The store's recipe, as last seen. A stale one only costs time: the writer analyses such articles again. */
  recipe: () => Recipe;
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
  { broker, pool, writer, recipe }: StageParts,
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
      const records = await pool.relay({ stage, deliveries, maxBytes: broker.maxMessageBytes }, recipe());
      await broker.send(stage === 'normalise' ? 'normalised' : 'sentences', records);
    },
  });
}
