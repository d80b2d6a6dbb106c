import { partsOf } from '../../infra/clickhouse/list-parts.ts';
import type { Collection } from './collection.ts';
import { integersOf, readRowBinary } from './engine-results.ts';

/** For each word, a revision and a position for each of its uses, one after the other. Some revisions are old. */
export type Places = ReadonlyMap<string, Uint32Array>;

export const NOWHERE = new Uint32Array(0);

export async function readPlaces({ store }: Collection, words: Iterable<string>): Promise<Places> {
  const places = new Map<string, Uint32Array>();
  // Sorted, so that words that share the index's granules are read together.
  for (const part of partsOf([...words].sort())) {
    const bytes = await readRowBinary(
      store,
      `SELECT word, groupArray((toUInt32(revision), position)) FROM word_positions(words = {part:Array(String)})
       WHERE sign = 1 GROUP BY word`,
      { part },
    );
    let at = 0;
    /** RowBinary opens a string or an array with its number of items in LEB128. */
    const nextList = (itemBytes: number): Buffer => {
      let items = 0;
      for (let scale = 1, more = true; more; scale *= 128) {
        items += (bytes[at] & 127) * scale;
        more = bytes[at++] > 127;
      }
      at += items * itemBytes;
      return bytes.subarray(at - items * itemBytes, at);
    };
    while (at < bytes.length) places.set(nextList(1).toString(), integersOf(nextList(8)));
  }
  return places;
}

/** A number for each revision, most of them 0, that can be listed and cleared in the time it took to fill. */
export class Accumulator {
  readonly values: Float64Array;
  /** The revisions whose value is not 0. */
  readonly revisions: number[] = [];
  readonly #lengths: Uint32Array;

  constructor({ lengths }: Collection) {
    this.#lengths = lengths;
    this.values = new Float64Array(lengths.length);
  }

  /** `amount` is above 0. */
  add(revision: number, amount: number): void {
    if (this.values[revision] === 0) this.revisions.push(revision);
    this.values[revision] += amount;
  }

  /** Adds `amount` for each of these places that is in a current article. */
  count(places: ArrayLike<number>, amount = 1): void {
    const lengths = this.#lengths;
    for (let at = 0; at < places.length; at += 2) {
      const revision = places[at];
      if (revision < lengths.length && lengths[revision] > 0) this.add(revision, amount);
    }
  }

  clear(): void {
    for (const revision of this.revisions) this.values[revision] = 0;
    this.revisions.length = 0;
  }
}
