import { brotliDecompressSync, unzipSync } from 'node:zlib';
import { AsyncIterReader, WARCParser, type WARCRecord } from 'warcio';
import type { Reading } from '../../schemas/article.ts';
import { GiveUpError, messageOf } from '../../schemas/errors.ts';
import { MAX_PAGE_BYTES } from '../extraction/page.ts';
import { readPage } from './html.ts';
import type { ArticleFile } from './options.ts';
import { type Bytes, collect, NO_BYTES } from './stream.ts';

/** warcio holds a record's headers whole, so it is given no more than this between two payloads. */
const MAX_HEADER_BYTES = 4 << 20;

function headerOf(record: WARCRecord, name: string): string {
  return record.httpHeaders?.headers.get(name) ?? '';
}

function contentTypeOf(record: WARCRecord): string {
  return record.httpHeaders ? headerOf(record, 'Content-Type') : (record.warcContentType ?? '');
}

function isPage(record: WARCRecord): boolean {
  const isContent =
    record.warcType === 'resource' || (record.warcType === 'response' && record.httpHeaders?.statusCode === 200);
  return isContent && /html|^$/i.test(contentTypeOf(record));
}

/** The page inside an HTTP payload. Some archivers unpack it and keep the header that says it is packed. */
async function unwrap(payload: Buffer, record: WARCRecord): Promise<Buffer> {
  const isChunked = /chunked/i.test(headerOf(record, 'Transfer-Encoding'));
  const body = isChunked ? await collect(new AsyncIterReader([payload], null, true)) : payload;
  const coding = headerOf(record, 'Content-Encoding').trim().toLowerCase();
  if (coding === '' || coding === 'identity' || /^\W{0,20}<[!?a-z]/i.test(body.toString('latin1', 0, 32))) return body;
  try {
    return (coding === 'br' ? brotliDecompressSync : unzipSync)(body, { maxOutputLength: MAX_PAGE_BYTES });
  } catch (error) {
    if (error instanceof RangeError) throw new GiveUpError(`the page unpacks to more than ${MAX_PAGE_BYTES / 1e6} MB`);
    throw new GiveUpError(`the page cannot be unpacked from ${coding} (${messageOf(error)})`);
  }
}

/** A WARC file of this one record. */
function alone(record: WARCRecord, payload: Buffer): Buffer {
  const block = Buffer.concat([Buffer.from(record.httpHeaders ? `${record.httpHeaders}\r\n` : ''), payload]);
  record.warcHeaders.headers.set('Content-Length', String(block.length));
  return Buffer.concat([Buffer.from(`${record.warcHeaders}\r\n`), block, Buffer.from('\r\n\r\n')]);
}

async function readRecord(record: WARCRecord, file: ArticleFile): Promise<Reading[]> {
  const url = record.warcTargetURI ?? '';
  const origin = `${file.name}: ${url}`;
  const reject = (reason: string, bytes: Buffer): Reading[] => [
    { kind: 'rejected', origin, reason, bytes, fileName: 'record.warc' },
  ];
  if (record.warcContentLength > MAX_PAGE_BYTES)
    return reject(`the page is larger than ${MAX_PAGE_BYTES / 1e6} MB`, NO_BYTES);
  const payload = await collect(record.reader as AsyncIterable<Uint8Array>);
  if (isCutShort(record)) return [];
  try {
    if (record.warcHeader('WARC-Truncated')) throw new GiveUpError('the archiver kept only part of the page');
    const outcome = readPage(
      await unwrap(payload, record),
      { name: origin, options: file.options },
      url,
      contentTypeOf(record),
    );
    if (typeof outcome !== 'string') return [outcome];
    // An archive holds a site's front pages and lists as well, which are no fault.
    file.options.onSkip?.(origin, outcome);
    return [];
  } catch (error) {
    if (!(error instanceof GiveUpError)) throw error;
    return reject(error.message, alone(record, payload));
  }
}

/** After its payload has been read, whether a record had fewer bytes than it declared. */
function isCutShort(record: WARCRecord): boolean {
  return 'limit' in record.reader && Number(record.reader.limit) > 0;
}

/** The articles on the HTML pages of a web archive (ISO 28500), such as Common Crawl's. */
export async function* readWarc(bytes: Bytes, file: ArticleFile): AsyncIterable<Reading[]> {
  let allowance = MAX_HEADER_BYTES;
  let count = 0;
  const damaged = (): GiveUpError => new GiveUpError(`WARC record ${count + 1} has no valid header`);
  async function* metered(): Bytes {
    for await (const chunk of bytes) {
      if (allowance < 0) throw damaged();
      allowance -= chunk.length;
      yield chunk;
    }
  }
  for await (const record of new WARCParser(new AsyncIterReader(metered(), null))) {
    if (!record.warcHeaders.statusline.startsWith('WARC/') || !record.warcHeader('Content-Length')) throw damaged();
    count++;
    allowance = record.warcContentLength + MAX_HEADER_BYTES;
    if (isPage(record)) yield await readRecord(record, file);
    // The library's own way to skip a payload never returns if the file ends inside it.
    for await (const _ of record.reader);
    if (isCutShort(record)) throw new GiveUpError(`WARC record ${count} is cut short; copy the file again`);
  }
}
