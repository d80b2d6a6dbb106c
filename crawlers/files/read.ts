import type { Reading } from '../../schemas/article.ts';
import { GiveUpError, messageOf } from '../../schemas/errors.ts';
import { checkEncoding } from './encoding.ts';
import { type ListedFile, listFiles } from './folders.ts';
import { readFormat } from './formats.ts';
import { isGzip, unpack } from './gzip.ts';
import { openBytes, STANDARD_INPUT } from './input.ts';
import type { ArticleFile, ReadOptions } from './options.ts';
import { type Bytes, NO_BYTES, peek } from './stream.ts';

export type { ReadOptions } from './options.ts';

/** A file that opens with this many bad records is of the wrong kind, and its rest would only bury the message. */
const MAX_OPENING_REJECTIONS = 10_000;
/** Small files are gathered until a group holds this many characters or readings. */
const GROUP_CHARACTERS = 1 << 19;
const GROUP_READINGS = 500;

/** A fault of the whole file. The file itself is the only copy, so no bytes are kept. */
function refusal(file: ArticleFile, reason: string): Reading {
  return { kind: 'rejected', origin: file.name, reason, bytes: NO_BYTES, fileName: file.path ?? file.name };
}

async function* readFile(stored: Bytes, file: ArticleFile): AsyncIterable<Reading[]> {
  let count = 0;
  let anyGood = false;
  const { map, defaults, dateOrder, timeZone } = file.options;
  const readOptions = JSON.stringify({ map, defaults, dateOrder, timeZone });
  let unpacked: Bytes | undefined;
  try {
    const { head, bytes } = await peek(stored, (start) => start.length >= 2);
    unpacked = unpack(bytes);
    for await (const readings of readFormat(unpacked, isGzip(head) ? { ...file, detached: true } : file)) {
      if (readings.length > 0)
        yield readings.map((each) => (each.kind === 'rejected' ? { ...each, readOptions } : each));
      count += readings.length;
      anyGood ||= readings.some((reading) => reading.kind === 'article');
      if (!anyGood && count >= MAX_OPENING_REJECTIONS) throw new GiveUpError('no record so far could be read');
    }
    if (count === 0) file.options.onSkip?.(file.name, 'it holds no articles');
  } catch (error) {
    if (!(error instanceof GiveUpError || (error as NodeJS.ErrnoException).syscall)) throw error;
    const reach = count > 0 ? ` (reading stopped after ${count} record${count === 1 ? '' : 's'})` : '';
    yield [refusal(file, messageOf(error) + reach)];
  } finally {
    // A reader that gave up at the first bytes has left the file open.
    await unpacked?.[Symbol.asyncIterator]().return?.();
  }
}

/**
 * Reads files, folders and `-` for standard input, in groups and in order. A path that is missing is a UsageError
 * before anything is read. After that, whatever cannot be read is a rejection and the rest go on.
 */
export async function* readArticles(paths: string[], options: ReadOptions = {}): AsyncIterable<Reading[]> {
  if (options.encoding) await checkEncoding(options.encoding);
  const files = listFiles(paths, options);
  const bytesTotal = files.reduce((sum, file) => sum + file.size, 0);
  let bytesRead = 0;

  async function* counted(file: ListedFile): Bytes {
    for await (const chunk of openBytes(file.name, file.size)) {
      if (!file.live) bytesRead += chunk.length;
      options.onProgress?.(bytesRead, bytesTotal);
      yield chunk;
    }
  }

  let group: Reading[] = [];
  let characters = 0;
  for (const file of files) {
    if (file.live && group.length > 0) yield group.splice(0);
    const bytesAfter = bytesRead + file.size;
    const name = file.name === STANDARD_INPUT ? 'standard input' : file.name;
    for await (const readings of readFile(counted(file), { ...file, name })) {
      for (const reading of readings) {
        group.push(reading);
        characters += reading.kind === 'article' ? reading.article.text.length : reading.bytes.length;
        if (characters < GROUP_CHARACTERS && group.length < GROUP_READINGS) continue;
        yield group;
        group = [];
        characters = 0;
      }
      if (file.live && group.length > 0) yield group.splice(0);
    }
    bytesRead = bytesAfter;
    options.onProgress?.(bytesRead, bytesTotal);
  }
  if (group.length > 0) yield group;
}

/** Reads the bytes of a rejection again, as if they were a file of that name. */
export async function* readBytes(
  bytes: Uint8Array,
  fileName: string,
  options: ReadOptions = {},
): AsyncIterable<Reading[]> {
  if (options.encoding) await checkEncoding(options.encoding);
  const file = { name: fileName, path: fileName, detached: true, options };
  async function* stored(): Bytes {
    yield Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  }
  if (bytes.length > 0) yield* readFile(stored(), file);
  else yield [refusal(file, 'no bytes were kept; mend the file and ingest it again')];
}
