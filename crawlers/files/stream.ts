import { MAX_TEXT_LENGTH } from '../../schemas/article.ts';
import { GiveUpError } from '../../schemas/errors.ts';

export type Bytes = AsyncIterable<Buffer>;

/** The most that a reader holds of one record: room for the longest text with every character escaped. */
export const MAX_RECORD_BYTES = 8 * MAX_TEXT_LENGTH;
export const TOO_LARGE = `the record is larger than ${MAX_RECORD_BYTES / 1e6} MB`;
export const NO_BYTES = Buffer.alloc(0);

/** Reads until `isEnough` holds or the stream ends. `bytes` is the whole stream again, its head included. */
export async function peek(
  source: Bytes,
  isEnough: (head: Buffer) => boolean,
): Promise<{ head: Buffer; bytes: Bytes }> {
  const iterator = source[Symbol.asyncIterator]();
  let head: Buffer = NO_BYTES;
  // A failure waits its turn, so that the bytes before it are still read.
  let failure: unknown;
  try {
    while (!isEnough(head)) {
      const next = await iterator.next();
      if (next.done) break;
      head = head.length === 0 ? next.value : Buffer.concat([head, next.value]);
    }
  } catch (error) {
    if (head.length === 0) throw error;
    failure = error;
  }
  async function* whole(): Bytes {
    try {
      if (head.length > 0) yield head;
      if (failure) throw failure;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return { head, bytes: whole() };
}

/** The whole of a stream that holds one record. */
export async function collect(bytes: AsyncIterable<Uint8Array>): Promise<Buffer> {
  const record = new RecordBuffer();
  for await (const chunk of bytes) {
    record.add(chunk);
    if (record.length > MAX_RECORD_BYTES) throw new GiveUpError(TOO_LARGE);
  }
  return record.take() ?? NO_BYTES;
}

/** Gathers a record that spans chunks, and lets go of one that outgrows the limit. */
export class RecordBuffer {
  length = 0;
  #pieces: Uint8Array[] = [];

  add(piece: Uint8Array): void {
    this.length += piece.length;
    if (this.length > MAX_RECORD_BYTES) this.#pieces = [];
    else if (piece.length > 0) this.#pieces.push(piece);
  }

  /** The record that `last` ends, or null if it is too large. The buffer is then empty. */
  take(last: Buffer = NO_BYTES): Buffer | null {
    const length = this.length + last.length;
    const pieces = this.#pieces;
    this.length = 0;
    this.#pieces = [];
    if (length > MAX_RECORD_BYTES) return null;
    return pieces.length === 0 ? last : Buffer.concat([...pieces, last]);
  }
}
