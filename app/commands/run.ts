import type { Command } from 'commander';
import { Argument } from 'commander';
import type { Stage } from '../../schemas/messages.ts';
import { STAGES } from '../../schemas/messages.ts';
import { action } from '../action.ts';
import type { Context } from '../context.ts';

export function register(program: Command): void {
  const listening = (name: string, port: string): Command =>
    program
      .command(name)
      .option('--port <number>', `the port to listen on (default: ${port})`)
      .option('--host <address>', 'the address to bind (default: 127.0.0.1); any other needs a password');

  listening('run', '8123')
    .description('the service: scheduled crawls, the stages, profile builds, the dashboard and SQL over HTTP')
    .option('--no-workers', 'with Kafka, leave the stages to `derlem worker` processes')
    .action(action(run));
  listening('demo', '8123')
    .description('run the service on a small bundled newspaper, in a temporary folder unless --data names one')
    .action(action(demo));
  listening('worker', 'any free one')
    .description('run one stage as a Kafka consumer')
    .addArgument(new Argument('<stage>').choices(STAGES))
    .action(action(worker));
}

async function run(context: Context, { workers }: { workers: boolean }): Promise<void> {
  await (await import('../service/service.ts')).runService(context, { workers });
}

async function demo(context: Context, _flags: object, command: Command): Promise<void> {
  await (await import('../demo/demo.ts')).runDemo(context, command.optsWithGlobals().data !== undefined);
}

async function worker(context: Context, stage: Stage, { port }: { port?: string }): Promise<void> {
  // Workers share a settings file, so its port is the service's alone.
  await (await import('../service/worker.ts')).runWorker(
    context,
    stage,
    port === undefined ? 0 : context.settings.service.port,
  );
}
