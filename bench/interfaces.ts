// Times commands as whole processes, and phrase counts and views over HTTP, on a filled store:
//   node dist/bench/interfaces.js DATA_FOLDER [--only commands|phrases|views]
// Commands run beside a service, twice each: the second time may use a kept answer.
import { parseArgs } from 'node:util';
import { printRows } from '../app/output.ts';
import { literal } from '../infra/clickhouse/quoting.ts';
import { DERLEM, percentile, startService, timeProcess } from './measure.ts';

const PHRASES = 60;

const { values, positionals } = parseArgs({ allowPositionals: true, options: { only: { type: 'string' } } });
const [data] = positionals;
const wanted = (part: string): boolean => (values.only ?? part).includes(part);
const command = async (...args: string[]): Promise<number> =>
  Math.round((await timeProcess([DERLEM, '--data', data, ...args])).seconds * 1000);

async function twice(args: string[]): Promise<object> {
  return { command: args.join(' '), 'first ms': await command(...args), 'again ms': await command(...args) };
}

const alone = wanted('commands')
  ? [
      await twice(['--help']),
      { ...(await twice(['sql', 'SELECT count() FROM articles'])), command: 'sql, with no service' },
    ]
  : [];
const service = await startService(data, { DERLEM_SERVICE_QUERY_SECONDS: '300' });
await service.untilIdle();

async function milliseconds(sql: string): Promise<number> {
  const began = performance.now();
  await service.ask(sql);
  return Math.round(performance.now() - began);
}

// Drawn from running text, so common phrases are asked for as often as they are used.
const openings = await service.ask<{ words: string[] }>(`
  SELECT arraySlice(r.words[2], 2) AS words FROM revisions AS r
  WHERE length(r.words[2]) > 6 AND revision IN (SELECT revision FROM current_revisions ORDER BY cityHash64(revision) LIMIT ${PHRASES * 4})
  LIMIT ${PHRASES}`);

if (wanted('phrases')) {
  const rows: object[] = [];
  for (const length of [1, 2, 3, 6]) {
    const times: number[] = [];
    for (const { words } of openings)
      times.push(
        await milliseconds(`SELECT * FROM phrase_counts(phrase = ${literal(words.slice(0, length).join(' '))})`),
      );
    rows.push({ 'words in the phrase': length, 'p50 ms': percentile(times, 0.5), 'p95 ms': percentile(times, 0.95) });
  }
  await printRows(rows, {});
}

if (wanted('views')) {
  const views = await service.ask<{ name: string }>(
    `SELECT name FROM system.tables WHERE database = currentDatabase() AND engine = 'View' AND empty(parameterized_view_parameters) ORDER BY name`,
  );
  const rows: object[] = [];
  for (const { name } of views)
    rows.push({ view: name, 'ms for 20 rows': await milliseconds(`SELECT * FROM ${name} LIMIT 20`).catch(() => null) });
  await printRows(rows, {});
}

if (wanted('commands')) {
  const word = openings[0].words.reduce((longest, each) => (each.length > longest.length ? each : longest));
  const questions = [
    ['sql', 'SELECT count() FROM articles'],
    ['status'],
    ['stats', 'summary'],
    ['ngrams', '-n', '3'],
    ['people', 'top'],
  ];
  const rows = [...alone];
  for (const args of [...questions, ...['kwic', 'collocations', 'trend', 'search'].map((name) => [name, word])])
    rows.push(await twice(args));
  await printRows(rows, {});
}
process.exit();
