import { buffer } from 'node:stream/consumers';
import type { Parameters, Store } from '../../infra/clickhouse/store.ts';
import { resultLines } from '../large-queries.ts';

export function readRowBinary(store: Store, sql: string, parameters?: Parameters): Promise<Buffer> {
  return buffer(store.stream(sql, 'RowBinary', parameters));
}

/** Little-endian UInt32 values, copied to memory that is aligned for them. */
export function integersOf(bytes: Uint8Array): Uint32Array {
  return new Uint32Array(new Uint8Array(bytes).buffer);
}

/** Visits the rows of a result of any size. No cell may hold a tab or a line break. */
export async function eachRow(
  store: Store,
  sql: string,
  parameters: Parameters,
  visit: (cells: string[]) => void,
): Promise<void> {
  for await (const line of resultLines(store.stream(sql, 'TabSeparatedRaw', parameters))) visit(line.split('\t'));
}
