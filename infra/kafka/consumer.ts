import type { Admin, EachBatchPayload, Kafka } from 'kafkajs';
import type { KafkaSettings } from '../../schemas/settings/settings.ts';
import type { Log } from '../log.ts';
import type { Subscription } from './broker.ts';

interface Clients {
  kafka: Kafka;
  withAdmin<Result>(work: (admin: Admin) => Promise<Result>): Promise<Result>;
  settings: KafkaSettings;
  log: Log;
}

/** The most that one fetch brings. With no read-ahead, this bounds a worker's memory through any outage. */
const FETCH_BYTES = 28_000_000;

export async function partitionOffsets(
  admin: Admin,
  topic: string,
  group: string,
): Promise<{ partition: number; low: number; high: number; committed: number }[]> {
  const committed = await committedOffsets(admin, topic, group);
  return (await admin.fetchTopicOffsets(topic)).map(({ partition, low, high }) => ({
    partition,
    low: Number(low),
    high: Number(high),
    committed: committed.get(partition) ?? -1,
  }));
}

async function committedOffsets(admin: Admin, topic: string, groupId: string): Promise<Map<number, number>> {
  const [{ partitions }] = await admin.fetchOffsets({ groupId, topics: [topic] });
  return new Map(partitions.map(({ partition, offset }) => [partition, Number(offset)]));
}

/** One consumer's life: resolves when the signal aborts, and rejects when it can no longer be trusted. */
export async function consumeOnce(
  { kafka, withAdmin, settings, log }: Clients,
  { topic, group, handle, events, signal }: Omit<Subscription, 'topic'> & { topic: string },
): Promise<void> {
  const heartbeatInterval = Math.min(settings.sessionTimeoutMs / 4, 1500);
  const consumer = kafka.consumer({
    groupId: group,
    allowAutoTopicCreation: false,
    sessionTimeout: settings.sessionTimeoutMs,
    rebalanceTimeout: settings.sessionTimeoutMs * 2,
    heartbeatInterval,
    maxWaitTimeInMs: 500,
    maxBytes: FETCH_BYTES,
    maxBytesPerPartition: FETCH_BYTES / 4,
    retry: { retries: 3, initialRetryTime: 200, restartOnFailure: async () => false },
  });
  /** What this consumer last committed for each partition since it joined. */
  const positions = new Map<number, number>();
  let end: (fault?: unknown) => void = () => {};
  let ended = false;
  const ending = new Promise<unknown>((resolve) => {
    end = (fault) => {
      ended = true;
      resolve(fault);
    };
  });
  const stop = (): void => end();

  function reportGap(partition: number, missed: number): void {
    if (missed <= 0) return;
    log.error(
      `Kafka deleted ${missed} messages of ${topic}/${partition} before they were read. Send those articles again, and raise kafka.retentionHours.`,
    );
    events.onGap(missed);
  }

  async function commit(partition: number, offset: number): Promise<void> {
    // The consumer's own commitOffsets returns without committing while it is stopping, which only repeats a batch.
    await consumer.commitOffsets([{ topic, partition, offset: String(offset) }]);
    positions.set(partition, offset);
  }

  async function eachBatch({ batch, heartbeat, resolveOffset }: EachBatchPayload): Promise<void> {
    const { partition, messages } = batch;
    if (ended || messages.length === 0) return;
    const first = Number(messages[0].offset);
    const last = messages[messages.length - 1].offset;
    reportGap(partition, first - (positions.get(partition) ?? first));
    if (positions.get(partition) !== first) await commit(partition, first);
    // kafkajs has no heartbeat of its own while a batch is handled.
    const pulse = setInterval(() => heartbeat().catch(() => {}), heartbeatInterval);
    try {
      await handle(
        messages.map(({ value, offset }) => ({
          value: value ?? new Uint8Array(),
          origin: `${topic}/${partition}@${offset}`,
        })),
        batch.offsetLag() === '0',
      );
    } catch (error) {
      return end(error);
    } finally {
      clearInterval(pulse);
    }
    events.onHandled(messages.length);
    // Kafka forgets a deleted topic's offsets. Committing ours on its successor would skip that one's first messages.
    const stored = (await withAdmin((admin) => committedOffsets(admin, topic, group))).get(partition) ?? -1;
    if (stored < first) return end(new Error(`the offsets of ${topic} were reset, or the topic was made again`));
    await commit(partition, Number(last) + 1);
    resolveOffset(last);
  }

  consumer.on(consumer.events.CRASH, ({ payload }) => end(payload.error));
  consumer.on(consumer.events.GROUP_JOIN, ({ payload }) => {
    positions.clear();
    events.onAssigned(payload.memberAssignment[topic] ?? []);
  });
  signal.addEventListener('abort', stop);
  try {
    // kafkajs would move an offset that retention has overtaken without saying so.
    for (const { partition, low, committed } of await withAdmin((admin) => partitionOffsets(admin, topic, group))) {
      if (committed >= 0) reportGap(partition, low - committed);
    }
    await consumer.connect();
    await consumer.subscribe({ topic, fromBeginning: true });
    await consumer.run({
      autoCommit: false,
      eachBatchAutoResolve: false,
      partitionsConsumedConcurrently: 64,
      eachBatch,
    });
    const fault = signal.aborted ? undefined : await ending;
    if (fault) throw fault;
  } finally {
    signal.removeEventListener('abort', stop);
    events.onAssigned(null);
    await consumer.disconnect().catch(() => {});
  }
}
