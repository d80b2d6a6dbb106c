import type { Command } from 'commander';
import type { Reading } from '../../schemas/article.ts';
import { action } from '../action.ts';
import type { Context } from '../context.ts';
import type { OutputFlags } from '../output.ts';
import { addOutputOptions, printRows, write } from '../output.ts';
import type { ReadFlags } from '../read-options.ts';
import { addReadOptions, readOptionsOf } from '../read-options.ts';
import { reportTally } from '../tally.ts';

export function register(program: Command): void {
  const letters = program.command('dead-letters').description('records that were rejected, and why');
  addOutputOptions(letters.command('list', { isDefault: true }))
    .description('list them, newest first')
    .action(action(list));
  letters.command('show').description("write a record's original bytes").argument('<id>').action(action(show));
  addReadOptions(letters.command('replay'))
    .description('read them again, all or those named; any that fail again stay')
    .argument('[id...]')
    .option('--json', 'write the totals as JSON')
    .action(action(replay));
  letters.command('drop').description('delete them for good').argument('<id...>').action(action(drop));
}

function deadLetters(): Promise<typeof import('../../pipelines/dead-letters.ts')> {
  return import('../../pipelines/dead-letters.ts');
}

async function list(context: Context, flags: OutputFlags): Promise<void> {
  const store = await context.store();
  const sql = 'SELECT id, rejected_at, stage, origin, reason FROM dead_letters ORDER BY rejected_at DESC, origin';
  await printRows(await store.rows<object>(sql), flags);
}

async function show(context: Context, id: string): Promise<void> {
  const [{ readDeadLetters }, store] = await Promise.all([deadLetters(), context.store()]);
  for await (const [{ stage, origin, reason, bytes }] of readDeadLetters(store, [id])) {
    context.log.info(`${origin}, at the ${stage} stage: ${reason}`);
    await write(process.stdout.isTTY ? forTerminal(bytes) : bytes);
  }
}

function forTerminal(bytes: Uint8Array): string {
  return `${new TextDecoder().decode(bytes).replace(/[^\P{Cc}\n\t]/gu, '\ufffd')}\n`;
}

async function replay(context: Context, ids: string[], flags: ReadFlags & OutputFlags): Promise<void> {
  const [{ readDeadLetters, deleteDeadLetters }, { readBytes }, { messageOfReading }, store, { send }] =
    await Promise.all([
      deadLetters(),
      import('../../crawlers/files/read.ts'),
      import('../../pipelines/pipeline.ts'),
      context.store(),
      context.wiring(),
    ]);
  const given = Object.fromEntries(Object.entries(readOptionsOf(flags)).filter(([, value]) => value !== undefined));
  for await (const letters of readDeadLetters(store, ids)) {
    const messages = [];
    for (const letter of letters) {
      const readings: Reading[] = [];
      const options = { ...JSON.parse(letter.readOptions || '{}'), ...given };
      for await (const group of readBytes(letter.bytes, letter.fileName, options)) readings.push(...group);
      const fault = readings.length === 0 ? letter : readings.find((reading) => reading.kind === 'rejected');
      // Under its first stamp, a replayed article cannot displace a revision that was read later.
      if (fault) messages.push({ ...letter, reason: fault.reason });
      else
        messages.push(
          ...readings.map((reading) =>
            messageOfReading({ ...reading, origin: letter.origin }, 'ingest', undefined, letter.stamp),
          ),
        );
    }
    await send(messages);
    await deleteDeadLetters(store, letters);
  }
  await reportTally(context.tally, flags);
}

async function drop(context: Context, ids: string[]): Promise<void> {
  const [{ readDeadLetters, deleteDeadLetters }, store] = await Promise.all([deadLetters(), context.store()]);
  for await (const letters of readDeadLetters(store, ids)) await deleteDeadLetters(store, letters);
}
