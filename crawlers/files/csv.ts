import type { Reading } from '../../schemas/article.ts';
import { GiveUpError } from '../../schemas/errors.ts';
import { EXPORT_COLUMNS, unguardCell } from '../../schemas/export.ts';
import { columnsOf } from './fields.ts';
import type { ArticleFile, Field, ReadOptions } from './options.ts';
import { type FileRecord, readingsOf } from './records.ts';
import { type Bytes, NO_BYTES } from './stream.ts';
import { findHeader, type HeaderTest, type Row, readTable } from './table.ts';

function namesText(map: ReadOptions['map']): HeaderTest {
  return (cells) => columnsOf(cells, map).text !== undefined;
}

/** Whether text of no stated kind is a table: near its start is a row that names the text and another field. */
export function isArticleTable(head: Buffer, map: ReadOptions['map']): boolean {
  const isHeader: HeaderTest = (cells) => {
    const columns = columnsOf(cells, map);
    return columns.text !== undefined && Object.keys(columns).length > 1;
  };
  return findHeader(head, isHeader) !== undefined;
}

function recordMaker(header: Row, map: ReadOptions['map'] = {}): (row: Row) => FileRecord {
  if ('fault' in header) throw new GiveUpError(`in the header, ${header.fault}`);
  const names = header.cells.map((name) => name.trim());
  const columns = columnsOf(names, map);
  const absent = Object.keys(map).find((field) => !(field in columns)) as Field | undefined;
  if (absent) throw new GiveUpError(`--map names the column "${map[absent]}", but the columns are ${names.join(', ')}`);
  const twice = Object.values(columns).find((name) => names.indexOf(name) !== names.lastIndexOf(name));
  if (twice) throw new GiveUpError(`two columns are named "${twice}"; rename one`);
  const isExport = names.join() === EXPORT_COLUMNS.join();

  return (row) => {
    const bytes = (): Buffer => (row.bytes().length > 0 ? Buffer.concat([header.bytes(), row.bytes()]) : NO_BYTES);
    const place = { line: row.number, bytes };
    if ('fault' in row) return { ...place, fault: row.fault };
    if (row.cells.slice(names.length).some((cell) => cell.trim() !== '')) {
      const fault = `${row.cells.length} cells under ${names.length} columns; quote any cell that holds the separator`;
      return { ...place, fault };
    }
    const cells = isExport ? row.cells.map(unguardCell) : row.cells;
    const values = Object.fromEntries(names.map((name, index) => [name, cells[index]]));
    // A space after the separator is no part of an identity.
    if (columns.id && !isExport) values[columns.id] &&= values[columns.id].trim();
    return { ...place, values };
  };
}

async function* rowRecords(bytes: Bytes, map: ReadOptions['map']): AsyncIterable<FileRecord[]> {
  const wanted = map?.text
    ? `the column "${map.text}"`
    : 'a text column (text, metin, içerik; name another with --map text=COLUMN)';
  let recordOf: ((row: Row) => FileRecord) | undefined;
  let header: string | undefined;
  // Tables joined with cat repeat their header. In a table of one column, such a row may be a text.
  const isRepeat = (row: Row): boolean =>
    'cells' in row && row.cells.length > 1 && row.cells.join().replace(/^\ufeff/, '') === header;
  for await (const rows of readTable(bytes, namesText(map), wanted)) {
    if (!recordOf) {
      const first = rows.shift() as Row;
      recordOf = recordMaker(first, map);
      header = 'cells' in first ? first.cells.join() : undefined;
    }
    yield rows.filter((row) => !isRepeat(row)).map(recordOf);
  }
}

export function readCsv(bytes: Bytes, file: ArticleFile): AsyncIterable<Reading[]> {
  return readingsOf(rowRecords(bytes, file.options.map), file, 'record.csv');
}
