import { createHash } from 'node:crypto';
import type { Store } from '../infra/clickhouse/store.ts';
import { GiveUpError } from '../schemas/errors.ts';
import type { DeadLetter } from '../schemas/messages.ts';

/** Run twice, it keeps one row for each record. */
export function storeDeadLetters(store: Store, letters: DeadLetter[]): Promise<void> {
  return store.insert(
    'dead_letter_log',
    letters.map(({ stamp, stage, origin, reason, fileName, readOptions = '', bytes }) => ({
      id: createHash('sha256').update(`${origin}\n`).update(bytes).digest('hex').slice(0, 12),
      stamp,
      stage,
      origin: origin.toWellFormed(),
      reason: reason.toWellFormed(),
      file_name: fileName.toWellFormed(),
      read_options: readOptions,
      bytes_base64: Buffer.from(bytes).toString('base64'),
    })),
  );
}

export interface StoredLetter extends DeadLetter {
  id: string;
  /** In microseconds, by ClickHouse's clock. */
  rejectedAt: number;
}

/** Dead letters with their bytes, oldest first, in groups of bounded size. With no ids, all of them. */
export async function* readDeadLetters(store: Store, ids: string[]): AsyncIterable<StoredLetter[]> {
  const groups = await store.rows<{ ids: string[] }>(
    `SELECT groupArray(id) AS ids
     FROM (
         SELECT id, sum(length(bytes_base64) + 10000) OVER (ORDER BY stamp, id) AS size
         FROM dead_letter_log FINAL WHERE empty({ids:Array(String)}) OR id IN {ids:Array(String)}
     )
     GROUP BY intDiv(size, 20000000) ORDER BY min(size)`,
    { ids },
  );
  const unknown = ids.find((id) => !groups.some((group) => group.ids.includes(id)));
  if (unknown)
    throw new GiveUpError(`There is no dead letter ${unknown}. \`derlem dead-letters list\` gives their ids.`);
  for (const group of groups) {
    const rows = await store.rows<Omit<StoredLetter, 'bytes'> & { base64: string }>(
      `SELECT 'rejected' AS kind, id, toUnixTimestamp64Micro(rejected_at) AS rejectedAt, stamp, stage, origin, reason,
           file_name AS fileName, read_options AS readOptions, bytes_base64 AS base64
       FROM dead_letter_log FINAL WHERE id IN {ids:Array(String)} ORDER BY stamp`,
      group,
    );
    yield rows.map(({ base64, ...letter }) => ({ ...letter, bytes: Buffer.from(base64, 'base64') }));
  }
}

/** Deletes letters as they were read, so that one rejected again since then stays. */
export async function deleteDeadLetters(store: Store, letters: StoredLetter[]): Promise<void> {
  await store.command(
    'DELETE FROM dead_letter_log WHERE id IN {ids:Array(String)} AND toUnixTimestamp64Micro(rejected_at) <= {latest:Int64}',
    { ids: letters.map(({ id }) => id), latest: Math.max(...letters.map(({ rejectedAt }) => rejectedAt)) },
  );
}
