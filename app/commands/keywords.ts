import type { Command } from 'commander';
import type { Keyword } from '../../analysis/concordance/keywords.ts';
import { UsageError } from '../../schemas/errors.ts';
import { parseOrRefuse } from '../../schemas/parse.ts';
import { action } from '../action.ts';
import { addComparisonOptions } from '../comparison-options.ts';
import type { Context } from '../context.ts';
import { printRows } from '../output.ts';
import { addStatisticOptions, freshnessOf, type StatisticFlags } from '../statistic-options.ts';

interface Flags extends StatisticFlags {
  againstList?: string;
  listSize?: string;
}

export function register(program: Command): void {
  addStatisticOptions(addComparisonOptions(program.command('keywords')))
    .description('rank the words that one part of the corpus uses more than another, or than a frequency list')
    .option('--against-list <file>', 'compare with a list of words and their counts')
    .option('--list-size <words>', "the size of the list's corpus (default: the sum of its counts)")
    .option('--unit <unit>', 'count by word (the default) or by root')
    .option('--sort <measure>', 'logLikelihood (the default), weirdness or simpleMaths')
    .option('--smoothing <number>', 'the constant of simple maths: 1 favours rare words, 1000 common ones (default: 1)')
    .option('--min-count <count>', 'leave out words that the part uses less often (default: 3)')
    .option('--top <rows>', 'how many rows; 0 for all (default: 30)')
    .action(action(run));
}

async function run(context: Context, flags: Flags): Promise<void> {
  const rows = await find(context, flags);
  if (flags.json || flags.csv) return printRows(rows, flags);
  await printRows(
    rows.map(({ words, referenceWords, ...row }) => ({ ...row, weirdness: row.weirdness ?? '∞' })),
    flags,
  );
  if (rows.length === 0) return;
  const [size, referenceSize] = [rows[0].words, rows[0].referenceWords].map((count) => count.toLocaleString('en'));
  process.stderr.write(`${size} words against ${referenceSize}.\n`);
}

async function find(context: Context, flags: Flags): Promise<Keyword[]> {
  const [{ keywords, keywordsAgainstList, keywordsSchema }, { cachedAnswer }] = await Promise.all([
    import('../../analysis/concordance/keywords.ts'),
    import('../../analysis/answer-cache.ts'),
  ]);
  const options = parseOrRefuse(keywordsSchema, flags, 'options');
  const { store, recipe } = await context.opened();
  if (flags.againstList !== undefined) {
    const { readFrequencyList } = await import('../frequency-list.ts');
    return keywordsAgainstList(
      store,
      options,
      await readFrequencyList(flags.againstList, recipe.language, flags.listSize),
    );
  }
  if (flags.listSize !== undefined) throw new UsageError('--list-size needs --against-list.');
  return cachedAnswer(store, ['keywords', options], () => keywords(store, options), freshnessOf(flags));
}
