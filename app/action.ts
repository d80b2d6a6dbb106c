import type { Command } from 'commander';
import { createLog, printable, withoutSecrets } from '../infra/log.ts';
import { isDiskFull, messageOf, UsageError } from '../schemas/errors.ts';
import { Context } from './context.ts';

const SERVICES = ['run', 'worker'];

/**
 * Makes a commander action of a function that takes a Context first, then the command's arguments and flags.
 * It loads the settings, closes what was opened, and turns the outcome into the exit status.
 */
export function action<Arguments extends unknown[]>(
  run: (context: Context, ...args: Arguments) => Promise<void>,
): (this: Command, ...args: Arguments) => Promise<void> {
  return async function (...args) {
    let secrets: string[] = [];
    try {
      const { loadSettings, secretsOf } = await import('./settings.ts');
      const settings = await loadSettings(this.optsWithGlobals());
      secrets = secretsOf(settings);
      const format = settings.logFormat ?? (SERVICES.includes(this.name()) && !process.stderr.isTTY ? 'json' : 'text');
      const context = new Context(settings, createLog({ level: settings.logLevel, format, secrets }));
      await run(context, ...args).finally(() => context.close());
      if (context.tally.counts.rejected) process.exitCode ??= 3;
    } catch (error) {
      const lines = withoutSecrets(explained(error), secrets).split('\n').map(printable);
      process.stderr.write(`${fullName(this)}: ${lines.join('\n')}\n`, () =>
        process.exit(error instanceof UsageError ? 2 : 1),
      );
    }
  };
}

/** An error as the user is told of it. */
export function explained(error: unknown): string {
  const message = messageOf(error).trim();
  if (!isDiskFull(error)) return message;
  return `The disk is full. What was stored is kept: free some space and repeat the command. (${message})`;
}

function fullName(command: Command): string {
  return command.parent ? `${fullName(command.parent)} ${command.name()}` : command.name();
}
