import { createReadStream, readFileSync, type Stats, statSync } from 'node:fs';
import { messageOf, UsageError } from '../../schemas/errors.ts';
import { toUtf8 } from './encoding.ts';
import { unpack } from './gzip.ts';
import type { Bytes } from './stream.ts';

export const STANDARD_INPUT = '-';

const CHUNK_BYTES = 1 << 20;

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

/** A text file, or `-` for standard input, unpacked and in UTF-8. */
export function openText(path: string): Bytes {
  if (path !== STANDARD_INPUT && statOrRefuse(path).isDirectory()) {
    throw new UsageError(`cannot read ${path}: it is a folder`);
  }
  return toUtf8(unpack(openBytes(path)));
}
