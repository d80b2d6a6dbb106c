import { type Options, parse } from 'csv-parse';
import { parse as parseWhole } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { GiveUpError } from '../../schemas/errors.ts';
import { decodeUtf8 } from '../../schemas/utf8.ts';
import { NOT_UTF8 } from './encoding.ts';
import { type Bytes, MAX_RECORD_BYTES, NO_BYTES, peek, TOO_LARGE } from './stream.ts';

/** A row with the number of its first line, or why it cannot be read. `bytes` writes it out again as CSV. */
export type Row = { number: number; bytes(): Buffer } & ({ cells: string[] } | { fault: string });

export type HeaderTest = (cells: string[]) => boolean;

const SEPARATORS = [',', ';', '\t', '|'];
const HEADER_SEARCH_LINES = 30;
const HEADER_SEARCH_BYTES = 1 << 16;
const SLICE_BYTES = 1 << 16;
/** The parser has to hold a row to find its end. Up to this size the rows after one too large are still reached. */
const MAX_ROW_BYTES = 2 * MAX_RECORD_BYTES;

const LENIENT: Options = { relax_quotes: true, relax_column_count: true, record_delimiter: ['\r\n', '\n', '\r'] };

interface Header {
  line: number;
  separator: string;
}

function firstLines(head: Buffer): string[] {
  return head.toString('utf8', 0, HEADER_SEARCH_BYTES).split(/\r\n?|\n/, HEADER_SEARCH_LINES);
}

function cellsOf(line: string, separator: string): string[] {
  const rows: string[][] = parseWhole(line, { ...LENIENT, delimiter: separator, skip_records_with_error: true });
  return (rows[0] ?? []).map((cell) => cell.trim());
}

/** The first line that reads as the header, with the separator that gives it the most columns. */
export function findHeader(head: Buffer, isHeader: HeaderTest): Header | undefined {
  for (const [index, line] of firstLines(head).entries()) {
    const [best] = SEPARATORS.map((separator) => ({ separator, cells: cellsOf(line, separator) }))
      .filter(({ cells }) => cells.length > 0 && isHeader(cells))
      .sort((a, b) => b.cells.length - a.cells.length);
    // In a table of one column no mark separates, so the commas of an unquoted text stay in it.
    if (best) return { line: index + 1, separator: best.cells.length > 1 ? best.separator : '\u001f' };
  }
  return undefined;
}

/** Cells are parsed as Latin-1, which keeps every byte, and then decoded one by one. */
function rowOf(number: number, raw: string[]): Row {
  if (raw.reduce((sum, cell) => sum + cell.length, 0) > MAX_RECORD_BYTES)
    return { number, bytes: () => NO_BYTES, fault: TOO_LARGE };
  const bytes = (): Buffer => Buffer.from(stringify([raw], { quoted_string: true }), 'latin1');
  const cells = raw.map((cell) => decodeUtf8(Buffer.from(cell, 'latin1')));
  return cells.includes(null) ? { number, bytes, fault: NOT_UTF8 } : { number, bytes, cells: cells as string[] };
}

function countLineEnds(cells: string[]): number {
  return cells.reduce((sum, cell) => sum + (cell.match(/\r\n?|\n/g)?.length ?? 0), 0);
}

/** Whether a TSV is of the kind that has no quoting: its lines are all alike, and its quotes break the rules of CSV. */
function quotesNothing(table: Buffer): boolean {
  const sample = table.subarray(0, table.lastIndexOf('\n') + 1);
  const widths = new Set(
    sample
      .toString('latin1')
      .split('\n')
      .filter((line) => /\S/.test(line))
      .map((line) => line.split('\t').length),
  );
  if (widths.size > 1) return false;
  try {
    parseWhole(sample, { ...LENIENT, relax_quotes: false, delimiter: '\t' });
    return false;
  } catch {
    return true;
  }
}

function skipLines(head: Buffer, count: number): number {
  const lines = new RegExp(String.raw`^(?:[^\r\n]*(?:\r\n?|\n)){${count}}`);
  return lines.exec(head.toString('latin1', 0, HEADER_SEARCH_BYTES))?.[0].length ?? 0;
}

/**
 * The rows of a UTF-8 table with any usual separator, in groups. The first is the header; title rows above it and
 * empty rows are left out. `wanted` names the header in the error for its absence.
 */
export async function* readTable(source: Bytes, isHeader: HeaderTest, wanted = 'the header'): AsyncIterable<Row[]> {
  const { head, bytes } = await peek(source, (start) => {
    const whole = start.subarray(0, start.lastIndexOf('\n') + 1);
    return start.length >= HEADER_SEARCH_BYTES || findHeader(whole, isHeader) !== undefined;
  });
  const header = findHeader(head, isHeader);
  if (!header) {
    const first = firstLines(head).find((line) => line.trim() !== '');
    if (first === undefined) return;
    throw new GiveUpError(`no row holds ${wanted}; the first row is ${JSON.stringify(first.slice(0, 120))}`);
  }

  let skip = skipLines(head, header.line - 1);
  const rows: Row[] = [];
  let number = header.line;
  const parser = parse({
    ...LENIENT,
    delimiter: header.separator,
    quote: header.separator === '\t' && quotesNothing(head.subarray(skip)) ? false : '"',
    encoding: 'latin1',
    max_record_size: MAX_ROW_BYTES,
    on_record: (raw: string[]) => {
      if (raw.some((cell) => /\S/.test(cell))) rows.push(rowOf(number, raw));
      number += 1 + countLineEnds(raw);
      return null;
    },
  });
  // Each failure also reaches the callback of the write that met it.
  parser.on('error', () => {});

  async function* feed(slice: Buffer | null): AsyncIterable<Row[]> {
    const failure = await new Promise((done) => (slice ? parser.write(slice, done) : parser.end(done)));
    if (rows.length > 0) yield rows.splice(0);
    if (!failure) return;
    const cause = slice
      ? `is larger than ${MAX_ROW_BYTES / 1e6} MB, or opens a quote that is never closed`
      : 'opens a quote that is never closed';
    throw new GiveUpError(`the row at line ${number} ${cause}`);
  }

  for await (const chunk of bytes) {
    for (let start = skip; start < chunk.length; start += SLICE_BYTES) {
      yield* feed(chunk.subarray(start, start + SLICE_BYTES));
    }
    skip = 0;
  }
  yield* feed(null);
}
