// From an article's arrival to its counts being visible: node dist/bench/freshness.js [--kafka] [--rate 20] [--seconds 30]
// Articles are piped into `derlem ingest -` beside a running service, and a reader polls the service over HTTP.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { printRows } from '../app/output.ts';
import { generateArticles } from './generated-corpus.ts';
import { percentile, scratchFolder, startCommand, startKafka, startService } from './measure.ts';

const POLL_MS = 50;
/** Articles of the first seconds wait for the programs to start, and are left out. */
const WARM_UP_SECONDS = 4;

const { values } = parseArgs({
  options: {
    kafka: { type: 'boolean' },
    rate: { type: 'string', default: '20' },
    seconds: { type: 'string', default: '30' },
  },
});
const rate = Number(values.rate);
const total = rate * (Number(values.seconds) + WARM_UP_SECONDS);
const variables = values.kafka ? await startKafka() : {};
const data = scratchFolder();
const service = await startService(data, variables);
const { stdin } = startCommand(['--data', data, 'ingest', '-'], variables);
const articles = generateArticles();
const waiting = new Map<string, { number: number; arrivedAt: number }>();
const delays: number[] = [];

async function publish(): Promise<void> {
  articles.next();
  const began = performance.now();
  for (let number = 0; number < total; number++) {
    const article = articles.next().value;
    await sleep(Math.max(0, began + (number * 1000) / rate - performance.now()));
    waiting.set(article.id, { number, arrivedAt: performance.now() });
    stdin?.write(`${JSON.stringify(article)}\n`);
  }
}

/** A batch is marked counted only after every view has it. */
async function watch(): Promise<void> {
  const counted =
    'SELECT id FROM revisions WHERE committed_at > now() - 10 AND batch IN (SELECT batch FROM counted_batches)';
  for (let seen = 0; seen < total; await sleep(POLL_MS)) {
    for (const { id } of await service.ask<{ id: string }>(counted)) {
      const article = waiting.get(id);
      if (!article) continue;
      waiting.delete(id);
      seen++;
      if (article.number >= rate * WARM_UP_SECONDS) delays.push(performance.now() - article.arrivedAt);
    }
  }
}

await Promise.all([publish(), watch()]);
const at = (share: number): number => Math.round(percentile(delays, share));
await printRows(
  [
    {
      way: values.kafka ? 'Kafka' : 'embedded',
      articles: delays.length,
      'p50 ms': at(0.5),
      'p95 ms': at(0.95),
      'max ms': at(1),
    },
  ],
  {},
);
process.exit();
