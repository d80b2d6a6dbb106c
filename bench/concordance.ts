// Latency of trends, concordances and collocations: node dist/bench/concordance.js [FILE... | --data FOLDER] [--embedded]
// With no input, the demo newspaper's columns are stored 200 times over. Questions go to a `derlem run` that this starts;
// with --embedded they stay in this process, which shows their CPU time and memory. Only the row that says so is cached.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { cachedAnswer } from '../analysis/answer-cache.ts';
import { collocations, collocationsSchema } from '../analysis/concordance/collocations.ts';
import { concordance, concordanceSchema } from '../analysis/concordance/kwic.ts';
import { trend, trendSchema } from '../analysis/concordance/trend.ts';
import { readColumns } from '../app/demo/columns.ts';
import { printRows } from '../app/output.ts';
import { connect } from '../infra/clickhouse/connect.ts';
import type { Store } from '../infra/clickhouse/store.ts';
import { createLog } from '../infra/log.ts';
import { packageFile } from '../schemas/package-file.ts';
import { settingsSchema } from '../schemas/settings/settings.ts';

const COPIES = 200;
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

function demoFile(folder: string): string {
  const path = join(folder, 'columns.jsonl');
  const copiesOf = ({ path: id, text, publishedAt }: ReturnType<typeof readColumns>[number]): string[] =>
    Array.from({ length: COPIES }, (_, copy) => JSON.stringify({ id: `${id}#${copy}`, text, publishedAt }));
  writeFileSync(path, readColumns().flatMap(copiesOf).join('\n'));
  return path;
}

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
    Math.round(runs.map((run) => run[clock]).sort((a, b) => a - b)[Math.ceil(share * runs.length) - 1]);
  const wall = { 'p50 ms': quantile('wall', 0.5), 'p95 ms': quantile('wall', 0.95) };
  if (!flags.embedded) return wall;
  const peak = Math.round(process.resourceUsage().maxRSS / 1024);
  return { ...wall, 'p50 CPU ms': quantile('cpu', 0.5), 'p95 CPU ms': quantile('cpu', 0.95), 'peak MB': peak };
}

const scratch = mkdtempSync(join(tmpdir(), 'derlem-bench-'));
const folder = flags.data ?? join(scratch, 'data');
const derlem = [packageFile('dist/app/derlem.cjs'), '--data', folder];
if (!flags.data)
  execFileSync(process.execPath, [...derlem, 'ingest', ...(files.length > 0 ? files : [demoFile(scratch)])]);
const service = flags.embedded ? null : spawn(process.execPath, [...derlem, 'run', '--port', '0'], { stdio: 'ignore' });
try {
  const { store } = await connect({
    folder,
    clickhouse: settingsSchema.parse({}).clickhouse,
    log: createLog({ level: 'warn', format: 'text' }),
    role: service ? 'guest' : undefined,
    signal: AbortSignal.timeout(60_000),
  });
  const kinds = await drawQueries(store, Number(flags.queries));
  const rows: object[] = [];
  for (const [question, ask] of Object.entries(questionsFor(store))) {
    for (const [kind, queries] of Object.entries(kinds)) {
      if (!new RegExp(flags.only).test(`${question} ${kind}`)) continue;
      const cached = question.endsWith('cached');
      if (cached && kind !== 'words') continue;
      for (const query of cached ? queries : queries.slice(0, 1)) await ask(query);
      rows.push({ question, for: kind, ...(await measure(ask, queries)) });
    }
  }
  await printRows(rows, {});
  await store.close();
} finally {
  if (service?.kill()) await once(service, 'exit');
  rmSync(scratch, { recursive: true });
}
