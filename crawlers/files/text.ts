import type { Reading } from '../../schemas/article.ts';
import { decodeUtf8 } from '../../schemas/utf8.ts';
import { NOT_UTF8 } from './encoding.ts';
import type { ArticleFile } from './options.ts';
import { type FileRecord, readingsOf } from './records.ts';
import { type Bytes, collect } from './stream.ts';

function recordOf(source: Buffer, file: ArticleFile): FileRecord {
  const place = { line: 0, bytes: (): Buffer => source };
  const text = decodeUtf8(source);
  if (text === null) return { ...place, fault: NOT_UTF8 };
  if (text.includes('\0')) {
    return { ...place, fault: 'it holds NUL bytes, so it is not text; if it is UTF-16, give --encoding utf-16' };
  }
  return { ...place, values: { id: file.path, text, authors: file.author ? [file.author] : [] } };
}

/** A file that is one article's text. */
export async function* readText(bytes: Bytes, file: ArticleFile): AsyncIterable<Reading[]> {
  const unmapped = { ...file, options: { ...file.options, map: undefined } };
  yield* readingsOf([[recordOf(await collect(bytes), file)]], unmapped, file.path ?? 'record.txt');
}
