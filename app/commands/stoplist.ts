import type { Command } from 'commander';
import { action } from '../action.ts';
import type { Context } from '../context.ts';
import { addOutputOptions, type OutputFlags, printRows, write } from '../output.ts';

interface ListFlags extends OutputFlags {
  words?: boolean;
}

const WORDS_OPTION = ['--words', 'the list of surface forms, not that of roots'] as const;
const stopLists = () => import('../../analysis/search/stop-report.ts');

export function register(program: Command): void {
  const stoplist = program.command('stoplist').description('show and edit the words that search leaves out');
  addOutputOptions(stoplist.command('show', { isDefault: true }))
    .description('list the stopped terms, with their counts and why each is there')
    .option(...WORDS_OPTION)
    .action(action(show));
  addOutputOptions(stoplist.command('sizes'))
    .description('count the index terms and the stopped ones under each stemming')
    .action(action(sizes));
  stoplist
    .command('add <word...>')
    .description('leave these out of searches')
    .option(...WORDS_OPTION)
    .action(action((context: Context, words: string[], flags: ListFlags) => edit(context, words, flags, true)));
  stoplist
    .command('remove <word...>')
    .description('search for these, however common they are')
    .option(...WORDS_OPTION)
    .action(action((context: Context, words: string[], flags: ListFlags) => edit(context, words, flags, false)));
  stoplist.command('reset').description('forget every edit').action(action(reset));
}

async function show(context: Context, flags: ListFlags): Promise<void> {
  const list = flags.words ? 'words' : 'roots';
  await printRows(await (await stopLists()).stopList(await context.store(), { list }), flags);
}

async function sizes(context: Context, flags: OutputFlags): Promise<void> {
  await printRows(await (await stopLists()).indexSizes(await context.store()), flags);
}

async function edit(context: Context, words: string[], flags: ListFlags, stopped: boolean): Promise<void> {
  const list = flags.words ? 'words' : 'roots';
  const terms = await (await stopLists()).editStopList(await context.store(), list, words, stopped);
  await write(`${stopped ? 'On' : 'Off'} the list of ${list}: ${terms.join(', ')}.\n`);
}

async function reset(context: Context): Promise<void> {
  await (await stopLists()).resetStopLists(await context.store());
  await write('The stop lists follow the corpus again.\n');
}
