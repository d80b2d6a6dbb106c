import type { Delivery, KafkaRecord } from '../infra/kafka/broker.ts';
import { messageOf } from '../schemas/errors.ts';
import type { Message, Stage } from '../schemas/messages.ts';
import { nextStamp } from '../schemas/messages.ts';
import type { AnyMessage, StageInput } from '../schemas/wire.ts';
import { decodeMessage, encodeMessage } from '../schemas/wire.ts';
import { rawOf } from './log/article-row.ts';
import { deadLetterOf } from './stage.ts';

/** Room for a record's key and framing under the topic's limit. */
const OVERHEAD = 65_536;

/** A record that cannot be read becomes a dead letter with its bytes, so it never blocks its partition. */
export function readDeliveries<Reader extends Stage>(
  deliveries: Delivery[],
  stage: Reader,
): Message<StageInput[Reader]>[] {
  return deliveries.map(({ value, origin }) => {
    try {
      return decodeMessage(value, stage);
    } catch (error) {
      const reason = `not a Derlem message: ${messageOf(error)}`;
      return { kind: 'rejected', stamp: nextStamp(), stage, origin, reason, fileName: 'message.jsonl', bytes: value };
    }
  });
}

/** The record for a message, keyed by the article's identity. One too large for the topic is sent as a dead letter. */
export function recordOf(
  message: AnyMessage,
  stage: Stage | 'read',
  maxBytes: number,
): { record: KafkaRecord; sent: AnyMessage } {
  const value = encodeMessage(message);
  const room = maxBytes - OVERHEAD;
  if (value.length <= room || message.kind === 'removal')
    return { record: { key: keyOf(message), value }, sent: message };
  if (message.kind === 'rejected') {
    const bytes = message.bytes.subarray(0, Math.max(room - OVERHEAD, 0));
    const origin = message.origin.slice(0, 4000);
    const cut = {
      ...message,
      origin,
      bytes,
      reason: `${message.reason.slice(0, 4000)} (only its first ${bytes.length} bytes are kept)`,
    };
    return { record: { key: keyOf(cut), value: encodeMessage(cut) }, sent: cut };
  }
  const reason = `it takes ${value.length} bytes in Kafka, and kafka.maxMessageBytes leaves room for ${room}`;
  return recordOf(deadLetterOf('row' in message ? rawOf(message) : message, stage, reason), stage, maxBytes);
}

function keyOf(message: AnyMessage): string {
  if (message.kind === 'rejected') return message.origin.slice(0, 1000);
  return ('article' in message ? message.article.id : message.id).slice(0, 1000);
}
