import { once } from 'node:events';
import kafkajs from 'kafkajs';
import { afterAll, describe } from 'vitest';
import { freePort, missingForBroker, startLocalBroker } from '../../infra/kafka/local-broker.ts';
import { scratchFolder } from './derlem.ts';

const missing = missingForBroker();
if (missing && process.env.CI) throw new Error(`The Kafka tests need ${missing}, and may not be skipped in CI.`);
if (missing) console.warn(`Skipping the Kafka tests: they need ${missing} on the PATH.`);

export const describeWithKafka = describe.skipIf(missing);

const running = new Set<Awaited<ReturnType<typeof startLocalBroker>>>();
afterAll(() => {
  for (const broker of running) broker.kill('SIGKILL');
});

/** A real Apache Kafka node of the test file's own. */
export async function startKafka(extras = {}) {
  const port = await freePort();
  const options = { port, folder: scratchFolder(), ...extras };
  const address = `127.0.0.1:${port}`;
  let node = await startLocalBroker(options);
  running.add(node);
  const kafka = new kafkajs.Kafka({ brokers: [address], logLevel: kafkajs.logLevel.NOTHING });
  async function using(client, work) {
    await client.connect();
    return work(client).finally(() => client.disconnect());
  }
  return {
    address,
    admin: (work) => using(kafka.admin(), work),
    sendBytes: (topic, value) =>
      using(kafka.producer({ createPartitioner: kafkajs.Partitioners.DefaultPartitioner }), (producer) =>
        producer.send({ topic, messages: [{ value }] }),
      ),
    async kill() {
      node.kill('SIGKILL');
      await once(node, 'exit');
    },
    async start() {
      node = await startLocalBroker(options);
      running.add(node);
    },
  };
}
