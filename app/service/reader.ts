import { once } from 'node:events';
import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import pLimit from 'p-limit';
import { createReaderGuard } from '../../infra/clickhouse/reader-guard.ts';
import type { EngineSettings, Store } from '../../infra/clickhouse/store.ts';
import type { ServiceSettings } from '../../schemas/settings/settings.ts';

/** More readers' queries are waiting than will be served soon. */
export class BusyError extends Error {}

/** Runs SQL that nobody vouches for. It resolves, or rejects, before any of the result has been passed on. */
export type Reader = (sql: string, format: string, settings?: EngineSettings) => Promise<Readable>;

const AT_ONCE = 3;
const MOST_WAITING = 200;

/** What holds any question from outside: time, memory and result size, and a priority below ingest. */
export function limitsOf({ querySeconds, queryMegabytes, resultMegabytes }: ServiceSettings): EngineSettings {
  return {
    max_execution_time: querySeconds,
    max_memory_usage: queryMegabytes * 2 ** 20,
    // Spilling starts well below the limit, since merging what was spilt needs memory too.
    max_bytes_before_external_group_by: queryMegabytes * 2 ** 18,
    max_bytes_before_external_sort: queryMegabytes * 2 ** 18,
    max_result_bytes: resultMegabytes * 2 ** 20,
    os_thread_priority: 10,
  };
}

/** A few at a time, and each within the limits. */
export function createReader(store: Store, service: ServiceSettings): Reader {
  const { querySeconds, resultMegabytes } = service;
  const judge = createReaderGuard(store);
  const inTurn = pLimit(AT_ONCE);
  const limits: EngineSettings = { ...limitsOf(service), readonly: 1 };
  return (sql, format, settings) => {
    if (inTurn.pendingCount >= MOST_WAITING) throw new BusyError('Too many queries are waiting; try again shortly');
    return new Promise((resolve, reject) => {
      inTurn(async () => {
        const chunks = store.stream(await judge(sql), format, {}, { ...settings, ...limits });
        const result = await begun(upTo(resultMegabytes, chunks));
        resolve(result);
        // The turn lasts until the result is taken, since it waits on disk; a client that stalls loses it.
        const timer = setTimeout(
          () => result.destroy(new Error('The result was not taken in time')),
          querySeconds * 1000,
        );
        await finished(result).finally(() => clearTimeout(timer));
      }).catch(reject);
    });
  };
}

/** ClickHouse's own limit measures the rows in memory, which a format can spell many times longer. */
async function* upTo(megabytes: number, chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  let bytes = 0;
  for await (const chunk of chunks) {
    bytes += chunk.length;
    if (bytes > megabytes * 2 ** 20) throw new Error(`The result is over the limit of ${megabytes} MB`);
    yield chunk;
  }
}

/** Waits for a result's first chunk, by when a failed statement has thrown. */
export async function begun(chunks: AsyncIterable<Uint8Array>): Promise<Readable> {
  const result = Readable.from(chunks, { objectMode: false });
  await once(result, 'readable');
  return result;
}
