import type { Command } from 'commander';
import { GiveUpError } from '../../schemas/errors.ts';
import { action } from '../action.ts';
import type { Context } from '../context.ts';
import type { OutputFlags } from '../output.ts';
import { addOutputOptions, printRows, write } from '../output.ts';

export function register(program: Command): void {
  addOutputOptions(program.command('verify'))
    .description('recount the current articles and name every count that differs')
    .action(action(verify));
  program
    .command('rebuild')
    .description('analyse the stored articles again under the present settings, and switch over')
    .action(action(rebuild));
  program
    .command('backup')
    .description('write the whole store into a new folder')
    .argument('<folder>')
    .action(action(backup));
  program
    .command('restore')
    .description('fill an empty store from a backup')
    .argument('<folder>')
    .action(action(restore));
}

async function verify(context: Context, flags: OutputFlags): Promise<void> {
  const verdicts = await (await import('../../pipelines/log/verify.ts')).verify(await context.store());
  await printRows(verdicts, flags);
  const wrong = verdicts.filter((verdict) => !verdict.matches).map((verdict) => verdict.table);
  if (wrong.length > 0)
    throw new GiveUpError(`Counts in ${wrong.join(', ')} differ from a recount. \`derlem rebuild\` mends them.`);
}

async function rebuild(context: Context): Promise<void> {
  const [{ rebuildStore }, { wantedRecipe }, { recipe }] = await Promise.all([
    import('../rebuild-store.ts'),
    import('../open-store.ts'),
    context.opened(),
  ]);
  const articles = await rebuildStore(context, wantedRecipe(context.settings, recipe));
  await write(`Analysed ${articles.toLocaleString('en')} articles again and switched over.\n`);
}

async function backup(context: Context, folder: string): Promise<void> {
  const { writeBackup } = await import('../../pipelines/backup.ts');
  const articles = await writeBackup(await context.store(), folder);
  await write(`Wrote ${articles.toLocaleString('en')} articles to ${folder}.\n`);
}

async function restore(context: Context, folder: string): Promise<void> {
  const [{ openBackup }, { rebuildStore }] = await Promise.all([
    import('../../pipelines/backup.ts'),
    import('../rebuild-store.ts'),
  ]);
  const { recipe, ...contents } = await openBackup(folder);
  const articles = await rebuildStore(context, recipe, contents);
  await write(`Restored ${articles.toLocaleString('en')} articles.\n`);
}
