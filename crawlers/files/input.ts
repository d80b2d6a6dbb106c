import { createReadStream, readFileSync, type Stats, statSync } from 'node:fs';
import { createGunzip } from 'node:zlib';
import { GiveUpError, messageOf, UsageError } from '../../schemas/errors.ts';
import { toUtf8 } from './encoding.ts';
import { type Bytes, peek } from './stream.ts';

export const STANDARD_INPUT = '-';

const CHUNK_BYTES = 1 << 20;
/** Deflate expands at most 1,032 times, so a slice of this size never unpacks to more than 33 MiB. */
const GZIP_SLICE_BYTES = 1 << 15;
/** Text packs 3 to 10 times. Past the allowance, anything above this ratio is a compression bomb. */
const MAX_GZIP_RATIO = 100;
const GZIP_ALLOWANCE_BYTES = 128 << 20;

export function statOrRefuse(path: string): Stats {
  try {
    return statSync(path);
  } catch (error) {
    const missing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw new UsageError(`cannot read ${path}: ${missing ? 'no such file or folder' : messageOf(error)}`);
  }
}

/** The bytes of a file or of standard input, as they are stored. `size` is the file's, if it is known. */
export async function* openBytes(path: string, size?: number): Bytes {
  if (path === STANDARD_INPUT) yield* process.stdin;
  // Setting up a stream costs ten times as much as reading a small file.
  else if (size && size <= CHUNK_BYTES) yield readFileSync(path);
  else yield* createReadStream(path, { highWaterMark: CHUNK_BYTES });
}

/** zlib is driven by hand because a stream that fails discards what it has unpacked but not yet handed on. */
async function* gunzip(packed: Bytes): Bytes {
  const inflater = createGunzip({ chunkSize: 1 << 18 });
  const ready: Buffer[] = [];
  let failure: NodeJS.ErrnoException | undefined;
  let wake = (): void => {};
  let unpacked = 0;
  inflater.on('data', (chunk: Buffer) => {
    ready.push(chunk);
    unpacked += chunk.length;
  });
  inflater.on('error', (error) => {
    failure = error;
  });
  inflater.on('close', () => wake());

  async function* after(step: () => void): Bytes {
    if (!inflater.closed) {
      await new Promise<void>((resolve) => {
        wake = resolve;
        step();
      });
    }
    yield* ready.splice(0);
    if (failure?.code === 'Z_BUF_ERROR') throw new GiveUpError('the gzip data is cut short; copy the file again');
    if (failure) throw new GiveUpError(`the gzip data is damaged (${failure.message}); copy the file again`);
    if (unpacked > GZIP_ALLOWANCE_BYTES && unpacked > MAX_GZIP_RATIO * inflater.bytesWritten) {
      throw new GiveUpError(`it unpacks to over ${MAX_GZIP_RATIO} times its size, like a compression bomb`);
    }
  }

  try {
    for await (const chunk of packed) {
      for (let start = 0; start < chunk.length; start += GZIP_SLICE_BYTES) {
        yield* after(() => inflater.write(chunk.subarray(start, start + GZIP_SLICE_BYTES), () => wake()));
      }
    }
    yield* after(() => inflater.end());
  } finally {
    inflater.destroy();
  }
}

/** Unpacks gzip, known by its first bytes whatever the file is called, and passes anything else on. */
export async function* unpack(stored: Bytes): Bytes {
  const { head, bytes } = await peek(stored, (start) => start.length >= 2);
  yield* head[0] === 0x1f && head[1] === 0x8b ? gunzip(bytes) : bytes;
}

/** A text file, or `-` for standard input, unpacked and in UTF-8. */
export function openText(path: string): Bytes {
  if (path !== STANDARD_INPUT && statOrRefuse(path).isDirectory()) {
    throw new UsageError(`cannot read ${path}: it is a folder`);
  }
  return toUtf8(unpack(openBytes(path)));
}
