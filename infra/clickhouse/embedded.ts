import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import type { ClickHouseClientConfigOptions } from '@clickhouse/client';
import { parseError } from '@clickhouse/client';
import { formatQueryParams } from '@clickhouse/client/dist/common/index.js';
import { drainPending, Session } from 'chdb';
import { GiveUpError, messageOf } from '../../schemas/errors.ts';
import { identifier, literal } from './quoting.ts';
import { needRoom, Spool } from './spool.ts';
import type { Store } from './store.ts';
import { createStore } from './store.ts';

type Connection = NonNullable<ClickHouseClientConfigOptions['connection']>;
type Request = Parameters<Connection['exec']>[0];

const ENGINE_ARGUMENTS = ['--max_query_size=67108864'];

/**
 * Opens chdb on a folder behind the client's connection interface, or returns null while another process has it.
 * Each statement gets a session of its own, for a millisecond: settings stick to a session, and a deduplication token
 * that stuck would drop later rows silently.
 */
export function openEmbeddedStore(folder: string, database: string): Store | null {
  const engineFolder = join(folder, 'clickhouse');
  const newSession = (): Session => new Session(engineFolder, { connectionArgs: ENGINE_ARGUMENTS });
  mkdirSync(engineFolder, { recursive: true });
  // On a full disk the engine would leave an empty definition behind, and never open the folder again.
  if (!existsSync(join(engineFolder, 'metadata'))) needRoom(folder);
  const owner = takeFolder(engineFolder, newSession);
  if (!owner) return null;
  dieOnFatalSignals();
  const spool = new Spool(join(folder, 'spool'));

  function connect(name: string): Connection {
    async function inSession(request: Request, run: (session: Session) => Promise<Readable>) {
      if (/^\s*(CREATE|ALTER)\b/i.test(request.query)) needRoom(folder);
      const session = newSession();
      try {
        await session.queryAsync(`USE ${identifier(name)}; ${assignments(request)}`);
        return { stream: await run(session), query_id: '', response_headers: {}, http_status_code: 200 };
      } catch (error) {
        throw parseError(messageOf(error));
      } finally {
        session.close();
      }
    }
    const whole = (request: Request) => inSession(request, (session) => inMemory(session, request));
    return {
      query: whole,
      command: whole,
      exec: (request) => inSession(request, (session) => spooled(session, request, spool)),
      insert: () => Promise.reject(new Error('Inserts go through exec')),
      ping: async () => ({ success: true }),
      close: async () => {},
    };
  }

  const store = createStore((name) => ({ connection: connect(name) }), database);
  return {
    ...store,
    async close() {
      await store.close();
      await drainPending();
      owner.close();
    },
  };
}

/**
 * chdb fails in the same words whatever the cause. The owner's process id stands in the folder's status file, and a few
 * attempts rule out an owner that left between the failure and the look.
 */
function takeFolder(folder: string, newSession: () => Session): Session | null {
  for (let attempt = 0; attempt < 3; attempt++) {
    try {
      return newSession();
    } catch (error) {
      if (!messageOf(error).includes('Failed to create connection')) throw error;
    }
    if (ownerOf(folder) !== process.pid) return null;
  }
  throw new GiveUpError(
    `ClickHouse cannot open ${folder}; its own message is above. Check the disk and the folder's permissions, or restore a backup.`,
  );
}

/**
 * The engine catches these and then sleeps for five minutes, holding the folder and the port, so that nothing restarts a
 * crashed service. When a signal's last listener goes, Node gives it its default action again.
 */
function dieOnFatalSignals(): void {
  const listener = (): void => {};
  for (const signal of ['SIGABRT', 'SIGBUS', 'SIGFPE', 'SIGILL', 'SIGSEGV', 'SIGTRAP'])
    process.on(signal, listener).off(signal, listener);
}

/** This process, where no other has the folder. A file that is still empty is one that an owner is writing. */
function ownerOf(folder: string): number {
  try {
    return Number(/^PID: (\d+)/.exec(readFileSync(join(folder, 'status'), 'utf8'))?.[1]);
  } catch {
    return process.pid;
  }
}

/** chdb runs bound queries one at a time across the process, so values are bound with SET, which it does not hold up. */
function assignments({ clickhouse_settings: settings = {}, query_params: parameters = {} }: Request): string {
  const values = [
    ...Object.entries(parameters).map(([name, value]) => [`param_${name}`, formatQueryParams({ value })]),
    ...Object.entries(settings).filter(([name]) => name !== 'default_format'),
  ];
  return `SET ${values.map(([name, value]) => `${identifier(String(name))} = ${literal(String(value))}`).join(', ')}`;
}

function formatOf(request: Request): string {
  return request.clickhouse_settings?.default_format ?? 'TabSeparated';
}

async function inMemory(session: Session, request: Request): Promise<Readable> {
  const result = await session.queryAsync(request.query, { format: formatOf(request) });
  return Readable.from([result.bytes()], { objectMode: false });
}

async function spooled(session: Session, request: Request, spool: Spool): Promise<Readable> {
  if (request.values !== undefined) {
    await spool.insert(session, request.query, request.values as Readable);
    return Readable.from([]);
  }
  const limit = Number(request.clickhouse_settings?.max_result_bytes) || Infinity;
  return (await spool.select(session, request.query, formatOf(request), limit)) ?? inMemory(session, request);
}
