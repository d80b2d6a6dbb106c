// Two n-gram workers on a real broker, struck by one fault after another and compared with a plain count after each.
// FAULTS=200 SEED=2 draws that many at random; without FAULTS, each kind strikes once.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as fc from 'fast-check';
import { afterAll, beforeAll, expect, it, onTestFailed } from 'vitest';
import { readStatus } from '../../app/status.ts';
import { connect } from '../../infra/clickhouse/connect.ts';
import { connectBroker } from '../../infra/kafka/broker.ts';
import { freePort } from '../../infra/kafka/local-broker.ts';
import { createRetry } from '../../infra/retry.ts';
import { kafkaPipeline } from '../../pipelines/kafka.ts';
import { nextStamp } from '../../schemas/messages.ts';
import { settingsSchema } from '../../schemas/settings/settings.ts';
import { articleOf, silentLog } from '../support/corpus.ts';
import { commandLine } from '../support/derlem.ts';
import { describeWithKafka, startKafka } from '../support/kafka.ts';
import { plainArticles, plainCount, recordOf, storedCount } from '../support/plain-count.ts';
import { STEPS, Tripwire } from './tripwire.ts';

const SESSION_MS = 3000;
const PATIENT = { timeout: 180_000, interval: 300 };
let seed = Number(process.env.SEED ?? 1) * 1_000_000;
const draw = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: seed++, numRuns });
const rolls = await draw(fc.noBias(fc.nat()), 100 + 4 * Number(process.env.FAULTS ?? 0));
const oneOf = (...choices) => choices[rolls.pop() % choices.length];

