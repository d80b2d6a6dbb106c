// Latency of trends, concordances and collocations, none of them cached:
//   node dist/bench/concordance.js [FILE... | --data FOLDER] [--embedded] [--only PATTERN] [--queries COUNT]
import { collocations, collocationsSchema } from '../analysis/concordance/collocations.ts';
import { concordance, concordanceSchema } from '../analysis/concordance/kwic.ts';
import { trend, trendSchema } from '../analysis/concordance/trend.ts';
import { printRows } from '../app/output.ts';
import type { DrawnSentence } from './filled-store.ts';
import { DRAWN_SENTENCES, isWanted, latency, openFilled, peakMegabytes } from './filled-store.ts';

const context = await openFilled();
const store = await context.store();
const drawn = await store.rows<DrawnSentence>(DRAWN_SENTENCES);
const commonest = await store.rows<{ word: string }>('SELECT word FROM vocabulary ORDER BY count DESC LIMIT 1');

const kinds: Record<string, string[]> = {
  words: drawn.map(({ words }) => words[4]),
  phrases: drawn.map(({ words }, i) => words.slice(4, 6 + (i % 2)).join(' ')),
  roots: drawn.map(({ roots }) => `[${roots[4]}]`),
  prefixes: drawn.map(({ words }) => `${[...words[4]].slice(0, 5).join('')}*`),
  'the commonest word': commonest.map(({ word }) => word),
};
const questions: Record<string, (query: string) => Promise<unknown>> = {
  trend: (query) => trend(store, trendSchema.parse({ query })),
  page: (query) => concordance(store, concordanceSchema.parse({ query })),
  'sorted page': (query) => concordance(store, concordanceSchema.parse({ query, sort: 'left' })),
  collocations: (query) => collocations(store, collocationsSchema.parse({ query })),
};

const rows: object[] = [];
for (const [question, ask] of Object.entries(questions)) {
  for (const [kind, queries] of Object.entries(kinds)) {
    if (isWanted(`${question} ${kind}`))
      rows.push({ question, for: kind, ...(await latency(queries, ask)), 'peak MB': peakMegabytes() });
  }
}
await printRows(rows, {});
await context.close();
process.exit();
