// Statistics against a running service: node dist/bench/statistics.js [ARTICLES...] [--words 5000000] [--data FOLDER]
// --entropy times the sort of suffixes instead, as a whole process, beside ClickHouse's own grouping.
// Without files it stores generated text. --data takes a filled folder; a few articles are added to it and removed again.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Topic } from '../analysis/statistics/questions.ts';
import { STATISTICS } from '../analysis/statistics/questions.ts';
import { Context } from '../app/context.ts';
import { printRows } from '../app/output.ts';
import { readBytes } from '../crawlers/files/read.ts';
import { createLog } from '../infra/log.ts';
import { settingsSchema } from '../schemas/settings/settings.ts';
import { generateArticles } from './generated-corpus.ts';
import { corpusFile, DERLEM, percentile, scratchFolder, startService, timeProcess } from './measure.ts';

const REPEATS = 20;
const NEW_ARTICLES = 3;
const QUESTIONS: [topic: Topic, options?: object][] = [
  ...[2, 3, 4, 5, 6].map((n): [Topic, object] => ['ngrams', { n }]),
  ['ngrams', { n: 7, letters: true }],
  ...(Object.keys(STATISTICS) as Topic[]).map((topic): [Topic] => [topic]),
];

const { values, positionals } = parseArgs({
  options: { words: { type: 'string', default: '5000000' }, data: { type: 'string' }, entropy: { type: 'boolean' } },
  allowPositionals: true,
});
const data = values.data ?? join(scratchFolder(), 'data');
if (!values.data) {
  const files = positionals.length > 0 ? positionals : [await corpusFile(undefined, Number(values.words))];
  await timeProcess([DERLEM, '--data', data, 'ingest', ...files]);
}

if (values.entropy) {
  const commands: [string, string[]][] = [
    ['entropy for every n to 100', ['stats', 'entropy', '--max-n', '100', '--exact']],
    ['ClickHouse grouping for n = 10 alone', ['stats', 'zipf', '--letters', '-n', '10', '--exact']],
  ];
  const processes: object[] = [];
  for (const [job, args] of commands) {
    const { seconds, cpuSeconds, peakMegabytes } = await timeProcess([DERLEM, '--data', data, ...args]);
    processes.push({ job, seconds, cpuSeconds, peakMegabytes: Math.round(peakMegabytes) });
  }
  await printRows(processes, {});
  process.exit();
}

await startService(data);
const context = new Context(settingsSchema.parse({ data }), createLog({ level: 'warn', format: 'text' }));
const store = await context.store();
const intake = await context.intake();

async function milliseconds([topic, options = {}]: [Topic, object?], freshness?: 'exact'): Promise<number> {
  const started = performance.now();
  await STATISTICS[topic](store, options, freshness);
  return Math.round(performance.now() - started);
}

const timings = [];
for (const question of QUESTIONS) {
  const afresh = await milliseconds(question, 'exact');
  const again: number[] = [];
  while (again.length < REPEATS) again.push(await milliseconds(question));
  timings.push({ question, afresh, again, changed: [] as number[] });
}

const articles = generateArticles(2);
const added: string[] = [];
while (added.length < NEW_ARTICLES) {
  const article = articles.next().value;
  added.push(article.id);
  for await (const readings of readBytes(Buffer.from(JSON.stringify(article)), 'article.jsonl'))
    await intake.submit(readings, 'ingest');
  for (const { question, changed } of timings) changed.push(await milliseconds(question));
}
await intake.remove(added);

await printRows(
  timings.map(({ question: [topic, options], afresh, again, changed }) => ({
    question: `${topic} ${JSON.stringify(options) ?? ''}`,
    'afresh ms': afresh,
    'again p95 ms': percentile(again, 0.95),
    'after a new article p50 ms': percentile(changed, 0.5),
  })),
  {},
);
await context.close();
process.exit();
