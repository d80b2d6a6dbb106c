// Search latency: node dist/bench/search.js [ARTICLES | --data FOLDER] [--queries COUNT]
// With neither, nine million generated words are stored. Queries are cut from the stored texts.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { searchSchema } from '../analysis/search/options.ts';
import { search } from '../analysis/search/search.ts';
import { withoutTurkishLetters } from '../analysis/search/spelling.ts';
import { Context } from '../app/context.ts';
import { printRows } from '../app/output.ts';
import { readArticles } from '../crawlers/files/read.ts';
import { createLog } from '../infra/log.ts';
import { settingsSchema } from '../schemas/settings/settings.ts';
import { corpusFile, percentile, scratchFolder } from './measure.ts';

const SCANS = 10;
const GENERATED_WORDS = 9_000_000;

interface Sample {
  words: string[];
  roots: string[];
}

/** The peer: plain BM25 in ClickHouse alone, over the stored roots, without titles, respelling or snippets. */
const SCAN = `WITH
    {roots:Array(String)} AS terms,
    counted AS (
        SELECT id, word_count, arrayFilter(root -> root IN {roots:Array(String)}, arrayFlatten(roots)) AS found,
            arrayMap(term -> countEqual(found, term), terms) AS uses
        FROM current_revisions),
    assumeNotNull((SELECT (count(), avg(word_count), sumForEach(arrayMap(n -> n > 0, uses))) FROM counted)) AS corpus
  SELECT id, arraySum((n, holders) -> log(1 + (corpus.1 - holders + 0.5) / (holders + 0.5))
      * n * 2.2 / (n + 0.3 + 0.9 * word_count / corpus.2), uses, corpus.3) AS score
  FROM counted ORDER BY score DESC LIMIT 10`;

async function fill(context: Context, path: string): Promise<void> {
  const intake = await context.intake();
  for await (const readings of readArticles([path])) await intake.submit(readings, 'ingest');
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
  return {
    kind,
    queries: times.length,
    'p50 ms': Math.round(percentile(times, 0.5)),
    'p95 ms': Math.round(percentile(times, 0.95)),
    'mean CPU ms': Math.round((user + system) / 1000 / times.length),
    'process MB': Math.round(process.memoryUsage.rss() / 2 ** 20),
  };
}

const { values, positionals } = parseArgs({
  options: { data: { type: 'string' }, queries: { type: 'string', default: '100' } },
  allowPositionals: true,
});
const data = values.data ?? scratchFolder();
const context = new Context(settingsSchema.parse({ data }), createLog({ level: 'warn', format: 'text' }));
try {
  if (!values.data) await fill(context, await corpusFile(positionals[0], GENERATED_WORDS));
  const store = await context.store();
  // An ingest leaves merges behind, which would be timed with the queries.
  while ((await store.rows('SELECT 1 FROM system.merges')).length > 0) await sleep(1000);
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
        ask((words) => cut(words, 3)),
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
      await time('three words, BM25 in SQL alone', samples.slice(0, SCANS), ({ roots }) =>
        store.rows(SCAN, { roots: roots.slice(-3) }),
      ),
    ],
    {},
  );
} finally {
  await context.close();
}
