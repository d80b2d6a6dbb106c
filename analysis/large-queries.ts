import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import type { EngineSettings, Parameters, Store } from '../infra/clickhouse/store.ts';

/** Makes a large GROUP BY or ORDER BY spill to disk. */
export const BOUNDED_MEMORY: EngineSettings = {
  max_bytes_before_external_group_by: 5e8,
  max_bytes_before_external_sort: 5e8,
};

/** The lines of a result of any size, in a format that writes a row a line. Leaving early closes the result. */
export async function* resultLines(result: AsyncIterable<Uint8Array>): AsyncIterable<string> {
  const input = Readable.from(result, { objectMode: false });
  try {
    yield* createInterface({ input });
  } finally {
    input.destroy();
  }
}

/** A result of any size, in groups of at most `size` rows. */
export async function* streamRows<Row>(
  store: Store,
  sql: string,
  parameters: Parameters,
  size: number,
): AsyncIterable<Row[]> {
  let rows: Row[] = [];
  for await (const line of resultLines(store.stream(sql, 'JSONEachRow', parameters, BOUNDED_MEMORY))) {
    if (rows.push(JSON.parse(line)) < size) continue;
    yield rows;
    rows = [];
  }
  if (rows.length > 0) yield rows;
}
