import type { Command } from 'commander';

/** Gathers a flag that may be given several times. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** The flags of a `Selection`: pass the parsed flags through a schema that extends `selectionSchema`. */
export function addSelectionOptions(command: Command): Command {
  return addPeriodOptions(
    command
      .option('--author <name>', 'only this author, in any case (repeatable)', repeated)
      .option('--source <name>', 'only this source (repeatable)', repeated),
  );
}

export function addPeriodOptions(command: Command): Command {
  return command
    .option('--since <date>', 'only articles published on or after this day, month or year')
    .option('--until <date>', 'only articles published on or before this day, month or year');
}
