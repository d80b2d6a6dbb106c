import type { Command } from 'commander';
import { addSelectionOptions, repeated } from './selection-options.ts';

/** The flags of a `Comparison`. */
export function addComparisonOptions(command: Command): Command {
  return addSelectionOptions(command)
    .option('--against-author <name>', 'compare with this author, not the rest of the corpus (repeatable)', repeated)
    .option('--against-source <name>', 'compare with this source (repeatable)', repeated)
    .option('--against-since <date>', 'compare with articles from this day, month or year on')
    .option('--against-until <date>', 'compare with articles up to this day, month or year');
}
