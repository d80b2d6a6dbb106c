import { messageOf } from '../schemas/errors.ts';
import type { DeadLetter, Message, RawArticle, Stage } from '../schemas/messages.ts';

/** A stage is a function from a batch to outcomes, one for each message. It knows nothing of Kafka or threads. */
export type StageFunction<In, Out> = (messages: Message<In>[]) => Message<Out>[];

/** A stage does no I/O, so whatever it throws is the article's fault: that article alone becomes a dead letter. */
export function eachArticle<In extends RawArticle, Out>(
  stage: Stage,
  step: (message: In) => Out,
): StageFunction<In, Out> {
  return (messages) =>
    messages.map((message) => {
      if (message.kind !== 'article') return message;
      try {
        return step(message);
      } catch (error) {
        return deadLetterOf(message, stage, messageOf(error));
      }
    });
}

export function deadLetterOf(
  { article, stamp, origin }: RawArticle,
  stage: DeadLetter['stage'],
  reason: string,
): DeadLetter {
  const bytes = new TextEncoder().encode(JSON.stringify(article));
  return { kind: 'rejected', stamp, stage, origin, reason, fileName: 'article.jsonl', bytes };
}
