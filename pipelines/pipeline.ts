import type { Intake, Language, Reading } from '../schemas/article.ts';
import type { Message, RawArticle } from '../schemas/messages.ts';
import { nextStamp } from '../schemas/messages.ts';
import type { AnalysisPool } from './analysis-pool.ts';
import type { NgramWriter } from './ngrams.ts';

/** Takes raw messages and resolves once they are durable: counted when embedded, acknowledged by the broker on Kafka. */
export type Send = (messages: Message<RawArticle>[]) => Promise<void>;

/** Read-ahead of a bulk import, in characters: enough to keep every stage busy. */
const READ_AHEAD = 24_000_000;
/** What a record weighs against that besides its text. */
const RECORD_WEIGHT = 1200;

/** The three stages chained in one process. */
export function embeddedPipeline(pool: AnalysisPool, writer: NgramWriter): Send {
  let analysing = 0;
  // Not an async function, whose frame would keep the raw texts alive until they are written.
  return (messages) => {
    analysing++;
    return pool
      .analyse(messages, writer.recipe)
      .finally(() => analysing--)
      .then((analysed) => writer.write(analysed, analysing > 0));
  };
}

export function messageOfReading(
  reading: Reading,
  via: RawArticle['via'],
  language?: Language,
  stamp = nextStamp(),
): Message<RawArticle> {
  if (reading.kind === 'rejected') return { ...reading, stage: 'read', stamp };
  const article = { ...reading.article, id: reading.article.id.toWellFormed() };
  return { kind: 'article', article, origin: reading.origin, via, language, stamp };
}

/** Stamps what sources deliver, in the order it was read, and sends it on. */
export function createIntake(send: Send, language?: Language): Intake {
  return {
    submit: async (readings, via) => send(readings.map((reading) => messageOfReading(reading, via, language))),
    remove: async (ids) => send(ids.map((id) => ({ kind: 'removal', id, stamp: nextStamp() }))),
  };
}

/** Submits a stream of readings in bounded memory, counting them in `records`. What was read before a reader fails is still stored. */
export async function feed(
  intake: Intake,
  groups: AsyncIterable<Reading[]>,
  records = { read: 0, durable: 0 },
): Promise<void> {
  const pending: { done: Promise<void>; weight: number }[] = [];
  let ahead = 0;
  try {
    for await (const group of groups) {
      const weight = group.reduce(
        (sum, each) => sum + RECORD_WEIGHT + (each.kind === 'article' ? each.article.text : each.bytes).length,
        0,
      );
      const { length } = group;
      records.read += length;
      const done = intake.submit(group, 'ingest').then(() => {
        records.durable += length;
      });
      done.catch(() => {});
      pending.push({ done, weight });
      for (ahead += weight; ahead > READ_AHEAD; pending.shift()) {
        await pending[0].done;
        ahead -= pending[0].weight;
      }
    }
  } finally {
    await Promise.allSettled(pending.map(({ done }) => done));
  }
  await Promise.all(pending.map(({ done }) => done));
}
