import type { Command } from 'commander';
import { Option } from 'commander';
import { parseOrRefuse } from '../../schemas/parse.ts';
import { action } from '../action.ts';
import type { Context } from '../context.ts';
import { printRows, write } from '../output.ts';
import { addSelectionOptions } from '../selection-options.ts';
import type { StatisticFlags } from '../statistic-options.ts';
import { addNgramKindOptions, addStatisticOptions, askStatistic } from '../statistic-options.ts';

export function register(program: Command): void {
  const command = addNgramKindOptions(program.command('ngrams'))
    .description('list the most or least frequent n-grams of words, roots or letters')
    .option('--top <count>', 'how many to list (default: 30)')
    .addOption(new Option('--all', 'list them all, tab-separated unless --json or --csv').conflicts('top'))
    .option('--least', 'start from the least frequent')
    .option('--min-count <count>', 'leave out those that are rarer than this');
  addStatisticOptions(addSelectionOptions(command)).action(action(ngrams));
}

async function ngrams(context: Context, flags: StatisticFlags & { all?: boolean }): Promise<void> {
  if (!flags.all) return printRows(await askStatistic(context, 'ngrams', flags), flags);
  const { ngramOptions, streamNgrams } = await import('../../analysis/statistics/ngrams.ts');
  const options = parseOrRefuse(ngramOptions, flags, 'options');
  const format = flags.json ? 'JSONEachRow' : flags.csv ? 'CSVWithNames' : 'TabSeparatedRawWithNames';
  for await (const chunk of streamNgrams(await context.store(), options, format)) await write(chunk);
}
