import { styleText } from 'node:util';
import type { Command } from 'commander';
import { Option } from 'commander';
import type { ConcordanceLine } from '../../analysis/concordance/lines.ts';
import { printable } from '../../infra/log.ts';
import { parseOrRefuse } from '../../schemas/parse.ts';
import { action } from '../action.ts';
import type { Context } from '../context.ts';
import type { OutputFlags } from '../output.ts';
import { addOutputOptions, printRows, write } from '../output.ts';
import { addQueryOptions } from '../query-options.ts';

export function register(program: Command): void {
  addOutputOptions(addQueryOptions(program.command('kwic')))
    .description('show a word, root, phrase or wildcard in its context')
    .argument('<query...>')
    .option('--sort <order>', 'date (newest first, the default), left, right or match')
    .option('--sample <matches>', 'only this many matches, drawn at random')
    .option('--seed <number>', 'draw another sample')
    .option('--width <characters>', 'context on each side (default: 50)')
    .option('--lines <count>', 'lines on a page (default: 30)')
    .option('--page <number>', 'which page (default: 1)')
    .addOption(new Option('--all', 'every page').conflicts(['page', 'lines']))
    .action(action(kwic));
}

async function kwic(context: Context, words: string[], flags: OutputFlags & { all?: boolean }): Promise<void> {
  const { concordance, concordanceSchema, wholeConcordance } = await import('../../analysis/concordance/kwic.ts');
  const options = parseOrRefuse(concordanceSchema, { ...flags, query: words.join(' ') }, 'options');
  const store = await context.store();
  const print = async (pages: AsyncIterable<ConcordanceLine[]> | ConcordanceLine[]): Promise<void> => {
    if (flags.json || flags.csv) return printRows(pages, flags);
    for await (const lines of Array.isArray(pages) ? [pages] : pages) await write(aligned(lines, options.width));
  };
  if (flags.all) return print(wholeConcordance(store, options));

  const { total, pages, lines } = await concordance(store, options);
  await print(lines);
  const sampled = options.sample && options.sample < total ? `, ${options.sample} sampled` : '';
  const place = pages > 1 || options.page > 1 ? `; page ${options.page} of ${pages} (--page, --all)` : '';
  process.stderr.write(`${total.toLocaleString('en')} ${total === 1 ? 'match' : 'matches'}${sampled}${place}.\n`);
}

/** The matches start in one column, and are bold on a terminal. */
function aligned(lines: ConcordanceLine[], width: number): string {
  const widest = lines.reduce((most, { match }) => Math.max(most, match.length), 0);
  const stress = (text: string): string => (process.stdout.isTTY ? styleText('bold', text) : text);
  return lines
    .map(({ left, match, right, day, author, source, articleId }) => {
      const origin = [day, author || source, articleId].filter(Boolean).join('  ');
      return `${left.padStart(width)}${stress(match)}${right.padEnd(widest + width - match.length)}  ${printable(origin)}\n`;
    })
    .join('');
}
