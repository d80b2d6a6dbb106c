import type { Delivery, KafkaRecord } from '../infra/kafka/broker.ts';
import type { AnalysedArticle, Message, RawArticle } from '../schemas/messages.ts';
import type { Recipe } from '../schemas/recipe.ts';
import { handedOver, movable } from './movable.ts';
import { normaliseStage } from './normalise.ts';
import { sentencesStage } from './sentences.ts';

// A worker thread's tasks. The recipe comes as JSON, which also tells cheaply whether it is the last task's.

export interface RelayTask {
  stage: 'normalise' | 'sentences';
  deliveries: Delivery[];
  maxBytes: number;
}

/** Stages are kept between tasks for their caches. */
function kept<Stage>(make: (recipe: Recipe) => Stage): (recipe: string) => Stage {
  let last: { recipe: string; stage: Stage } | undefined;
  return (recipe) => {
    if (last?.recipe !== recipe) last = { recipe, stage: make(JSON.parse(recipe)) };
    return last.stage;
  };
}

const normalise = kept(normaliseStage);
const split = kept(sentencesStage);

/** The first two stages, chained. */
export function analyse({
  messages,
  recipe,
}: {
  messages: Message<RawArticle>[];
  recipe: string;
}): Message<AnalysedArticle>[] {
  return split(recipe)(normalise(recipe)(messages));
}

/** The same, with each row's memory handed over instead of copied. */
export function analyseAndMove(task: Parameters<typeof analyse>[0]): unknown {
  const messages = analyse(task);
  const rows = messages.flatMap((message) => (message.kind === 'article' ? [message.row.buffer] : []));
  return handedOver(messages, rows);
}

/** One stage, from the records of its topic to those of the next. */
export async function relay({
  stage,
  deliveries,
  maxBytes,
  recipe,
}: RelayTask & { recipe: string }): Promise<KafkaRecord[]> {
  const { readDeliveries, recordOf } = await import('./records.ts');
  const outcomes =
    stage === 'normalise'
      ? normalise(recipe)(readDeliveries(deliveries, stage))
      : split(recipe)(readDeliveries(deliveries, stage));
  return outcomes.map((message) => recordOf(message, stage, maxBytes).record);
}

export async function relayAndMove(task: Parameters<typeof relay>[0]): Promise<unknown> {
  const { items, memory } = movable(await relay(task));
  return handedOver(items, [memory]);
}
