import type { Command } from 'commander';
import type { Evaluation } from '../../analysis/authorship/evaluate.ts';
import { parseOrRefuse } from '../../schemas/parse.ts';
import { action } from '../action.ts';
import { percent, printTable } from '../authorship-output.ts';
import type { Context } from '../context.ts';
import { addOutputOptions, type OutputFlags, printRows } from '../output.ts';
import { addSelectionOptions, repeated } from '../selection-options.ts';

interface Flags extends OutputFlags {
  confusion?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command('evaluate')
    .description("measure each authorship method's accuracy on held-back articles")
    .option('--method <name>', 'only this method (repeatable)', repeated)
    .option('--variant <name>', 'a variant of the method, or "every", which adds the tables for each author and n')
    .option('--test-share <share>', "test this share of each author's articles, the newest (default: 0.2)")
    .option('--train <number>', "train on this many of each author's oldest articles, and test the rest")
    .option('--folds <number>', 'test every article once, in this many folds')
    .option('--excerpt <words>', 'test only this many words from the middle of each article')
    .option('--min-words <number>', 'leave out authors with fewer words (default: 300)')
    .option('--confusion', 'print the confusion matrices');
  addOutputOptions(addSelectionOptions(command)).action(action(run));
}

async function run(context: Context, flags: Flags): Promise<void> {
  const { evaluate, evaluateSchema } = await import('../../analysis/authorship/evaluate.ts');
  const options = parseOrRefuse(evaluateSchema, flags, 'options');
  if (process.stderr.isTTY) process.stderr.write('Training and testing…\n');
  const evaluation = await evaluate(await context.store(), options);
  const { authors, results, ngramTables } = evaluation;
  if (flags.json) {
    const rows = results.map((result) => {
      const table = ngramTables.find(({ method, unit }) => method === result.method && result.variant === `${unit}-1`);
      return { ...result, authors, byAuthorAndN: table?.rows };
    });
    return printRows(rows, flags);
  }

  const share = (value: number | undefined): string | number | null =>
    value === undefined ? null : flags.csv ? value : percent(value);
  const rows = results.map(
    ({ method, variant, texts, accuracy, low, high, macroF1, named, confidence, inCandidateSet }) => ({
      method,
      variant,
      texts,
      accuracy: share(accuracy),
      low: share(low),
      high: share(high),
      macroF1,
      named: share(named),
      confidence: share(confidence),
      inCandidateSet: share(inCandidateSet),
    }),
  );
  await printRows(rows, flags);
  if (flags.csv) return;
  await printNgramTables(evaluation);
  if (flags.confusion) await printConfusion(evaluation);
}

async function printNgramTables({ ngramTables }: Evaluation): Promise<void> {
  for (const { method, unit, rows } of ngramTables) {
    await printTable({
      title: `${method}, on ${unit}`,
      columns: ['author', ...rows[0].byLength.map((_, at) => `${at + 1}-gram`), 'at least one', 'all'],
      rows: rows.map(({ author, byLength, atLeastOne, all }) => [
        author,
        ...[...byLength, atLeastOne, all].map(percent),
      ]),
    });
  }
}

async function printConfusion({ authors, results }: Evaluation): Promise<void> {
  for (const { method, variant, confusion } of results) {
    await printTable({
      title: `${method}, ${variant}: true authors in rows, first candidates in columns`,
      columns: ['author', ...authors.map((_, at) => `${at + 1}`), 'none'],
      rows: confusion.map((row, at) => [`${at + 1} ${authors[at]}`, ...row]),
    });
  }
}
