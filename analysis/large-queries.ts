import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import type { EngineSettings, Parameters, Store } from '../infra/clickhouse/store.ts';

/** Makes a large GROUP BY or ORDER BY spill to disk. */
export const BOUNDED_MEMORY: EngineSettings = {
  max_bytes_before_external_group_by: 5e8,
  max_bytes_before_external_sort: 5e8,
};

/** A result of any size, in groups of at most `size` rows. */
export async function* streamRows<Row>(
  store: Store,
  sql: string,
  parameters: Parameters,
  size: number,
): AsyncIterable<Row[]> {
  const input = Readable.from(store.stream(sql, 'JSONEachRow', parameters, BOUNDED_MEMORY));
  let rows: Row[] = [];
  try {
    for await (const line of createInterface({ input })) {
      if (rows.push(JSON.parse(line)) < size) continue;
      yield rows;
      rows = [];
    }
  } finally {
    input.destroy();
  }
  if (rows.length > 0) yield rows;
}
