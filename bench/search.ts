// Search latency, for queries cut from the stored texts:
//   node dist/bench/search.js [FILE... | --data FOLDER] [--embedded] [--only PATTERN] [--queries COUNT]
import { searchSchema } from '../analysis/search/options.ts';
import { search } from '../analysis/search/search.ts';
import { withoutTurkishLetters } from '../analysis/search/spelling.ts';
import { printRows } from '../app/output.ts';
import type { DrawnSentence } from './filled-store.ts';
import { DRAWN_SENTENCES, isWanted, latency, openFilled, peakMegabytes } from './filled-store.ts';

const SCANS = 3;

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

const context = await openFilled();
const store = await context.store();
const drawn = await store.rows<DrawnSentence>(DRAWN_SENTENCES);
const ask = (query: string): Promise<unknown> => search(store, searchSchema.parse({ query }));
const last = (words: string[], count: number): string => words.slice(-count).join(' ');

const kinds: [kind: string, DrawnSentence[], (sentence: DrawnSentence) => Promise<unknown>][] = [
  ['first of the process', drawn.slice(0, 1), ({ words }) => ask(last(words, 3))],
  ['three words', drawn, ({ words }) => ask(last(words, 3))],
  ['three words, no Turkish letters', drawn, ({ words }) => ask(withoutTurkishLetters(last(words, 3)))],
  ['ten words', drawn, ({ words }) => ask(last(words, 10))],
  ['a phrase and a word', drawn, ({ words: [a, b, c] }) => ask(`"${a} ${b}" ${c}`)],
  [
    'three words, BM25 in SQL alone',
    drawn.slice(0, SCANS),
    ({ roots }) => store.rows(SCAN, { roots: roots.slice(-3) }),
  ],
];
const rows: object[] = [];
for (const [kind, sentences, work] of kinds)
  if (isWanted(kind)) rows.push({ kind, ...(await latency(sentences, work)), 'peak MB': peakMegabytes() });
await printRows(rows, {});
await context.close();
process.exit();
