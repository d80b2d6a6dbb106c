import { type AsyncBuffer, asyncBufferFromFile, type FileMetaData, parquetReadObjects } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';

/** A file's path, or its bytes. */
export type ParquetSource = string | ArrayBuffer;

export interface RowGroupTask {
  source: ParquetSource;
  /** With the one row group to read. */
  metadata: FileMetaData;
  columns: string[];
}

export async function openParquet(source: ParquetSource): Promise<AsyncBuffer> {
  return typeof source === 'string' ? asyncBufferFromFile(source) : source;
}

export default async function readRowGroup({ source, metadata, columns }: RowGroupTask): Promise<object[]> {
  return parquetReadObjects({ file: await openParquet(source), metadata, columns, compressors });
}
