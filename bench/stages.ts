// What each stage costs for each word, and how large its messages are: node dist/bench/stages.js [ARTICLES]
// The stages run one after another in this process, with Kafka's encoding and without a broker.
import { Context } from '../app/context.ts';
import { printRows } from '../app/output.ts';
import { readArticles } from '../crawlers/files/read.ts';
import type { KafkaRecord } from '../infra/kafka/broker.ts';
import { createLog } from '../infra/log.ts';
import { createRetry } from '../infra/retry.ts';
import { createAnalysisPool } from '../pipelines/analysis-pool.ts';
import { relay } from '../pipelines/analysis-thread.ts';
import { NgramWriter } from '../pipelines/ngrams.ts';
import { messageOfReading } from '../pipelines/pipeline.ts';
import { readDeliveries, recordOf } from '../pipelines/records.ts';
import { settingsSchema } from '../schemas/settings/settings.ts';
import { corpusFile, scratchFolder } from './measure.ts';

const file = await corpusFile(process.argv[2], 5e6);
const log = createLog({ level: 'warn', format: 'text' });
const context = new Context(settingsSchema.parse({ data: scratchFolder() }), log);
const { store, recipe } = await context.opened();
const maxBytes = context.settings.kafka.maxMessageBytes;
const costs: { stage: string; seconds: number; bytes: number; messages: number }[] = [];
let batches: KafkaRecord[][] = [];

async function measure(
  stage: string,
  run: (earlier: { value: Uint8Array; origin: string }[][]) => Promise<KafkaRecord[][]>,
): Promise<void> {
  const deliveries = batches.map((batch) => batch.map(({ value }) => ({ value, origin: '' })));
  const before = process.cpuUsage();
  batches = await run(deliveries);
  const { user, system } = process.cpuUsage(before);
  const records = batches.flat();
  const bytes = records.reduce((sum, { value }) => sum + value.length, 0);
  costs.push({ stage, seconds: (user + system) / 1e6, bytes, messages: records.length });
}

await measure('read', async () => {
  const read: KafkaRecord[][] = [];
  for await (const readings of readArticles([file])) {
    read.push(readings.map((reading) => recordOf(messageOfReading(reading, 'ingest'), 'read', maxBytes).record));
  }
  return read;
});
for (const stage of ['normalise', 'sentences'] as const) {
  await measure(stage, (earlier) =>
    Promise.all(earlier.map((deliveries) => relay({ stage, deliveries, maxBytes, recipe: JSON.stringify(recipe) }))),
  );
}
await measure('ngrams, with ClickHouse', async (earlier) => {
  const onWritten = context.tally.record.bind(context.tally);
  const writer = new NgramWriter({
    store,
    recipe,
    retry: createRetry({ log }),
    analyse: createAnalysisPool().analyse,
    onWritten,
  });
  await writer.write(readDeliveries(earlier.flat(), 'ngrams'));
  return [];
});
await context.close();

const { words } = context.tally;
await printRows(
  costs.map(({ stage, seconds, bytes, messages }) => ({
    stage,
    'CPU ns/word': Math.round((seconds * 1e9) / words),
    'message bytes/word': messages ? Math.round(bytes / words) : null,
    'mean message bytes': messages ? Math.round(bytes / messages) : null,
  })),
  {},
);
