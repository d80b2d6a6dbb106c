import type { Command } from 'commander';
import type { Parse } from '../../language/parse.ts';
import { UsageError } from '../../schemas/errors.ts';
import { action } from '../action.ts';
import type { Context } from '../context.ts';
import { addOutputOptions, type OutputFlags, printRows } from '../output.ts';

export function register(program: Command): void {
  addOutputOptions(program.command('analyse').alias('analyze'))
    .description('show every root and suffix reading of Turkish words, best first')
    .argument('<word...>')
    .action(action(analyse));
}

async function analyse(context: Context, typed: string[], flags: OutputFlags): Promise<void> {
  const { language, morphology: settings } = context.settings;
  if (language === 'uk')
    throw new UsageError('Only Turkish words have roots and suffixes. `derlem annotate` tags Ukrainian.');
  const [{ createMorphology }, { normalise }, { createTokeniser }] = await Promise.all([
    import('../../language/morphology.ts'),
    import('../../language/normalise.ts'),
    import('../../language/tokeniser.ts'),
  ]);
  const morphology = createMorphology('tr', settings);
  const words = createTokeniser('tr', settings)(normalise(typed.join(' '), 'tr')).forms.map(({ word }) => word);
  if (words.length === 0) throw new UsageError('Give at least one word of letters or digits.');
  const analysed = words.map((word) => ({ word, roots: morphology.roots(word), parses: morphology.analyse(word) }));
  await printRows(flags.json ? analysed : analysed.flatMap(({ word, parses }) => rowsOf(word, parses)), flags);
}

function rowsOf(word: string, parses: readonly Parse[]): object[] {
  if (parses.length === 0) return [{ word, root: word, class: 'unknown', type: '', suffixes: '' }];
  return parses.map(({ root, rootClass, suffixes, wordClass }) => ({
    word,
    root,
    class: rootClass,
    type: wordClass,
    suffixes: suffixes.map(({ name, text }) => `${text} (${name})`).join(' + '),
  }));
}
