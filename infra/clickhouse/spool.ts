import { randomUUID } from 'node:crypto';
import { createWriteStream, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { open, rm, stat, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Session } from 'chdb';
import { isDiskFull } from '../../schemas/errors.ts';
import { identifier, literal } from './quoting.ts';

const SIZE_CHECK_MS = 100;
const READ_BYTES = 1 << 20;
const PROBE = new Uint8Array(1 << 16);

/** The engine does not report a failed last write to a file, so a full disk is told by a write of our own. */
export function needRoom(folder: string): void {
  const path = join(folder, randomUUID());
  try {
    writeFileSync(path, PROBE);
  } finally {
    rmSync(path, { force: true });
  }
}

/** The files through which data passes to the embedded engine and from it. */
export class Spool {
  readonly #folder: string;

  /** Only the data folder's owner may make one, since it deletes what a killed owner left. */
  constructor(folder: string) {
    this.#folder = folder;
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
  }

  /**
   * chdb's own streaming repeats a format's header in every chunk, so a result of any size goes through a file.
   * Returns null for a statement that is no plain query, and on a full disk, where a store must still be read.
   */
  async select(session: Session, statement: string, format: string, limit: number): Promise<Readable | null> {
    if (/^\s*INSERT\b/i.test(statement)) return null;
    const query = (await session.queryAsync(`SELECT formatQuery(${literal(statement)})`, { format: 'RawBLOB' })).text();
    if (!/^(SELECT|WITH|\()/.test(query) || /^INTO OUTFILE /m.test(query)) return null;
    const [, select, ending = `\nFORMAT ${identifier(format)}`] = /^(.*?)(\nFORMAT .*)?$/s.exec(query) ?? [];
    const path = join(this.#folder, randomUUID());
    // The engine's limit is on the rows in memory, and a running statement cannot be stopped. So a file that outgrows the
    // limit is emptied, again and again, until the statement ends.
    let tooLarge = false;
    async function checkSize(): Promise<number> {
      const { size } = await stat(path);
      tooLarge ||= size > limit;
      if (tooLarge) await truncate(path);
      return size;
    }
    const watch = setInterval(() => checkSize().catch(() => {}), SIZE_CHECK_MS);
    try {
      await session.queryAsync(`${select}\nINTO OUTFILE ${literal(path)}${ending}`);
      const size = await checkSize();
      if (tooLarge)
        throw new Error(
          `Code: 396. DB::Exception: The result is over the limit of ${limit} bytes. (TOO_MANY_ROWS_OR_BYTES)`,
        );
      needRoom(this.#folder);
      // Each read gets a new buffer, and a few large ones set off a full collection, which a small query would wait for.
      return (await open(path)).createReadStream({ highWaterMark: Math.min(size + 1, READ_BYTES) });
    } catch (error) {
      if (isDiskFull(error)) return null;
      throw error;
    } finally {
      clearInterval(watch);
      await rm(path, { force: true });
    }
  }

  /** Through a file, chdb parses data in a fifth of the time of its own raw insert, and takes binary formats too. */
  async insert(session: Session, statement: string, data: Readable): Promise<void> {
    const path = join(this.#folder, randomUUID());
    const file = await open(path, 'w+');
    try {
      await pipeline(data, createWriteStream(path, { highWaterMark: 1 << 23 }));
      // Named by its descriptor, since the engine would read braces in a folder's name as a pattern.
      await session.queryAsync(
        statement.replace(/\bFORMAT\s+\w+\s*$/i, (format) => `FROM INFILE '/dev/fd/${file.fd}' ${format}`),
      );
    } finally {
      await file.close();
      await rm(path);
    }
  }
}
