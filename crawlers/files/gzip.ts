import { createGunzip } from 'node:zlib';
import { GiveUpError } from '../../schemas/errors.ts';
import { type Bytes, peek } from './stream.ts';

/** Deflate expands at most 1,032 times, so a slice of this size never unpacks to more than 33 MiB. */
const GZIP_SLICE_BYTES = 1 << 15;
/** Text packs 3 to 10 times. A stretch that packs tighter than this and outgrows the allowance is a compression bomb. */
const MAX_GZIP_RATIO = 100;
const GZIP_ALLOWANCE_BYTES = 64 << 20;
const GZIP_CHUNK_BYTES = 1 << 18;

export function isGzip(head: Buffer): boolean {
  return head[0] === 0x1f && head[1] === 0x8b;
}

/** zlib is driven by hand because a stream that fails discards what it has unpacked but not yet handed on. */
async function* gunzip(packed: Bytes): Bytes {
  const inflater = createGunzip({ chunkSize: GZIP_CHUNK_BYTES });
  const ready: Buffer[] = [];
  let readyBytes = 0;
  let failure: NodeJS.ErrnoException | undefined;
  let wake = (): void => {};
  inflater.on('data', (chunk: Buffer) => {
    ready.push(chunk);
    readyBytes += chunk.length;
  });
  inflater.on('error', (error) => {
    failure = error;
  });
  inflater.on('close', () => wake());

  /** Unpacks a slice, or for null the end. */
  async function* inflate(slice: Buffer | null): Bytes {
    const before = readyBytes;
    if (!inflater.closed) {
      await new Promise<void>((resolve) => {
        wake = resolve;
        if (slice) inflater.write(slice, () => resolve());
        else inflater.end();
      });
    }
    if (readyBytes > GZIP_ALLOWANCE_BYTES) {
      // The records that came before the bomb are in the first of these.
      yield* ready.slice(0, 2);
      throw new GiveUpError(`it unpacks to over ${MAX_GZIP_RATIO} times its size, like a compression bomb`);
    }
    // A suspect stretch is held back until it proves harmless, since millions of tiny records are slow to read.
    if (slice && !failure && readyBytes - before > MAX_GZIP_RATIO * slice.length) return;
    readyBytes = 0;
    yield* ready.splice(0);
    if (failure?.code === 'Z_BUF_ERROR') throw new GiveUpError('the gzip data is cut short; copy the file again');
    if (failure) throw new GiveUpError(`the gzip data is damaged (${failure.message}); copy the file again`);
  }

  try {
    for await (const chunk of packed) {
      for (let start = 0; start < chunk.length; start += GZIP_SLICE_BYTES) {
        yield* inflate(chunk.subarray(start, start + GZIP_SLICE_BYTES));
      }
    }
    yield* inflate(null);
  } finally {
    inflater.destroy();
  }
}

/** Unpacks gzip, known by its first bytes whatever the file is called, and passes anything else on. */
export async function* unpack(stored: Bytes): Bytes {
  const { head, bytes } = await peek(stored, (start) => start.length >= 2);
  yield* isGzip(head) ? gunzip(bytes) : bytes;
}
