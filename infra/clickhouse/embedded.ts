import { randomUUID } from 'node:crypto';
import { createWriteStream, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { open, rm, stat, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { ClickHouseClientConfigOptions } from '@clickhouse/client';
import { parseError } from '@clickhouse/client';
import { formatQueryParams } from '@clickhouse/client/dist/common/index.js';
import { drainPending, Session } from 'chdb';
import { GiveUpError, messageOf } from '../../schemas/errors.ts';
import { identifier, literal } from './quoting.ts';
import type { Store } from './store.ts';
import { createStore } from './store.ts';

type Connection = NonNullable<ClickHouseClientConfigOptions['connection']>;
type Request = Parameters<Connection['exec']>[0];

const SIZE_CHECK_MS = 100;
const ENGINE_ARGUMENTS = ['--max_query_size=67108864'];

/**
 * Opens chdb on a folder behind the client's connection interface, or returns null while another process has it.
 * Each statement gets a session of its own, for a millisecond: settings stick to a session, and a deduplication token
 * that stuck would drop later rows silently.
 */
export function openEmbeddedStore(folder: string, database: string): Store | null {
  const engineFolder = join(folder, 'clickhouse');
  const spoolFolder = join(folder, 'spool');
  const newSession = (): Session => new Session(engineFolder, { connectionArgs: ENGINE_ARGUMENTS });
  mkdirSync(engineFolder, { recursive: true });
  const owner = takeFolder(engineFolder, newSession);
  if (!owner) return null;
  rmSync(spoolFolder, { recursive: true, force: true });
  mkdirSync(spoolFolder);

  function connect(name: string): Connection {
    async function inSession(request: Request, run: (session: Session) => Promise<Readable>) {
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
      exec: (request) =>
        inSession(request, (session) =>
          request.values === undefined ? spooled(session, request, spoolFolder) : insert(session, request, spoolFolder),
        ),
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

/** chdb's own streaming repeats a format's header in every chunk, so a result of any size goes through a file. */
async function spooled(session: Session, request: Request, folder: string): Promise<Readable> {
  if (/^\s*INSERT\b/i.test(request.query)) return inMemory(session, request);
  const formatted = await session.queryAsync(`SELECT formatQuery(${literal(request.query)})`, { format: 'RawBLOB' });
  const query = formatted.text();
  if (!/^(SELECT|WITH|\()/.test(query) || /^INTO OUTFILE /m.test(query)) return inMemory(session, request);
  const [, select, ending = `\nFORMAT ${identifier(formatOf(request))}`] = /^(.*?)(\nFORMAT .*)?$/s.exec(query) ?? [];
  const path = join(folder, randomUUID());
  const limit = Number(request.clickhouse_settings?.max_result_bytes) || Infinity;
  // The engine's limit is on the rows in memory, and a running statement cannot be stopped. So a file that outgrows the
  // limit is emptied, again and again, until the statement ends.
  let tooLarge = false;
  async function checkSize(): Promise<void> {
    tooLarge ||= (await stat(path)).size > limit;
    if (tooLarge) await truncate(path);
  }
  const watch = setInterval(() => checkSize().catch(() => {}), SIZE_CHECK_MS);
  try {
    await session.queryAsync(`${select}\nINTO OUTFILE ${literal(path)}${ending}`);
    await checkSize();
    if (tooLarge)
      throw new Error(
        `Code: 396. DB::Exception: The result is over the limit of ${limit} bytes. (TOO_MANY_ROWS_OR_BYTES)`,
      );
    return (await open(path)).createReadStream({ highWaterMark: 1 << 20 });
  } finally {
    clearInterval(watch);
    await rm(path, { force: true });
  }
}

/** Through a file, chdb parses data in a fifth of the time of its own raw insert, and takes binary formats too. */
async function insert(session: Session, request: Request, folder: string): Promise<Readable> {
  const path = join(folder, randomUUID());
  const file = await open(path, 'w+');
  try {
    await pipeline(request.values ?? [], createWriteStream(path, { highWaterMark: 1 << 23 }));
    // Named by its descriptor, since the engine would read braces in a folder's name as a pattern.
    await session.queryAsync(
      request.query.replace(/\bFORMAT\s+\w+\s*$/i, (format) => `FROM INFILE '/dev/fd/${file.fd}' ${format}`),
    );
    return Readable.from([]);
  } finally {
    await file.close();
    await rm(path);
  }
}
