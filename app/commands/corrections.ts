import type { Command } from 'commander';
import { UsageError } from '../../schemas/errors.ts';
import { action } from '../action.ts';
import type { Context } from '../context.ts';
import type { OutputFlags } from '../output.ts';
import { addOutputOptions, printRows } from '../output.ts';

/** Where the thesis draws the line (Örücü 2009, figure 4.2). */
const LONGEST_WORD = '25';

export function register(program: Command): void {
  const corrections = program
    .command('corrections')
    .description('correct stored and new articles by rules that can be taken back');
  addOutputOptions(corrections.command('list', { isDefault: true }))
    .description('show the rules in the order they apply')
    .action(action(list));
  corrections
    .command('replace')
    .description('replace a word, in any case, with one or more words')
    .argument('<word>')
    .argument('<replacement>')
    .action(
      action((context, word: string, replacement: string) =>
        add(context, [{ kind: 'replace-word', word, replacement }]),
      ),
    );
  corrections
    .command('drop-word')
    .description('take these words out of the text')
    .argument('<words...>')
    .action(
      action((context, words: string[]) =>
        add(
          context,
          words.map((word) => ({ kind: 'drop-word', word })),
        ),
      ),
    );
  corrections
    .command('drop-long-words')
    .description('take out every word longer than this')
    .argument('[characters]', 'the longest word to keep', LONGEST_WORD)
    .action(action((context, maxLength: string) => add(context, [{ kind: 'drop-long-words', maxLength }])));
  corrections
    .command('drop-phrase')
    .description('take out this run of words wherever it stands inside a sentence')
    .argument('<phrase...>')
    .action(action((context, words: string[]) => add(context, [{ kind: 'drop-phrase', phrase: words.join(' ') }])));
  corrections
    .command('drop-sentence')
    .description('take out every sentence of exactly these words, whatever its case and punctuation')
    .argument('<sentence...>')
    .action(action((context, words: string[]) => add(context, [{ kind: 'drop-sentence', sentence: words.join(' ') }])));
  corrections
    .command('import')
    .description('add many rules at once, from JSON Lines such as `list --json` writes')
    .argument('<file>')
    .action(action(importRules));
  corrections
    .command('remove')
    .description('take rules back, which restores the text they changed')
    .argument('[numbers...]', 'as `list` shows them')
    .option('--all', 'every rule')
    .action(action(remove));
}

async function list(context: Context, flags: OutputFlags): Promise<void> {
  const { recipe } = await context.opened();
  const columns = flags.json ? {} : { kind: '', word: '', replacement: '', maxLength: '', phrase: '', sentence: '' };
  await printRows(
    recipe.corrections.map((rule, i) => ({ number: i + 1, ...columns, ...rule })),
    flags,
  );
}

async function add(context: Context, rules: unknown[]): Promise<void> {
  await (await import('../corrections.ts')).addCorrections(context, rules);
}

async function importRules(context: Context, file: string): Promise<void> {
  await add(context, await (await import('../corrections.ts')).readCorrections(file));
}

async function remove(context: Context, numbers: string[], { all = false }: { all?: boolean }): Promise<void> {
  if (all === numbers.length > 0) throw new UsageError('Give either the numbers of rules, or --all.');
  await (await import('../corrections.ts')).removeCorrections(context, all ? 'all' : numbers);
}
