import type { SchemaElement } from 'hyparquet-writer';
import type { Store } from '../infra/clickhouse/store.ts';
import type { Article } from '../schemas/article.ts';
import { EXPORT_COLUMNS, type ExportFormat, guardCell } from '../schemas/export.ts';
import type { Selection } from '../schemas/selection.ts';
import { resultLines } from './large-queries.ts';
import { selectionCondition } from './selection.ts';

type Groups = AsyncIterable<Article[]>;

/** A group of articles is this much JSON at most, and becomes one row group in Parquet. */
const GROUP_CHARACTERS = 8_000_000;
/** One thread reads the log from its start. An ORDER BY on this view would hold every text in memory. */
const STREAMED = { max_threads: 1, max_block_size: 500, output_format_parallel_formatting: 0 };

/** The selected articles as they were received. It is one query, and so one moment's state. */
export async function* receivedArticles(store: Store, selection: Selection): Groups {
  const { sql, parameters } = selectionCondition(selection);
  const query = `SELECT id, received, received_text FROM articles WHERE ${sql}`;
  let group: Article[] = [];
  let characters = 0;
  for await (const line of resultLines(store.stream(query, 'JSONCompactEachRow', parameters, STREAMED))) {
    const [id, received, text] = JSON.parse(line);
    group.push({ id, ...JSON.parse(received), text });
    characters += line.length;
    if (characters < GROUP_CHARACTERS) continue;
    yield group;
    group = [];
    characters = 0;
  }
  if (group.length > 0) yield group;
}

async function* asJsonLines(groups: Groups): AsyncIterable<Uint8Array> {
  for await (const articles of groups) {
    yield Buffer.from(articles.map((article) => `${JSON.stringify(article, [...EXPORT_COLUMNS])}\n`).join(''));
  }
}

/** The library's own guard against formulas cannot be taken off again exactly, so `guardCell` stands in for it. */
async function* asCsv(groups: Groups): AsyncIterable<Uint8Array> {
  const { stringify } = await import('csv-stringify/sync');
  const cellOf = (value: Article[keyof Article]): string =>
    guardCell(Array.isArray(value) ? JSON.stringify(value) : (value ?? ''));
  // Without the byte-order mark, Excel reads UTF-8 as the system's code page.
  yield Buffer.from(stringify([EXPORT_COLUMNS], { bom: true }));
  for await (const articles of groups) {
    const rows = articles.map((article) => EXPORT_COLUMNS.map((column) => cellOf(article[column])));
    // Every cell is quoted, so that a spreadsheet which splits at semicolons finds no new cell inside a text.
    yield Buffer.from(stringify(rows, { quoted: true }));
  }
}

function parquetString(name: string, repetition_type: 'REQUIRED' | 'OPTIONAL'): SchemaElement {
  return { name, type: 'BYTE_ARRAY', converted_type: 'UTF8', repetition_type };
}

/** Dates are strings, since a Parquet timestamp has no room for the offset that gives the day of publication. */
const PARQUET_SCHEMA: SchemaElement[] = [
  { name: 'articles', num_children: EXPORT_COLUMNS.length },
  ...EXPORT_COLUMNS.flatMap((name): SchemaElement[] =>
    name === 'authors'
      ? [
          { name, converted_type: 'LIST', repetition_type: 'REQUIRED', num_children: 1 },
          { name: 'list', repetition_type: 'REPEATED', num_children: 1 },
          parquetString('element', 'REQUIRED'),
        ]
      : [parquetString(name, name.endsWith('At') ? 'OPTIONAL' : 'REQUIRED')],
  ),
];

async function* asParquet(groups: Groups): AsyncIterable<Uint8Array> {
  const { ByteWriter, ParquetWriter } = await import('hyparquet-writer');
  const writer = new ByteWriter();
  const parquet = new ParquetWriter({ writer, schema: PARQUET_SCHEMA });
  // As in the library's own file writer: `index` is the place in the buffer, and `offset` goes on counting the file.
  const written = (): Uint8Array => {
    const bytes = new Uint8Array(writer.buffer.slice(0, writer.index));
    writer.index = 0;
    return bytes;
  };
  for await (const articles of groups) {
    const columnData = EXPORT_COLUMNS.map((name) => ({ name, data: articles.map((article) => article[name]) }));
    await parquet.write({ columnData, rowGroupSize: articles.length });
    yield written();
  }
  await parquet.finish();
  yield written();
}

/** The bytes of a file that imports again as the same articles. */
export function encodeArticles(groups: Groups, format: ExportFormat): AsyncIterable<Uint8Array> {
  return { jsonl: asJsonLines, csv: asCsv, parquet: asParquet }[format](groups);
}
