import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { startNewspaper } from '../../app/demo/newspaper.ts';
import { freePort } from '../../infra/kafka/local-broker.ts';
import { makeCertificate } from '../support/certificate.ts';
import { commandLine, jsonLinesFile, scratchFolder } from '../support/derlem.ts';
import { describeWithKafka, startKafka } from '../support/kafka.ts';
import { storedCount } from '../support/plain-count.ts';

const PATIENT = { timeout: 120_000, interval: 500 };
const metric = async ({ url }, name) =>
  Number(
    (await (await fetch(`${url}/metrics`)).text())
      .split('\n')
      .find((line) => line.startsWith(`derlem_${name} `))
      ?.split(' ')
      .at(-1),
  );

describeWithKafka('three worker processes on a real broker', () => {
  const certificate = makeCertificate();
  const keystore = join(scratchFolder(), 'store.pem');
  const workers = {};
  let kafka: Awaited<ReturnType<typeof startKafka>>;
  let derlem: ReturnType<typeof commandLine>;
  let securePort: number;
  const ids = async () => (await derlem.sql("SELECT id FROM articles WHERE url = '' ORDER BY id")).map(({ id }) => id);

  beforeAll(async () => {
    writeFileSync(keystore, `${certificate.key}${certificate.cert}`);
    securePort = await freePort();
    kafka = await startKafka({
      listeners: [`SASL_SSL://127.0.0.1:${securePort}`],
      properties: {
        'ssl.keystore.type': 'PEM',
        'ssl.keystore.location': keystore,
        'sasl.enabled.mechanisms': 'PLAIN',
        'listener.name.sasl_ssl.plain.sasl.jaas.config':
          'org.apache.kafka.common.security.plain.PlainLoginModule required user_derlem="parola-1";',
      },
    });
    derlem = commandLine({
      DERLEM_KAFKA_BROKERS: kafka.address,
      DERLEM_KAFKA_PARTITIONS: '4',
      DERLEM_KAFKA_RETENTION_HOURS: '2',
    });
    await derlem.serve('run', '--no-workers');
    for (const stage of ['normalise', 'sentences', 'ngrams']) workers[stage] = await derlem.serve('worker', stage);
  });

  it('count a crawl of the demo newspaper exactly as an embedded run does', async () => {
    const newspaper = await startNewspaper({ intervalMs: 0, published: Infinity });
    const embedded = commandLine();
    await Promise.all([embedded, derlem].map((each) => each.run('crawl', newspaper.url, '--delay', '0')));
    await newspaper.close();
    const idle = {
      articles: newspaper.published().length,
      openBatches: 0,
      lag: { normalise: 0, sentences: 0, ngrams: 0 },
    };
    await expect.poll(() => derlem.rows('status'), PATIENT).toMatchObject([idle]);
    expect(await storedCount(derlem.sql)).toEqual(await storedCount(embedded.sql));
    expect(await metric(workers.ngrams, 'records_total{outcome="added"}')).toBe(idle.articles);
    expect((await fetch(`${workers.sentences.url}/ready`)).status).toBe(200);
  });

  it('wait for messages without a warning from Node', () => {
    for (const stage of ['normalise', 'sentences', 'ngrams']) expect(workers[stage].output()).not.toContain('Warning');
  });

  it('make their topics as the settings say', async () => {
    const resources = [{ type: 2, name: 'derlem.raw', configNames: ['retention.ms'] }];
    const described = await kafka.admin((admin) => admin.describeConfigs({ includeSynonyms: false, resources }));
    expect(described.resources[0].configEntries[0].configValue).toBe('7200000');
    expect(await kafka.admin((admin) => admin.fetchTopicOffsets('derlem.sentences'))).toHaveLength(4);
  });

  it('keep a poison message in any topic as a dead letter, and go on, with an article of several megabytes too', async () => {
    for (const topic of ['raw', 'normalised', 'sentences'])
      await kafka.sendBytes(`derlem.${topic}`, Buffer.from([0xff, 0, 0xfe]));
    await derlem.run('ingest', jsonLinesFile([{ id: 'büyük', text: 'Çok uzun’ bir şey. '.repeat(150_000) }]));
    await expect.poll(ids, PATIENT).toEqual(['büyük']);
    await expect
      .poll(() => derlem.sql('SELECT stage, hex(bytes) AS bytes FROM dead_letters ORDER BY stage'), PATIENT)
      .toEqual(['ngrams', 'normalise', 'sentences'].map((stage) => ({ stage, bytes: 'FF00FE' })));
  });

  it('share the partitions with a worker that joins, and take them back when it stops', async () => {
    const second = await derlem.serve('worker', 'ngrams');
    const shares = () =>
      Promise.all([workers.ngrams, second].map((worker) => metric(worker, 'assigned_partitions{stage="ngrams"}')));
    await expect.poll(shares, PATIENT).toEqual([2, 2]);
    second.child.kill('SIGTERM');
    expect(await second.exited).toBe(0);
    await expect.poll(() => metric(workers.ngrams, 'assigned_partitions{stage="ngrams"}'), PATIENT).toBe(4);
  });

  it('take articles over TLS with SASL, where a wrong password is refused by name', async () => {
    const secure = (password) =>
      commandLine({
        DERLEM_KAFKA_BROKERS: `127.0.0.1:${securePort}`,
        DERLEM_KAFKA_CA_FILE: certificate.file,
        DERLEM_KAFKA_SASL_MECHANISM: 'plain',
        DERLEM_KAFKA_USER: 'derlem',
        DERLEM_KAFKA_PASSWORD: password,
      }).attempt('ingest', jsonLinesFile([{ id: password, text: 'Bir.' }]));
    expect(await secure('parola-2')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('refused the credentials'),
    });
    expect(await secure('parola-1')).toMatchObject({ status: 0, stdout: '1 sent to Kafka.\n' });
    await expect.poll(ids, PATIENT).toEqual(['büyük', 'parola-1']);
  });

  it('say so when Kafka deleted messages before they were read', async () => {
    workers.normalise.child.kill('SIGTERM');
    await workers.normalise.exited;
    await derlem.run('ingest', jsonLinesFile([{ id: 'büyük', text: 'Yiten.' }]));
    const topic = 'derlem.raw';
    await kafka.admin(async (admin) =>
      admin.deleteTopicRecords({ topic, partitions: await admin.fetchTopicOffsets(topic) }),
    );
    const worker = await derlem.serve('worker', 'normalise');
    await expect.poll(() => metric(worker, 'missed_messages_total{stage="normalise"}'), PATIENT).toBe(1);
    expect(worker.output()).toContain('Kafka deleted 1 messages');
  });
});
