import { parquetMetadataAsync, parquetSchema } from 'hyparquet';
import { Piscina } from 'piscina';
import type { Reading } from '../../schemas/article.ts';
import { GiveUpError, messageOf } from '../../schemas/errors.ts';
import { packageFile } from '../../schemas/package-file.ts';
import { columnsOf } from './fields.ts';
import type { ArticleFile } from './options.ts';
import { openParquet, type ParquetSource, type RowGroupTask } from './parquet-worker.ts';
import { type FileRecord, readingsOf } from './records.ts';
import { type Bytes, collect } from './stream.ts';

/** A row group is the least that can be read at a time. Writers aim for 128 MB. */
const MAX_GROUP_BYTES = 600_000_000;

/** A row group may take this long, and a second more for each megabyte: some fifty times what a sound one needs. */
const GROUP_MILLISECONDS = 5000;

/** Parquet keeps its index at the end, so a file is read in place and only a pipe or a gzip is gathered first. */
async function sourceOf(bytes: Bytes, { path, detached }: ArticleFile): Promise<ParquetSource> {
  return path && !detached ? path : new Uint8Array(await collect(bytes)).buffer;
}

function asJson(values: unknown): Buffer {
  return Buffer.from(JSON.stringify(values, (_, value) => (typeof value === 'bigint' ? String(value) : value)));
}

function wantedColumns(names: string[], { options }: ArticleFile): string[] {
  const columns = columnsOf(names, options.map);
  if (columns.text === undefined) {
    throw new GiveUpError(`no text column among ${names.join(', ')}; name it with --map text=COLUMN`);
  }
  return names.filter((name) =>
    Object.values(columns).some((column) => column === name || column.startsWith(`${name}.`)),
  );
}

async function* rowRecords(bytes: Bytes, file: ArticleFile): AsyncIterable<FileRecord[]> {
  // A damaged page can send the decoder into an endless loop, so it runs in a thread that can be stopped.
  const decoder = new Piscina<RowGroupTask, Record<string, unknown>[]>({
    filename: packageFile('dist/crawlers/files/parquet-worker.js'),
    minThreads: 1,
    maxThreads: 1,
    resourceLimits: { maxOldGenerationSizeMb: 1500 },
  });
  try {
    const source = await sourceOf(bytes, file);
    const whole = await parquetMetadataAsync(await openParquet(source));
    const columns = wantedColumns(
      parquetSchema(whole).children.map((column) => column.element.name),
      file,
    );
    let line = 0;
    for (const group of whole.row_groups) {
      const size = Number(group.total_byte_size);
      if (size > MAX_GROUP_BYTES) {
        throw new GiveUpError(
          `a row group is larger than ${MAX_GROUP_BYTES / 1e6} MB; write the file with smaller ones`,
        );
      }
      const metadata = { ...whole, row_groups: [group], num_rows: group.num_rows };
      const signal = AbortSignal.timeout(GROUP_MILLISECONDS + Math.ceil(size / 1000));
      const rows = await decoder.run({ source, metadata, columns }, { signal });
      yield rows.map((values) => ({ line: ++line, values, bytes: () => asJson(values) }));
    }
  } catch (error) {
    if (error instanceof GiveUpError) throw error;
    const cause = (error as Error).name === 'AbortError' ? 'a row group never finishes decoding' : messageOf(error);
    throw new GiveUpError(`the Parquet file is damaged: ${cause}`);
  } finally {
    await decoder.destroy();
  }
}

export function readParquet(bytes: Bytes, file: ArticleFile): AsyncIterable<Reading[]> {
  return readingsOf(rowRecords(bytes, file), file, 'record.jsonl');
}
