// Times phrase counts and views over HTTP, under a reader's default limits, and commands as whole processes:
//   node dist/bench/interfaces.js [FILE... | --data FOLDER] [--only PATTERN] [--queries COUNT]
// The pattern is tried on "phrases", "view NAME" and "command ARGUMENTS".
import { printRows } from '../app/output.ts';
import { literal } from '../infra/clickhouse/quoting.ts';
import { messageOf } from '../schemas/errors.ts';
import type { DrawnSentence } from './filled-store.ts';
import { DRAWN_SENTENCES, filledFolder, isWanted, latency, milliseconds, quietService } from './filled-store.ts';
import { DERLEM, timeProcess } from './measure.ts';

const COUNT = ['sql', 'SELECT count() FROM articles'];

const data = await filledFolder();
const commandRows: object[] = [];

/** The second time may use a kept answer. */
async function runTwice(args: string[], command = args.join(' ')): Promise<void> {
  if (!isWanted(`command ${command}`)) return;
  const run = (): Promise<number> => milliseconds(() => timeProcess([DERLEM, '--data', data, ...args]));
  commandRows.push({ command, 'first ms': await run(), 'again ms': await run() });
}

await runTwice(['--help']);
await runTwice(COUNT, 'sql, with no service');
const service = await quietService(data);
const drawn = await service.ask<DrawnSentence>(DRAWN_SENTENCES);
const [{ word, author, person }] = await service.ask<Record<string, string>>(`SELECT
  (SELECT word FROM vocabulary WHERE lengthUTF8(word) > 5 ORDER BY count DESC, word LIMIT 1 OFFSET 100) AS word,
  (SELECT argMax(author, (author != '', words)) FROM author_totals) AS author,
  (SELECT topK(1)(person)[1] FROM person_mentions) AS person`);

if (isWanted('phrases')) {
  const rows: object[] = [];
  for (const length of [1, 2, 3, 6]) {
    const count = ({ words }: DrawnSentence): Promise<unknown> =>
      service.ask(`SELECT * FROM phrase_counts(phrase = ${literal(words.slice(4, 4 + length).join(' '))})`);
    rows.push({ 'words in the phrase': length, ...(await latency(drawn, count)) });
  }
  await printRows(rows, {});
}

/** What follows the name of a view that takes a parameter, or that is too long to be read whole. */
const NARROWED: Record<string, string> = {
  phrase_counts: `(phrase = ${literal(word)})`,
  author_keywords: `(author = ${literal(author)})`,
  daily_word_counts: ` WHERE word = ${literal(word)}`,
  word_ngrams: ` WHERE n = 1 AND ngram = ${literal(word)}`,
  ...Object.fromEntries(
    ['mentions', 'quotations', 'person_counts', 'person_pairs'].map((name) => [
      name,
      ` WHERE person = ${literal(person)}`,
    ]),
  ),
};
const views = await service.ask<{ name: string; takesWords: number }>(
  `SELECT name, notEmpty(parameterized_view_parameters) AS takesWords FROM system.tables
   WHERE database = currentDatabase() AND engine = 'View' ORDER BY name`,
);
const viewRows: object[] = [];
for (const { name, takesWords } of views.filter((view) => isWanted(`view ${view.name}`))) {
  const view = name + (NARROWED[name] ?? (takesWords ? `(words = [${literal(word)}])` : ''));
  const took = await milliseconds(() => service.ask(`SELECT * FROM ${view} LIMIT 20`)).catch(
    (error) => /\(([A-Z_]+)\)/.exec(messageOf(error))?.[1] ?? 'failed',
  );
  viewRows.push({ view, 'ms for 20 rows': took });
}
if (viewRows.length > 0) await printRows(viewRows, {});

const commands = [
  COUNT,
  ['status'],
  ['stats', 'summary'],
  ['ngrams', '-n', '3'],
  ...['kwic', 'collocations', 'trend', 'search'].map((name) => [name, word]),
  ['trend', '--rising'],
  ['keywords', '--author', author],
  ['boilerplate'],
  ['stoplist'],
  ...['top', 'together', 'said'].map((name) => ['people', name]),
  ...['trend', 'together', 'mentions'].map((name) => ['people', name, person]),
  ['people', 'verbs', '--author', author],
  ['duplicates'],
];
for (const args of commands) await runTwice(args);
if (commandRows.length > 0) await printRows(commandRows, {});
process.exit();
