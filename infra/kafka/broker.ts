import type { Admin, Producer, SASLOptions } from 'kafkajs';
import kafkajs from 'kafkajs';
import { GiveUpError } from '../../schemas/errors.ts';
import type { KafkaSettings } from '../../schemas/settings/settings.ts';
import type { Log } from '../log.ts';
import type { Retry } from '../retry.ts';
import { readTlsFiles } from '../tls.ts';
import { consumeOnce, partitionOffsets } from './consumer.ts';
import './idle-timer.ts';
import { slicesOf } from './slices.ts';
import type { Topic } from './topics.ts';
import { TOPIC_OF } from './topics.ts';

// kafkajs is unmaintained, so this folder is the only place that knows it.

export interface KafkaRecord {
  key: string;
  value: Uint8Array;
}

export interface Delivery {
  value: Uint8Array;
  /** As `topic/partition@offset`. */
  origin: string;
}

export interface ConsumerEvents {
  onAssigned(partitions: number[] | null): void;
  onHandled(messages: number): void;
  /** Retention deleted this many messages before they were read. */
  onGap(messages: number): void;
}

export interface Subscription {
  topic: Topic;
  group: string;
  /** Called for several partitions at once. Its offsets are committed after it resolves. */
  handle(deliveries: Delivery[], caughtUp: boolean): Promise<void>;
  events: ConsumerEvents;
  signal: AbortSignal;
}

export interface Broker {
  readonly maxMessageBytes: number;
  /** Resolves once every in-sync replica has the records. A retry may write some twice. */
  send(topic: Topic, records: KafkaRecord[]): Promise<void>;
  /** Delivers at least once until the signal aborts, through any outage. */
  consume(subscription: Subscription): Promise<void>;
  /** How many of the topic's messages the group has not committed. */
  lag(topic: Topic, group: string): Promise<number>;
  close(): Promise<void>;
}

/** kafkajs does not split a send, and copies it many times over, which costs least while it fits the cache. */
const REQUEST_BYTES = 1_000_000;

export function connectBroker(settings: KafkaSettings, log: Log, retry: Retry): Broker {
  const { prefix, maxMessageBytes, saslMechanism: mechanism, user: username, password } = settings;
  const kafka = new kafkajs.Kafka({
    clientId: prefix,
    brokers: settings.brokers ?? [],
    ssl: settings.tls || settings.caFile || settings.certFile ? readTlsFiles(settings) : undefined,
    sasl: mechanism && ({ mechanism, username, password } as SASLOptions),
    connectionTimeout: 10_000,
    // Long outages are waited out here, with a new client each time.
    retry: { retries: 3, initialRetryTime: 200 },
    logLevel: kafkajs.logLevel.WARN,
    logCreator: () => (entry) => log.debug(`kafkajs: ${entry.log.message}`, { error: entry.log.error }),
  });
  const named = (name: string): string => `${prefix}.${name}`;
  const admin = renewable(async () => connected(kafka.admin()));
  const producer = renewable(async (): Promise<Producer> => {
    await admin.use(makeTopics);
    return connected(
      kafka.producer({ allowAutoTopicCreation: false, createPartitioner: kafkajs.Partitioners.DefaultPartitioner }),
    );
  });

  async function makeTopics(client: Admin): Promise<void> {
    const existing = await client.listTopics();
    const missing = Object.values(TOPIC_OF)
      .map(named)
      .filter((topic) => !existing.includes(topic));
    if (missing.length === 0) return;
    const configEntries = [
      { name: 'retention.ms', value: String(settings.retentionHours * 3_600_000) },
      { name: 'max.message.bytes', value: String(maxMessageBytes) },
    ];
    const layout = { numPartitions: settings.partitions, replicationFactor: settings.replication ?? -1, configEntries };
    await client.createTopics({ waitForLeaders: false, topics: missing.map((topic) => ({ topic, ...layout })) });
  }

  return {
    maxMessageBytes,
    async send(topic, records) {
      for (const request of slicesOf(records, Math.min(REQUEST_BYTES, maxMessageBytes / 2))) {
        const messages = request.map(({ key, value }) => ({
          key,
          value: Buffer.from(value.buffer, value.byteOffset, value.length),
        }));
        await retry('send to Kafka', () =>
          producer.use((client) => client.send({ topic: named(topic), acks: -1, messages })),
        );
      }
    },
    async consume(subscription) {
      const names = { topic: named(subscription.topic), group: named(subscription.group) };
      while (!subscription.signal.aborted) {
        await retry(`read ${names.topic}`, async () => {
          await admin.use(makeTopics);
          await consumeOnce({ kafka, withAdmin: admin.use, settings, log }, { ...subscription, ...names });
        });
      }
    },
    async lag(topic, group) {
      const partitions = await admin.use(async (client) => {
        await makeTopics(client);
        return partitionOffsets(client, named(topic), named(group));
      });
      return partitions.reduce(
        (sum, { low, high, committed }) => sum + Math.max(high - Math.max(committed, low), 0),
        0,
      );
    },
    async close() {
      await Promise.all([producer.close(), admin.close()]);
    },
  };
}

async function connected<Client extends Admin | Producer>(client: Client): Promise<Client> {
  try {
    await client.connect();
    return client;
  } catch (error) {
    await client.disconnect();
    if ((error as Error).name !== 'KafkaJSSASLAuthenticationError') throw error;
    throw new GiveUpError(`Kafka refused the credentials: ${(error as Error).message}`);
  }
}

/** A client that is made at first use and made anew after any failure, from which kafkajs's do not always recover. */
function renewable<Client extends Admin | Producer>(
  make: () => Promise<Client>,
): { use<Result>(work: (client: Client) => Promise<Result>): Promise<Result>; close(): Promise<void> } {
  let current: Promise<Client> | undefined;
  const drop = async (client: Promise<Client> | undefined): Promise<void> => {
    if (current === client) current = undefined;
    await client?.then((open) => open.disconnect()).catch(() => {});
  };
  return {
    async use(work) {
      current ??= make();
      const client = current;
      try {
        return await work(await client);
      } catch (error) {
        await drop(client);
        throw error;
      }
    },
    close: () => drop(current),
  };
}
