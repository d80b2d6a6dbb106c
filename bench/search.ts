// Search latency: node dist/bench/search.js [ARTICLES | --data FOLDER] [--queries COUNT]
// With neither, the demo newspaper's columns are stored 200 times over. Queries are cut from the stored texts.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { searchSchema } from '../analysis/search/options.ts';
import { search } from '../analysis/search/search.ts';
import { withoutTurkishLetters } from '../analysis/search/spelling.ts';
import { Context } from '../app/context.ts';
import { readColumns } from '../app/demo/columns.ts';
import { printRows } from '../app/output.ts';
import { readArticles, readBytes } from '../crawlers/files/read.ts';
import { createLog } from '../infra/log.ts';
import { settingsSchema } from '../schemas/settings/settings.ts';

const SCANS = 10;
const COPIES = 200;

interface Sample {
  words: string[];
  roots: string[];
}

/** What SQL offers without an index: the articles with the most uses of the query's roots. */
const SCAN = `SELECT id, arrayCount(root -> root IN {roots:Array(String)}, arrayFlatten(roots)) AS uses
  FROM current_revisions ORDER BY uses DESC LIMIT 10`;

async function fill(context: Context, path: string | undefined): Promise<void> {
  const copies = readColumns().flatMap(({ title, text }, column) =>
    Array.from({ length: COPIES }, (_, copy) => JSON.stringify({ id: `${column}-${copy}`, title, text })),
  );
  const intake = await context.intake();
  for await (const readings of path ? readArticles([path]) : readBytes(Buffer.from(copies.join('\n')), 'columns.jsonl'))
    await intake.submit(readings, 'ingest');
}

async function time(kind: string, samples: Sample[], ask: (sample: Sample) => Promise<unknown>): Promise<object> {
  const times: number[] = [];
  const before = process.cpuUsage();
  for (const sample of samples) {
    const started = performance.now();
    await ask(sample);
    times.push(performance.now() - started);
  }
  const { user, system } = process.cpuUsage(before);
  times.sort((a, b) => a - b);
  const at = (share: number): number => Math.round(times[Math.ceil(share * times.length) - 1]);
  return {
    kind,
    queries: times.length,
    'p50 ms': at(0.5),
    'p95 ms': at(0.95),
    'mean CPU ms': Math.round((user + system) / 1000 / times.length),
    'process MB': Math.round(process.memoryUsage.rss() / 2 ** 20),
  };
}

const { values, positionals } = parseArgs({
  options: { data: { type: 'string' }, queries: { type: 'string', default: '100' } },
  allowPositionals: true,
});
const data = values.data ?? mkdtempSync(join(tmpdir(), 'derlem-bench-'));
const context = new Context(settingsSchema.parse({ data }), createLog({ level: 'warn', format: 'text' }));
try {
  if (!values.data) await fill(context, positionals[0]);
  const store = await context.store();
  const samples = await store.rows<Sample>(
    `SELECT r.words[2] AS words, r.roots[2] AS roots FROM current_revisions AS r
     WHERE length(words) >= 10 ORDER BY cityHash64(revision) LIMIT {count:UInt32}`,
    { count: Number(values.queries) },
  );
  const ask = (text: (words: string[]) => string) => (sample: Sample) =>
    search(store, searchSchema.parse({ query: text(sample.words) }));
  const cut = (words: string[], count: number): string => words.slice(-count).join(' ');
  await printRows(
    [
      await time(
        'first of the process',
        samples.slice(0, 1),
        ask((words) => words[0]),
      ),
      await time(
        'three words',
        samples,
        ask((words) => cut(words, 3)),
      ),
      await time(
        'ten words',
        samples,
        ask((words) => cut(words, 10)),
      ),
      await time(
        'three words, no Turkish letters',
        samples,
        ask((words) => withoutTurkishLetters(cut(words, 3))),
      ),
      await time(
        'a phrase and a word',
        samples,
        ask(([a, b, c]) => `"${a} ${b}" ${c}`),
      ),
      await time('three words, SQL scan', samples.slice(0, SCANS), ({ roots }) =>
        store.rows(SCAN, { roots: roots.slice(-3) }),
      ),
    ],
    {},
  );
} finally {
  await context.close();
  if (!values.data) rmSync(data, { recursive: true, force: true });
}
