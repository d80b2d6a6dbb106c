import pLimit from 'p-limit';
import { createReaderGuard } from '../../infra/clickhouse/reader-guard.ts';
import type { EngineSettings, Store } from '../../infra/clickhouse/store.ts';
import type { ServiceSettings } from '../../schemas/settings/settings.ts';

/** More readers' queries are waiting than will be served soon. */
export class BusyError extends Error {}

/** Runs SQL that nobody vouches for. It resolves, or rejects, before any of the result has been passed on. */
export type Reader = (sql: string, format: string, settings?: EngineSettings) => Promise<AsyncIterable<Uint8Array>>;

const AT_ONCE = 3;
const MOST_WAITING = 200;

/** A few at a time, below ingest in priority, and each within the limits of time, memory and result size. */
export function createReader(store: Store, { querySeconds, queryMegabytes, resultMegabytes }: ServiceSettings): Reader {
  const judge = createReaderGuard(store);
  const inTurn = pLimit(AT_ONCE);
  const limits: EngineSettings = {
    max_execution_time: querySeconds,
    max_memory_usage: queryMegabytes * 2 ** 20,
    max_bytes_before_external_group_by: queryMegabytes * 2 ** 18,
    max_bytes_before_external_sort: queryMegabytes * 2 ** 18,
    max_result_bytes: resultMegabytes * 2 ** 20,
    os_thread_priority: 10,
    readonly: 1,
  };
  return (sql, format, settings) => {
    if (inTurn.pendingCount >= MOST_WAITING) throw new BusyError('Too many queries are waiting; try again shortly');
    return inTurn(async () => begun(store.stream(await judge(sql), format, {}, { ...settings, ...limits })));
  };
}

/** Waits for a result's first chunk, by when a failed statement has thrown. */
export async function begun(result: AsyncIterable<Uint8Array>): Promise<AsyncIterable<Uint8Array>> {
  const chunks = result[Symbol.asyncIterator]();
  let first: IteratorResult<Uint8Array> | undefined = await chunks.next();
  const rest: AsyncIterator<Uint8Array> = {
    async next() {
      const chunk = first ?? chunks.next();
      first = undefined;
      return chunk;
    },
    return: async () => (await chunks.return?.()) ?? { done: true, value: undefined },
  };
  return { [Symbol.asyncIterator]: () => rest };
}
