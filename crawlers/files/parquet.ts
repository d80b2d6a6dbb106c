import {
  type AsyncBuffer,
  asyncBufferFromFile,
  parquetMetadataAsync,
  parquetReadObjects,
  parquetSchema,
} from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import type { Reading } from '../../schemas/article.ts';
import { GiveUpError, messageOf } from '../../schemas/errors.ts';
import { columnsOf } from './fields.ts';
import type { ArticleFile } from './options.ts';
import { type FileRecord, readingsOf } from './records.ts';
import { type Bytes, collect } from './stream.ts';

/** A row group is the least that can be read at a time. Writers aim for 128 MB. */
const MAX_GROUP_BYTES = 600_000_000;

/** Parquet keeps its index at the end, so a file is read in place and only a pipe or a gzip is gathered first. */
async function open(bytes: Bytes, { path }: ArticleFile): Promise<AsyncBuffer> {
  return path && !/\.gz$/i.test(path) ? asyncBufferFromFile(path) : new Uint8Array(await collect(bytes)).buffer;
}

function asJson(values: unknown): Buffer {
  return Buffer.from(JSON.stringify(values, (_, value) => (typeof value === 'bigint' ? String(value) : value)));
}

async function* rowRecords(bytes: Bytes, articleFile: ArticleFile): AsyncIterable<FileRecord[]> {
  try {
    const file = await open(bytes, articleFile);
    const metadata = await parquetMetadataAsync(file);
    const names = parquetSchema(metadata).children.map((column) => column.element.name);
    const used = Object.values(columnsOf(names, articleFile.options.map));
    const columns = names.filter((name) => used.some((column) => column === name || column.startsWith(`${name}.`)));
    if (columnsOf(names, articleFile.options.map).text === undefined) {
      throw new GiveUpError(`no text column among ${names.join(', ')}; name it with --map text=COLUMN`);
    }
    let rowStart = 0;
    for (const group of metadata.row_groups) {
      if (group.total_byte_size > MAX_GROUP_BYTES) {
        throw new GiveUpError(
          `a row group is larger than ${MAX_GROUP_BYTES / 1e6} MB; write the file with smaller ones`,
        );
      }
      const rowEnd = rowStart + Number(group.num_rows);
      const rows = await parquetReadObjects({ file, metadata, columns, compressors, rowStart, rowEnd });
      yield rows.map((values, index) => ({ line: rowStart + index + 1, values, bytes: () => asJson(values) }));
      rowStart = rowEnd;
    }
  } catch (error) {
    throw error instanceof GiveUpError ? error : new GiveUpError(`not readable as Parquet: ${messageOf(error)}`);
  }
}

export function readParquet(bytes: Bytes, file: ArticleFile): AsyncIterable<Reading[]> {
  return readingsOf(rowRecords(bytes, file), file, 'record.jsonl');
}
