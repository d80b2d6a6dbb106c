// Latency of trends, concordances and collocations: node dist/bench/concordance.js [FILE... | --data FOLDER] [--embedded]
// With no input, it stores generated text. Questions go to a `derlem run` that this starts;
// with --embedded they stay in this process, which shows their CPU time and memory. Only the row that says so is cached.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { cachedAnswer } from '../analysis/answer-cache.ts';
import { collocations, collocationsSchema } from '../analysis/concordance/collocations.ts';
import { concordance, concordanceSchema } from '../analysis/concordance/kwic.ts';
import { trend, trendSchema } from '../analysis/concordance/trend.ts';
import { Context } from '../app/context.ts';
import { printRows } from '../app/output.ts';
import type { Store } from '../infra/clickhouse/store.ts';
import { createLog } from '../infra/log.ts';
import { settingsSchema } from '../schemas/settings/settings.ts';
import { corpusFile, DERLEM, percentile, scratchFolder, startService, timeProcess } from './measure.ts';

const GENERATED_WORDS = 5e6;
type Ask = (query: string) => Promise<unknown>;

const { values: flags, positionals: files } = parseArgs({
  options: {
    data: { type: 'string' },
    embedded: { type: 'boolean' },
    queries: { type: 'string', default: '60' },
    only: { type: 'string', default: '' },
  },
  allowPositionals: true,
});

/** Queries are drawn from running text, so a word is asked for as often as it is used. */
async function drawQueries(store: Store, count: number): Promise<Record<string, string[]>> {
  const drawn = await store.rows<{ said: string[]; root: string }>(
    `SELECT arraySlice(flat, at, 3) AS said, arrayFlatten(roots)[at] AS root FROM (
       SELECT roots, arrayFlatten(words) AS flat, 1 + cityHash64(id) % (word_count - 2) AS at FROM current_revisions
       WHERE revision IN (SELECT revision FROM current_revisions WHERE word_count > 2 ORDER BY cityHash64(revision) LIMIT ${count}))`,
  );
  const commonest = await store.rows<{ word: string }>(
    'SELECT word FROM word_totals GROUP BY word ORDER BY sum(count) DESC LIMIT 5',
  );
  return {
    words: drawn.map(({ said }) => said[0]),
    'five commonest words': commonest.map(({ word }) => word),
    phrases: drawn.map(({ said }, i) => said.slice(0, 2 + (i % 2)).join(' ')),
    roots: drawn.map(({ root }) => `[${root}]`),
    prefixes: drawn.map(({ said }) => `${[...said[0]].slice(0, 5).join('')}*`),
  };
}

function questionsFor(store: Store): Record<string, Ask> {
  const page =
    (sort: string): Ask =>
    (query) =>
      concordance(store, concordanceSchema.parse({ query, sort }));
  const table: Ask = (query) => collocations(store, collocationsSchema.parse({ query }));
  return {
    trend: (query) => trend(store, trendSchema.parse({ query })),
    'concordance page': page('date'),
    'concordance sorted left': page('left'),
    collocations: table,
    'collocations, cached': (query) => cachedAnswer(store, ['bench', query], () => table(query)),
  };
}

async function measure(ask: Ask, queries: string[]): Promise<object> {
  const runs: { wall: number; cpu: number }[] = [];
  for (const query of queries) {
    const [started, used] = [performance.now(), process.cpuUsage()];
    await ask(query);
    const { user, system } = process.cpuUsage(used);
    runs.push({ wall: performance.now() - started, cpu: (user + system) / 1000 });
  }
  const quantile = (clock: 'wall' | 'cpu', share: number): number =>
    Math.round(
      percentile(
        runs.map((run) => run[clock]),
        share,
      ),
    );
  const wall = { 'p50 ms': quantile('wall', 0.5), 'p95 ms': quantile('wall', 0.95) };
  if (!flags.embedded) return wall;
  const peak = Math.round(process.resourceUsage().maxRSS / 1024);
  return { ...wall, 'p50 CPU ms': quantile('cpu', 0.5), 'p95 CPU ms': quantile('cpu', 0.95), 'peak MB': peak };
}

const data = flags.data ?? join(scratchFolder(), 'data');
if (!flags.data) {
  const paths = files.length > 0 ? files : [await corpusFile(undefined, GENERATED_WORDS)];
  await timeProcess([DERLEM, '--data', data, 'ingest', ...paths]);
}
if (!flags.embedded) {
  // A new service would otherwise build its first profiles during the measurement.
  const config = join(scratchFolder(), 'derlem.yaml');
  writeFileSync(config, 'profiles: { automatic: false }');
  await startService(data, { DERLEM_CONFIG: config });
}
const context = new Context(settingsSchema.parse({ data }), createLog({ level: 'warn', format: 'text' }));
const store = await context.store();
const kinds = await drawQueries(store, Number(flags.queries));
const rows: object[] = [];
for (const [question, ask] of Object.entries(questionsFor(store))) {
  for (const [kind, queries] of Object.entries(kinds)) {
    const cached = question.endsWith('cached');
    if (!new RegExp(flags.only).test(`${question} ${kind}`) || (cached && kind !== 'words')) continue;
    for (const query of cached ? queries : queries.slice(0, 1)) await ask(query);
    rows.push({ question, for: kind, ...(await measure(ask, queries)) });
  }
}
await printRows(rows, {});
await context.close();
process.exit();
