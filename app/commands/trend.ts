import type { Command } from 'commander';
import { Option } from 'commander';
import { UsageError } from '../../schemas/errors.ts';
import { parseOrRefuse } from '../../schemas/parse.ts';
import { action } from '../action.ts';
import type { Context } from '../context.ts';
import type { OutputFlags } from '../output.ts';
import { addOutputOptions, printRows } from '../output.ts';
import { addQueryOptions } from '../query-options.ts';

interface Flags extends OutputFlags {
  rising?: boolean;
}

export function register(program: Command): void {
  const ofRising = (flags: string, description: string): Option =>
    new Option(flags, `with --rising: ${description}`).implies({ rising: true });
  addOutputOptions(addQueryOptions(program.command('trend')))
    .description('follow phrases through time for each million words, or find the words rising now')
    .argument('[queries...]', 'each is a series of its own, so quote a phrase')
    .option('--by <period>', 'day, week, month (the default) or year')
    .addOption(new Option('--rising', 'the words used more in the last days than before').conflicts(['by', 'root']))
    .addOption(ofRising('--days <count>', 'the last days, up to the newest article (default: 7)'))
    .addOption(ofRising('--baseline-days <count>', 'the days before them to compare with (default: 90)'))
    .addOption(ofRising('--unit <unit>', 'count by word (the default) or by root'))
    .addOption(ofRising('--min-articles <count>', 'leave out words in fewer recent articles (default: 2)'))
    .addOption(ofRising('--top <rows>', 'how many rows; 0 for all (default: 30)'))
    .action(action(run));
}

function run(context: Context, queries: string[], flags: Flags): Promise<void> {
  if (Boolean(flags.rising) === queries.length > 0)
    throw new UsageError('Give either phrases to follow, or --rising and its options.');
  return flags.rising ? rising(context, flags) : follow(context, queries, flags);
}

async function follow(context: Context, query: string[], flags: Flags): Promise<void> {
  const { trend, trendSchema } = await import('../../analysis/concordance/trend.ts');
  const options = parseOrRefuse(trendSchema, { ...flags, query }, 'options');
  const points = await trend(await context.store(), options);
  if (points.length > 0) await printRows(points, flags);
  else process.stderr.write('No article in this selection has a date.\n');
}

async function rising(context: Context, flags: Flags): Promise<void> {
  const { risingSchema, risingWords } = await import('../../analysis/concordance/rising.ts');
  const options = parseOrRefuse(risingSchema, flags, 'options');
  const rows = await risingWords(await context.store(), options);
  if (rows.length === 0) {
    process.stderr.write(
      'No word is rising. It takes dated articles in both periods: see --days and --baseline-days.\n',
    );
    return;
  }
  if (flags.json || flags.csv) return printRows(rows, flags);
  await printRows(
    rows.map(({ since, until, baselineSince, words, baselineWords, ...row }) => row),
    flags,
  );
  const [{ since, until, baselineSince, words, baselineWords }] = rows;
  const [size, baselineSize] = [words, baselineWords].map((count) => count.toLocaleString('en'));
  process.stderr.write(`${size} words from ${since} to ${until}, against ${baselineSize} from ${baselineSince} on.\n`);
}
