// The service under steady mixed work on loopback: node dist/bench/soak.js [--minutes 30] [--keep COLUMNS]
// A generated newspaper publishes five columns a second and is crawled; stored articles are edited and removed; profiles
// are rebuilt; readers query. It prints memory and part counts as it goes, and ends with `verify`.
// With --keep, older columns are removed and their texts come round again, so that only a leak can make memory grow.
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs, promisify } from 'node:util';
import { readColumns } from '../app/demo/columns.ts';
import { startNewspaper } from '../app/demo/newspaper.ts';
import { generateArticles } from './generated-corpus.ts';
import { DERLEM, percentile, scratchFolder, startCommand, startService, timeProcess } from './measure.ts';

const COLUMNS_A_SECOND = 5;
const EDITED_ARTICLES = 300;
const REPORTS = 10;
const QUERIES = [
  "SELECT * FROM phrase_counts(phrase = 've de')",
  'SELECT * FROM author_totals',
  'SELECT ngram, sum(count) AS total FROM word_ngrams WHERE n = 1 GROUP BY ngram ORDER BY total DESC LIMIT 20',
  'SELECT title FROM articles ORDER BY revision DESC LIMIT 20',
];

const { values } = parseArgs({ options: { minutes: { type: 'string', default: '30' }, keep: { type: 'string' } } });
const seconds = Number(values.minutes) * 60;
const articles = generateArticles();
const models = readColumns();
const kept = Number(values.keep ?? seconds * COLUMNS_A_SECOND);
const texts = Array.from({ length: kept }, () => articles.next().value);
const columns = Array.from({ length: seconds * COLUMNS_A_SECOND }, (_, number) => {
  const model = models[number % models.length];
  const { title, text } = texts[number % kept];
  return { ...model, title, text: `${text} Yazı ${number}.`, path: `${model.path}-${100_000 + number}` };
});
const newspaper = await startNewspaper({ columns, intervalMs: 0 });
const data = scratchFolder();
const config = join(scratchFolder(), 'derlem.yaml');
writeFileSync(config, JSON.stringify({ crawl: { delayMs: 0, sources: [{ url: newspaper.url, every: '2s' }] } }));
// Several times the heap that the service needs, and small enough for a snapshot that can be opened.
const NODE_OPTIONS = '--max-old-space-size=600 --heapsnapshot-near-heap-limit=1';
const service = await startService(data, { DERLEM_CONFIG: config, NODE_OPTIONS });
const { stdin } = startCommand(['--data', data, 'ingest', '-']);
const command = (...args: string[]): Promise<unknown> => timeProcess([DERLEM, '--data', data, ...args]);

const end = Date.now() + seconds * 1000;
async function every(period: number, step: (round: number) => unknown): Promise<void> {
  for (let round = 1; Date.now() + period * 1000 <= end + 1000; round++)
    await Promise.all([sleep(period * 1000), sleep(period * 500).then(() => step(round))]);
}

/** Resident megabytes, once a second since the last report. */
const resident: number[] = [];

async function sample(): Promise<void> {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(service.child.pid)]);
  resident.push(Math.round(Number(stdout) / 1024));
}

async function report(): Promise<void> {
  const [stored] = await service.ask<object>(`
    SELECT (SELECT count() FROM articles) AS articles, (SELECT max(version) FROM profile_versions) AS profileBuilds,
        max(active_parts) AS mostParts
    FROM system.tables WHERE database = currentDatabase()`);
  const minute = Math.round((Date.now() - end) / 60_000 + seconds / 60);
  const samples = resident.splice(0);
  console.log(
    JSON.stringify({
      minute,
      leastMB: Math.min(...samples),
      medianMB: percentile(samples, 0.5),
      peakMB: percentile(samples, 1),
      ...stored,
    }),
  );
}

async function removeOldest(): Promise<void> {
  const old = await service.ask<{ id: string }>(
    `SELECT id FROM articles WHERE url != '' ORDER BY revision DESC LIMIT 1000 OFFSET ${kept}`,
  );
  if (old.length > 0) await command('remove', ...old.map(({ id }) => id));
}

await Promise.all([
  every(1, () => newspaper.publish(COLUMNS_A_SECOND)),
  every(1, (round) =>
    stdin?.write(
      `${JSON.stringify({ ...(values.keep ? texts[round % kept] : articles.next().value), id: `edited/${round % EDITED_ARTICLES}`, author: '' })}\n`,
    ),
  ),
  every(30, (round) => command('remove', `edited/${round}`)),
  every(30, removeOldest),
  every(seconds / REPORTS, () => command('profiles', 'build')),
  every(0.5, (round) => service.ask(QUERIES[round % QUERIES.length])),
  every(1, sample),
  (async () => {
    for (let round = 0; round < REPORTS; round++) await sleep((seconds / REPORTS) * 1000).then(report);
  })(),
]);
stdin?.end();
await sleep(10_000);
const [{ crawled }] = await service.ask<{ crawled: number }>("SELECT count() AS crawled FROM articles WHERE url != ''");
console.log(`${newspaper.published().length} columns published, ${crawled} stored`);
console.log((await timeProcess([DERLEM, '--data', data, 'verify'])).stdout);
process.exit();
