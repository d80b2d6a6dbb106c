import { buffer } from 'node:stream/consumers';
import type { Parameters, Store } from '../../infra/clickhouse/store.ts';
import { resultLines } from '../large-queries.ts';

/** Keeps a bound list of words well under a ClickHouse server's 128 KB for one parameter. */
const LIST_CHARACTERS = 30_000;

/** Cuts a list into parts that each fit one bound parameter. */
export function partsOf(words: Iterable<string>, characters = LIST_CHARACTERS): string[][] {
  const parts: string[][] = [];
  let room = 0;
  for (const word of words) {
    if (room <= 0) {
      parts.push([]);
      room = characters;
    }
    parts[parts.length - 1].push(word);
    room -= word.length + 3;
  }
  return parts;
}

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
  for await (const line of resultLines(store, sql, 'TabSeparatedRaw', parameters)) visit(line.split('\t'));
}
