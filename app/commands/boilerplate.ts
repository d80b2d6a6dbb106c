import type { Command } from 'commander';
import { parseOrRefuse } from '../../schemas/parse.ts';
import { action } from '../action.ts';
import type { Context } from '../context.ts';
import { printRows } from '../output.ts';
import { addSelectionOptions } from '../selection-options.ts';
import { addStatisticOptions, freshnessOf, type StatisticFlags } from '../statistic-options.ts';

interface Flags extends StatisticFlags {
  apply?: true | string[];
}

export function register(program: Command): void {
  addStatisticOptions(addSelectionOptions(program.command('boilerplate')))
    .description('find adverts and other sentences that an author or a source repeats, and drop them')
    .option('--min-words <count>', 'leave out shorter sentences (default: 5)')
    .option('--min-articles <count>', 'in at least this many articles of one author or source (default: 10)')
    .option('--min-percent <percent>', "and in at least this part of that author's or source's articles (default: 2)")
    .option('--apply [numbers...]', 'make rules that drop these sentences, or all that are listed, from every article')
    .action(action(run));
}

async function run(context: Context, flags: Flags): Promise<void> {
  const [{ boilerplate, boilerplateSchema }, { cachedAnswer }] = await Promise.all([
    import('../../analysis/boilerplate.ts'),
    import('../../analysis/answer-cache.ts'),
  ]);
  const options = parseOrRefuse(boilerplateSchema, flags, 'options');
  const store = await context.store();
  const freshness = freshnessOf(flags);
  const repeated = await cachedAnswer(
    store,
    ['boilerplate', options],
    () => boilerplate(store, options, freshness),
    freshness,
  );
  const found = repeated.map((row, i) => ({ number: i + 1, ...row }));
  const print = (rows: typeof found): Promise<void> =>
    printRows(
      flags.json || flags.csv
        ? rows
        : rows.map(({ number, articles, words, percent, author, source, text }) => ({
            number,
            articles,
            words,
            percent,
            of: author || source,
            text,
          })),
      flags,
    );
  if (!flags.apply || found.length === 0) {
    await print(found);
    if (found.length > 0) process.stderr.write('--apply drops them all, and --apply 1 3 only those.\n');
    return;
  }
  const { addCorrections, pickNumbered } = await import('../corrections.ts');
  const chosen = flags.apply === true ? found : pickNumbered(found, flags.apply, 'sentence');
  await print(chosen);
  // Without its opening, a sentence may be one that another rule drops.
  const phrases = chosen
    .filter((row) => row.opening)
    .map(({ sentence }) => ({ kind: 'drop-phrase', phrase: sentence }));
  const sentences = chosen.filter((row) => !row.opening).map(({ sentence }) => ({ kind: 'drop-sentence', sentence }));
  await addCorrections(context, [...phrases, ...sentences]);
}
