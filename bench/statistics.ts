// Each statistic: counted afresh, asked again, and after a new article, which is removed again at the end.
//   node dist/bench/statistics.js [FILE... | --data FOLDER] [--embedded] [--only PATTERN] [--queries COUNT]
import type { Freshness } from '../analysis/answer-cache.ts';
import { measureArticles } from '../analysis/statistics/measures.ts';
import type { Topic } from '../analysis/statistics/questions.ts';
import { STATISTICS } from '../analysis/statistics/questions.ts';
import { printRows } from '../app/output.ts';
import { readBytes } from '../crawlers/files/read.ts';
import { flags, isWanted, latency, milliseconds, openFilled, peakMegabytes } from './filled-store.ts';
import { generateArticles } from './generated-corpus.ts';

const QUESTIONS: [topic: Topic, options?: object][] = [
  ...(Object.keys(STATISTICS) as Topic[]).map((topic): [Topic] => [topic]),
  ...[2, 3, 4, 5, 6].map((n): [Topic, object] => ['ngrams', { n }]),
  ['ngrams', { n: 7, letters: true }],
];

const context = await openFilled();
const store = await context.store();
const questions = QUESTIONS.map(([topic, options = {}]) => ({
  name: [topic, ...Object.entries(options).flat()].join(' '),
  ask: (freshness?: Freshness) => STATISTICS[topic](store, options, freshness),
})).filter(({ name }) => isWanted(name));

const rows: Record<string, unknown>[] = [];
for (const { name, ask } of questions) {
  const afresh = await milliseconds(() => ask('exact'));
  const again = await latency(Array.from({ length: Number(flags.queries) }), () => ask());
  rows.push({ question: name, 'afresh ms': afresh, 'peak MB': peakMegabytes(), 'again p95 ms': again['p95 ms'] });
}

// Counting afresh keeps no measures, as a first ordinary question does.
await measureArticles(store, {});
const intake = await context.intake();
const article = { ...generateArticles(2).next().value, id: 'bench/statistics' };
for await (const readings of readBytes(Buffer.from(JSON.stringify(article)), 'article.jsonl'))
  await intake.submit(readings, 'ingest');
for (const [index, { ask }] of questions.entries()) rows[index]['after a new article ms'] = await milliseconds(ask);
await intake.remove([article.id]);

await printRows(rows, {});
await context.close();
process.exit();
