import { type Command, Option } from 'commander';
import { parseOrRefuse } from '../../schemas/parse.ts';
import { action } from '../action.ts';
import type { Context } from '../context.ts';
import { addOutputOptions, type OutputFlags, printRows } from '../output.ts';
import { addSelectionOptions } from '../selection-options.ts';

export function register(program: Command): void {
  const command = program
    .command('duplicates')
    .description('list articles that repeat an earlier one, exactly or nearly')
    .option('--threshold <share>', 'the share of three-word runs that near copies have in common (default: 0.8)')
    .addOption(new Option('--identical', 'only exact copies').conflicts('threshold'))
    .option('--remove', 'take the listed copies out of the store and of every count; the earliest of each stays');
  addOutputOptions(addSelectionOptions(command)).action(action(duplicates));
}

async function duplicates(context: Context, flags: OutputFlags & { remove?: boolean }): Promise<void> {
  const { duplicateOptionsSchema, findDuplicates } = await import('../../analysis/duplicates.ts');
  const options = parseOrRefuse(duplicateOptionsSchema, flags, 'options');
  const copies = await findDuplicates(await context.store(), options);
  await printRows(copies, flags);
  if (!flags.remove || copies.length === 0) return;
  await (await context.intake()).remove(copies.map(({ id }) => id));
  context.log.info(`Later copies: ${context.tally}.`);
}
