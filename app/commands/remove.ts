import type { Command } from 'commander';
import { UsageError } from '../../schemas/errors.ts';
import { action } from '../action.ts';
import type { Context } from '../context.ts';
import type { OutputFlags } from '../output.ts';
import { repeated } from '../selection-options.ts';
import { reportTally } from '../tally.ts';

interface RemoveFlags extends OutputFlags {
  author?: string[];
  source?: string[];
}

export function register(program: Command): void {
  program
    .command('remove')
    .description('take articles out of the store and of every count')
    .argument('[id...]', 'the articles, by id or by address')
    .option('--author <name>', "all of this author's articles (repeatable)", repeated)
    .option('--source <name>', "all of this source's articles (repeatable); with --author, those of both", repeated)
    .option('--json', 'write the totals as JSON')
    .action(action(remove));
}

async function remove(context: Context, named: string[], { author, source, ...flags }: RemoveFlags): Promise<void> {
  const selecting = author !== undefined || source !== undefined;
  if (selecting === named.length > 0)
    throw new UsageError('Name the articles either by id, or with --author and --source.');
  const { idsOfAddresses, selectedIds } = await import('../../analysis/identities.ts');
  const ids = selecting
    ? await selectedIds(await context.store(), { author, source })
    : await idsOfAddresses(() => context.store(), named);
  await (await context.intake()).remove(ids);
  if (!context.settings.kafka.brokers)
    await (await import('../../pipelines/log/upkeep.ts')).purge(await context.store());
  await reportTally(context.tally, flags);
}
