// Whole-process ingest beside ClickHouse alone, and through Kafka:
//   node dist/bench/ingest.js [ARTICLES.jsonl] [--words N] [--runs N] [--kafka] [--no-baseline] [--keep FOLDER]
// Without a file it generates --words words. Each row is the run with the median time.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { printRows } from '../app/output.ts';
import { packageFile } from '../schemas/package-file.ts';
import type { Run } from './measure.ts';
import { corpusFile, DERLEM, folderBytes, scratchFolder, startKafka, startService, timeProcess } from './measure.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    words: { type: 'string', default: '5000000' },
    runs: { type: 'string', default: '3' },
    kafka: { type: 'boolean' },
    'no-baseline': { type: 'boolean' },
    keep: { type: 'string' },
  },
});
const file = await corpusFile(positionals[0], Number(values.words));
const kafka = values.kafka ? await startKafka() : undefined;
let words = 0;

async function embedded(folder: string): Promise<Run> {
  const run = await timeProcess([DERLEM, '--data', folder, 'ingest', file, '--json']);
  words = JSON.parse(run.stdout).words;
  return run;
}

/** From the start of `ingest` until a running service, which hosts the three stages, has counted every word. */
async function throughKafka(folder: string, round: number): Promise<Partial<Run> & { seconds: number }> {
  const variables = { ...kafka, DERLEM_KAFKA_PREFIX: `round${round}` };
  const service = await startService(folder, variables);
  const began = performance.now();
  await timeProcess([DERLEM, '--data', scratchFolder(), 'ingest', file], variables);
  const counted = 'SELECT sum(word_count) AS words FROM corpus_totals WHERE (SELECT count() FROM open_batches) = 0';
  while ((await service.ask<{ words: number }>(counted))[0].words !== words) await sleep(200);
  const seconds = (performance.now() - began) / 1000;
  service.child.kill('SIGKILL');
  return { seconds };
}

const ways = {
  Derlem: embedded,
  ...(values['no-baseline']
    ? {}
    : {
        'ClickHouse alone': (folder: string) =>
          timeProcess([packageFile('dist/bench/clickhouse-alone.js'), file, folder]),
      }),
  ...(kafka ? { 'Derlem through Kafka': throughKafka } : {}),
};
const runs = new Map<string, (Partial<Run> & { seconds: number; bytes: number })[]>();
for (let round = 0; round < Number(values.runs); round++) {
  for (const [way, run] of Object.entries(ways)) {
    const folder = (round === 0 && run === embedded && values.keep) || scratchFolder();
    runs.getOrInsert(way, []).push({ ...(await run(folder, round)), bytes: folderBytes(folder) });
  }
}

const medians = [...runs].map(([way, all]) => ({
  way,
  ...all.sort((a, b) => a.seconds - b.seconds)[(all.length - 1) >> 1],
}));
console.log(`${words.toLocaleString('en')} words`);
await printRows(
  medians.map(({ way, seconds, cpuSeconds, peakMegabytes, bytes }) => ({
    way,
    seconds,
    'words/s': Math.round(words / seconds),
    "times Derlem's time": seconds / medians[0].seconds,
    'CPU s': cpuSeconds,
    'peak MB': peakMegabytes && Math.round(peakMegabytes),
    'disk bytes/word': Math.round(bytes / words),
  })),
  {},
);
process.exit();
