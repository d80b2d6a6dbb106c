import type { Command } from 'commander';
import { parseOrRefuse } from '../../schemas/parse.ts';
import { action } from '../action.ts';
import type { Context } from '../context.ts';
import { printRows } from '../output.ts';
import { addQueryOptions } from '../query-options.ts';
import { addStatisticOptions, freshnessOf, type StatisticFlags } from '../statistic-options.ts';

interface Flags extends StatisticFlags {
  window?: string;
}

export function register(program: Command): void {
  addStatisticOptions(addQueryOptions(program.command('collocations')))
    .description('rank the words that stand near a word, root, phrase or wildcard')
    .argument('<query...>')
    .option('--window <words>', 'words on each side, up to 10 (default: 5)')
    .option('--left <words>', 'words before the match')
    .option('--right <words>', 'words after the match')
    .option('--unit <unit>', 'count collocates by word (the default) or by root')
    .option('--sort <measure>', 'logDice (the default), mi, tScore, logLikelihood, strength, spread or count')
    .option('--min-count <count>', 'leave out collocates seen less often (default: 3)')
    .option('--smadja', 'only collocates with a strength of at least 1 and a spread of at least 10')
    .option('--top <rows>', 'how many rows; 0 for all (default: 30)')
    .action(action(run));
}

async function run(context: Context, words: string[], flags: Flags): Promise<void> {
  const [{ collocations, collocationsSchema }, { cachedAnswer }] = await Promise.all([
    import('../../analysis/concordance/collocations.ts'),
    import('../../analysis/answer-cache.ts'),
  ]);
  const given = { left: flags.window, right: flags.window, ...flags, query: words.join(' ') };
  const options = parseOrRefuse(collocationsSchema, given, 'options');
  const store = await context.store();
  const rows = await cachedAnswer(
    store,
    ['collocations', options],
    () => collocations(store, options),
    freshnessOf(flags),
  );
  if (flags.json || flags.csv) return printRows(rows, flags);
  await printRows(
    rows.map(({ matches, windowWords, words, ...row }) => ({ ...row, histogram: row.histogram.join(' ') })),
    flags,
  );
  if (rows.length === 0) return;
  const [matches, size] = [rows[0].matches, rows[0].words].map((count) => count.toLocaleString('en'));
  process.stderr.write(`${matches} matches in ${size} words; ${options.left} words left, ${options.right} right.\n`);
}