describeWithKafka('counts on Kafka stay exact', () => {
  const current = new Map();
  const workers = [];
  let kafka: Awaited<ReturnType<typeof startKafka>>;
  let broker: ReturnType<typeof connectBroker>;
  let store: Awaited<ReturnType<typeof connect>>['store'];
  let derlem: ReturnType<typeof commandLine>;
  let service: Awaited<ReturnType<typeof derlem.serve>>;
  let tripwire: Tripwire;
  let port: string;

  async function addWorker(stage, variables) {
    const settings = {
      DERLEM_KAFKA_BROKERS: kafka.address,
      DERLEM_KAFKA_PARTITIONS: '4',
      DERLEM_KAFKA_SESSION_TIMEOUT_MS: String(SESSION_MS),
    };
    const command = commandLine({ ...settings, ...variables }, derlem.home);
    const worker = {
      stage,
      running: command.start('worker', stage),
      async stop(signal = 'SIGKILL') {
        worker.running.child.kill(signal);
        await worker.running.exited;
      },
      start: () => Object.assign(worker, { running: command.start('worker', stage) }),
      restart: () => worker.stop().then(worker.start),
    };
    workers.push(worker);
  }

  beforeAll(async () => {
    kafka = await startKafka();
    port = String(await freePort());
    derlem = commandLine();
    service = await derlem.serve('run', '--port', port);
    tripwire = new Tripwire(service.url);
    const token = readFileSync(join(derlem.folder, 'token'), 'utf8');
    for (const index of [0, 1])
      await addWorker('ngrams', {
        DERLEM_CLICKHOUSE_URL: await tripwire.addressFor(index),
        DERLEM_CLICKHOUSE_PASSWORD: token,
      });
    for (const stage of ['normalise', 'sentences']) await addWorker(stage, {});
    const settings = settingsSchema.parse({ kafka: { brokers: kafka.address, partitions: 4 } });
    broker = connectBroker(settings.kafka, silentLog, createRetry({ log: silentLog, seconds: 120 }));
    ({ store } = await connect({
      folder: derlem.folder,
      clickhouse: settings.clickhouse,
      log: silentLog,
      role: 'guest',
    }));
  });

  afterAll(async () => {
    tripwire.close();
    await Promise.all([broker.close(), store.close()]);
  });

  /** New articles, edits, changes of author and removals, and last an older revision that must lose. */
  async function sendChanges() {
    const raw = (article, stamp) => ({
      kind: 'article',
      via: 'ingest',
      origin: article.id,
      stamp,
      article: articleOf(recordOf(article)),
    });
    const tooOld = nextStamp();
    const articles = await draw(plainArticles(60), 12);
    const messages = articles.map((article, index) => {
      if (index % 6 === 5) current.delete(article.id);
      else current.set(article.id, article);
      return index % 6 === 5 ? { kind: 'removal', id: article.id, stamp: nextStamp() } : raw(article, nextStamp());
    });
    await kafkaPipeline(broker)([...messages, raw({ ...articles[1], id: articles[0].id }, tooOld)]);
  }

  async function drained() {
    const idle = async () => {
      const { lag, openBatches } = await readStatus(store, broker);
      return { lag, openBatches };
    };
    // One look reads the stages at different moments and can miss a message between two. It takes a look for each.
    const looks = async () => [await idle(), await idle(), await idle()];
    await expect
      .poll(looks, PATIENT)
      .toEqual(Array(3).fill({ lag: { normalise: 0, sentences: 0, ngrams: 0 }, openBatches: 0 }));
  }

  const atStep = async (step, trap) => Promise.all([tripwire.arm(step, trap), sendChanges()]);
  const loseReply = (step) => atStep(step, (_worker, pass) => pass().then(() => 'cut'));
  const killAt = (step, moment) =>
    atStep(step, async (worker, pass) => {
      if (moment === 'after') await pass();
      await workers[worker].restart();
      return 'cut';
    });

  const faults = {
    ...Object.fromEntries(
      Object.keys(STEPS).map((step) => [
        `kill -9 at "${step}"`,
        () => killAt(step, process.env.FAULTS ? oneOf('before', 'after') : 'after'),
      ]),
    ),
    'kill -9 of an earlier stage': async () => {
      await sendChanges();
      await workers[oneOf(2, 3)].restart();
    },
    // Its statement reaches the store only after the other worker has taken over its partitions and gone further.
    'a worker frozen past its group timeout': () =>
      atStep(oneOf('commit', 'count', 'mark'), async (worker, pass) => {
        workers[worker].running.child.kill('SIGSTOP');
        await sendChanges();
        await drained();
        await pass();
        workers[worker].running.child.kill('SIGCONT');
        return 'reply';
      }),
    'a lost reply to an insert': () => loseReply(oneOf('commit', 'count', 'mark')),
    'a store killed during an insert': () =>
      atStep(oneOf('commit', 'count', 'count'), async (_worker, pass) => {
        const passing = pass().catch(() => {});
        await sleep(oneOf(5, 15, 30, 50, 80));
        service.child.kill('SIGKILL');
        await Promise.all([passing, service.exited]);
        service = await derlem.serve('run', '--port', port);
        return 'cut';
      }),
    'a broker restart': () =>
      atStep('count', async (_worker, pass) => {
        await kafka.kill();
        await Promise.all([pass(), kafka.start()]);
        return 'reply';
      }),
    'offsets reset to zero': async () => {
      const [stage, topic] = oneOf(['normalise', 'raw'], ['ngrams', 'sentences']);
      const members = workers.filter((worker) => worker.stage === stage);
      await Promise.all(members.map((worker) => worker.stop('SIGTERM')));
      const reset = (admin) =>
        admin.resetOffsets({ groupId: `derlem.${stage}`, topic: `derlem.${topic}`, earliest: true });
      await expect.poll(() => kafka.admin(reset).then(() => true), PATIENT).toBe(true);
      for (const worker of members) worker.start();
      await sendChanges();
    },
    // The workers sleep through it, and wake holding offsets of the old topic.
    'a topic deleted and made again': async () => {
      for (const { running } of workers) running.child.kill('SIGSTOP');
      await kafka.admin((admin) =>
        admin.deleteTopics({ topics: [`derlem.${oneOf('raw', 'normalised', 'sentences')}`] }),
      );
      for (let round = 0; round < 3; round++) await sendChanges();
      for (const { running } of workers) running.child.kill('SIGCONT');
    },
  };

  const kinds = Object.keys(faults);
  const struck = process.env.FAULTS ? Array.from({ length: Number(process.env.FAULTS) }, () => oneOf(...kinds)) : kinds;

  it.each(struck)('after %s', { timeout: 400_000 }, async (kind) => {
    onTestFailed(() => console.error(workers.map(({ running }) => running.output().slice(-2000)).join('\n')));
    await faults[kind]();
    await drained();
    expect(await storedCount(store.rows)).toEqual(plainCount(current.values()));
  });

  it('with no good article among the dead letters, and every other view equal to a recount', async () => {
    expect(await store.rows('SELECT reason FROM dead_letters')).toEqual([]);
    expect((await derlem.attempt('verify')).status).toBe(0);
  });

  it('and the same comparison fails once deduplication is switched off', async () => {
    // Well clear of the store's last start, or the batch would be doubted and mended.
    await expect.poll(async () => (await store.rows('SELECT uptime() AS up'))[0].up, PATIENT).toBeGreaterThan(4);
    tripwire.deduplication = false;
    await loseReply('count');
    await drained();
    expect(await storedCount(store.rows)).not.toEqual(plainCount(current.values()));
    expect((await derlem.attempt('verify')).status).toBe(1);
  });
});
