import type { Command } from 'commander';
import type { RankingOptions } from '../../analysis/search/options.ts';
import type { Hit, NamedQuery } from '../../analysis/search/search.ts';
import { printable } from '../../infra/log.ts';
import { UsageError } from '../../schemas/errors.ts';
import { parseOrRefuse } from '../../schemas/parse.ts';
import type { Span } from '../../schemas/span.ts';
import { action } from '../action.ts';
import type { Context } from '../context.ts';
import { addOutputOptions, type OutputFlags, printRows, write } from '../output.ts';
import { addSelectionOptions } from '../selection-options.ts';

interface SearchFlags extends OutputFlags {
  queries?: string;
  qrels?: string;
  compare?: boolean;
  weighting?: string;
  stemming?: string;
  offset?: string;
}

export function register(program: Command): void {
  const command = program
    .command('search')
    .description('rank the articles for a query, or measure the ranking on judged queries')
    .argument('[query...]', 'words in any form; a phrase in double quotes is required')
    .option('--top <count>', 'hits for each query (default: 10)')
    .option('--offset <count>', 'hits to pass over, for the next page')
    .option('--weighting <name>', 'bm25 (default), txc.txx, tfc.nfx, tfc.tfx, tfc.bfx, nfc.nfx, nfc.tfx or nfc.bfx')
    .option('--stemming <roots>', 'best (default), all, longest, shortest or none')
    .option('--as-typed', 'put no Turkish letters back into the query')
    .option('--queries <file>', 'rank for each query of a file: {id, text} lines, a table, or one query a line')
    .option('--qrels <file>', 'report precision, recall and MRR against these judgements (TREC or BEIR)')
    .option('--compare', 'with --qrels, measure every weighting and stemming that is not named');
  addOutputOptions(addSelectionOptions(command)).action(action(run));
}

async function run(context: Context, words: string[], flags: SearchFlags): Promise<void> {
  const { queries, qrels } = flags;
  if (words.length > 0 === (queries !== undefined)) throw new UsageError('Give either a query or --queries FILE.');
  if (qrels !== undefined && queries === undefined) throw new UsageError('--qrels needs --queries FILE.');
  if (flags.compare && qrels === undefined) throw new UsageError('--compare needs --qrels FILE.');
  if (queries === undefined) return searchOnce(context, words.join(' '), flags);
  if (flags.offset !== undefined) throw new UsageError('--offset pages one query; with --queries, raise --top.');

  const options = parseOrRefuse((await import('../../analysis/search/options.ts')).rankingSchema, flags, 'options');
  const list = await (await import('../judged-queries.ts')).readQueryFile(queries, context.tally);
  if (qrels !== undefined) return evaluate(context, list, qrels, options, flags);
  const results = await (await import('../../analysis/search/search.ts')).searchMany(
    await context.store(),
    list,
    options,
  );
  const rows = results.flatMap(({ id, hits }) => hits.map((hit, index) => ({ query: id, rank: index + 1, ...hit })));
  await printRows(flags.json ? results : rows, flags);
}

async function searchOnce(context: Context, query: string, flags: SearchFlags): Promise<void> {
  const { searchSchema } = await import('../../analysis/search/options.ts');
  const options = parseOrRefuse(searchSchema, { ...flags, query }, 'options');
  const [{ search }, store] = await Promise.all([import('../../analysis/search/search.ts'), context.store()]);
  const result = await search(store, options);
  if (flags.json) return printRows([{ id: query, ...result }], flags);
  if (result.readAs) process.stderr.write(`Searching for: ${result.readAs} (--as-typed keeps your spelling)\n`);
  const ranked = result.hits.map((hit, index) => ({ rank: options.offset + index + 1, ...hit }));
  if (flags.csv)
    return printRows(
      ranked.map(({ matches, titleMatches, ...row }) => row),
      flags,
    );
  await write(ranked.map(describeHit).join(''));
  process.stderr.write(
    `${result.total.toLocaleString('en')} ${result.total === 1 ? 'article matches' : 'articles match'}.\n`,
  );
}

function describeHit(hit: Hit & { rank: number }): string {
  const about = [hit.author, hit.source, hit.day, hit.url || (hit.title && hit.id), `score ${hit.score.toFixed(2)}`];
  const lines = [
    hit.title ? marked(hit.title, hit.titleMatches) : printable(hit.id),
    printable(about.filter(Boolean).join(' · ')),
    marked(hit.snippet, hit.matches),
  ];
  return `${String(hit.rank).padStart(3)}. ${lines.join('\n     ')}\n\n`;
}

/** Bold on a terminal, and in brackets elsewhere. */
function marked(text: string, matches: Span[]): string {
  const [open, close] = process.stdout.isTTY && process.stdout.hasColors() ? ['\x1b[1m', '\x1b[22m'] : ['[', ']'];
  const pieces = matches.map(
    ({ start, end }, index) =>
      printable(text.slice(matches[index - 1]?.end ?? 0, start)) + open + printable(text.slice(start, end)) + close,
  );
  return pieces.join('') + printable(text.slice(matches.at(-1)?.end ?? 0));
}

async function evaluate(
  context: Context,
  queries: NamedQuery[],
  qrels: string,
  options: RankingOptions,
  flags: SearchFlags,
): Promise<void> {
  const [{ absentArticles, evaluateSearch }, { STEMMINGS, WEIGHTINGS }, { readJudgementFile }] = await Promise.all([
    import('../../analysis/search/evaluate.ts'),
    import('../../analysis/search/options.ts'),
    import('../judged-queries.ts'),
  ]);
  const judgements = await readJudgementFile(qrels, context.tally);
  const store = await context.store();
  const absent = await absentArticles(store, judgements);
  if (absent.length > 0)
    context.log.warn(
      `The store lacks ${absent.length} of the relevant articles, such as "${absent[0]}"; they count as not found.`,
    );
  const rows = [];
  for (const stemming of flags.compare && !flags.stemming ? STEMMINGS : [options.stemming]) {
    for (const weighting of flags.compare && !flags.weighting ? WEIGHTINGS : [options.weighting])
      rows.push(await evaluateSearch(store, queries, judgements, { ...options, weighting, stemming }));
  }
  await printRows(rows, flags);
}
