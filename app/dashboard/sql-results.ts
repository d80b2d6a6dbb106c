import { z } from 'zod';
import { toCsv } from '../../analysis/csv.ts';
import { resultLines } from '../../analysis/large-queries.ts';
import type { Store } from '../../infra/clickhouse/store.ts';
import { UsageError } from '../../schemas/errors.ts';
import type { Reader } from '../service/reader.ts';

const SHOWN_ROWS = 1000;
const SHOWN_CHARACTERS = 4e6;
const CSV_BATCH_ROWS = 1000;
const MAIN_VIEWS = ['articles', 'sentences', 'word_ngrams', 'phrase_counts', 'author_totals', 'daily_totals'];
const WIDE_INTEGER = /^(LowCardinality\(|Nullable\(|SimpleAggregateFunction\(\w+, )*U?Int(64|128|256)\b/;
/** Wide integers come as text, so that those past 2^53 keep their digits. */
const SPELLING = { output_format_json_quote_64bit_integers: 1, output_format_json_quote_denormals: 1 };

export const sqlText = z
  .string()
  .trim()
  .min(1, 'write a query')
  .max(100_000)
  .refine(
    (sql) => !/\bFORMAT\s+\w+[\s;]*$/i.test(sql.slice(-100)),
    'leave out FORMAT; the result comes as a table or CSV',
  );

export interface SqlResult {
  columns: { name: string; type: string }[];
  rows: unknown[][];
  /** Whether the result has more rows than these. */
  cut: boolean;
}

/** The names, the types, and then each row. */
async function* linesOf(read: Reader, sql: string): AsyncGenerator<{ cells: unknown[]; size: number }> {
  const result = await read(sql, 'JSONCompactEachRowWithNamesAndTypes', SPELLING);
  for await (const line of resultLines(result)) {
    if (!line.startsWith('[')) throw new UsageError('Leave out FORMAT; the result comes as a table or CSV');
    yield { cells: JSON.parse(line), size: line.length };
  }
}

interface OpenResult {
  columns: SqlResult['columns'];
  lines: ReturnType<typeof linesOf>;
  /** Turns a row's wide integers into numbers, where they fit. */
  typed(cells: unknown[]): unknown[];
}

async function open(read: Reader, sql: string): Promise<OpenResult> {
  const lines = linesOf(read, sql);
  const names: string[] = (await lines.next()).value?.cells ?? [];
  const types: string[] = (await lines.next()).value?.cells ?? [];
  const wide = types.map((type) => WIDE_INTEGER.test(type));
  const typed = (cells: unknown[]): unknown[] =>
    cells.map((cell, at) => (wide[at] && cell !== null && Number.isSafeInteger(Number(cell)) ? Number(cell) : cell));
  return { columns: names.map((name, at) => ({ name, type: types[at] })), lines, typed };
}

/** As much of a reader's result as a page can show. */
export async function runSql(read: Reader, sql: string): Promise<SqlResult> {
  const { columns, lines, typed } = await open(read, sql);
  const rows: unknown[][] = [];
  let characters = 0;
  for await (const { cells, size } of lines) {
    characters += size;
    if (rows.length === SHOWN_ROWS || characters > SHOWN_CHARACTERS) return { columns, rows, cut: true };
    rows.push(typed(cells));
  }
  return { columns, rows, cut: false };
}

/** The whole result, in bounded memory. */
export async function* sqlAsCsv(read: Reader, sql: string): AsyncIterable<string> {
  const { columns, lines, typed } = await open(read, sql);
  let rows: unknown[][] = [columns.map(({ name }) => name)];
  for await (const { cells } of lines) {
    if (rows.push(typed(cells)) < CSV_BATCH_ROWS) continue;
    yield toCsv(rows, false);
    rows = [];
  }
  yield toCsv(rows, false);
}

export interface Relation {
  name: string;
  isView: boolean;
  columns: { name: string; type: string }[];
}

/** The main views first, and tables last. One that takes parameters has no columns until it is given them. */
export function describeSchema(store: Store): Promise<Relation[]> {
  return store.rows(
    `SELECT t.name AS name, toBool(engine = 'View') AS isView, columns
     FROM system.tables AS t
     LEFT JOIN (
       SELECT table, groupArray(CAST((name, type), 'Tuple(name String, type String)')) AS columns
       FROM system.columns WHERE database = currentDatabase() GROUP BY table
     ) AS c ON t.name = c.table
     WHERE database = currentDatabase() AND engine NOT IN ('MaterializedView', 'Null')
     ORDER BY indexOf({main:Array(String)}, name) DESC, isView DESC, name`,
    { main: MAIN_VIEWS.toReversed() },
  );
}
