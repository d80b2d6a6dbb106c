import type { Command } from 'commander';
import { addSelectionOptions } from './selection-options.ts';

const SYNTAX = `
A query is words in any case, matched within a sentence. Quote it, so that the shell leaves it alone:
  "ne yazık ki"    a phrase                "kitap*"        * stands for any letters
  "ne * ki"        or for any one word     "karar [ver]"   every form of a root
  "dedi|söyledi"   either word`;

/** The flags and the help of a command that looks for a query in a part of the corpus. */
export function addQueryOptions(command: Command): Command {
  return addSelectionOptions(command)
    .option('--root', 'take every word of the query as a root')
    .addHelpText('after', SYNTAX);
}
