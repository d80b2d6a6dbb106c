import { textOf } from './characters.ts';
import type { Form, TokenisedText } from './tokens.ts';

/** Five million words of Turkish news have about 300,000 spellings. */
const DEFAULT_CAPACITY = 1 << 19;
const UNITS_PER_FORM = 14;
/** Spellings made to collide are analysed again instead of lengthening every look-up. */
const MOST_PROBES = 256;
/** A record in the pool is the spelling's length, its form's index in two halves, and its units. */
const HEADER = 3;
const LONGEST_RECORD = 0xffff;

/**
 * Finds a spelling's form from its UTF-16 units, with no string made on a hit. Once full it empties itself, between two
 * texts, so that all the indexes of a text belong to one vocabulary.
 */
export class FormCache {
  readonly #createForm: (surface: string) => Form;
  readonly #capacity: number;
  /** Pairs of a hash and where its record stands in the pool, which is 0 in a free slot. */
  #slots = new Int32Array(2048);
  readonly #pool: Uint16Array;
  /** Goes on counting past the pool's end, where nothing more is recorded. */
  #poolLength = 1;
  #vocabulary: Form[] = [];

  constructor(createForm: (surface: string) => Form, capacity: number = DEFAULT_CAPACITY) {
    this.#createForm = createForm;
    this.#capacity = capacity;
    this.#pool = new Uint16Array(capacity * UNITS_PER_FORM);
  }

  /**
   * The form of each word. `hashes` holds a hash of the units of each. The first and last loops have no branch, which lets
   * the processor wait for all their reads of memory at once.
   */
  findAll(
    units: Uint16Array,
    starts: Int32Array,
    ends: Int32Array,
    hashes: Int32Array,
  ): Pick<TokenisedText, 'forms' | 'indexes' | 'vocabulary'> {
    if (this.#vocabulary.length >= this.#capacity || this.#poolLength >= this.#pool.length) this.#empty();
    const count = starts.length;
    this.#warm(hashes, count);
    const indexes = new Int32Array(count);
    for (let word = 0; word < count; word++) indexes[word] = this.#find(units, starts[word], ends[word], hashes[word]);
    const vocabulary = this.#vocabulary;
    const forms = new Array<Form>(count);
    for (let word = 0; word < count; word++) forms[word] = vocabulary[indexes[word]];
    return { forms, indexes, vocabulary };
  }

  #warm(hashes: Int32Array, count: number): void {
    const slots = this.#slots;
    const pool = this.#pool;
    let sum = 0;
    for (let word = 0; word < count; word++) sum += pool[slots[firstSlot(hashes[word], slots) + 1]];
    pool[0] = sum;
  }

  #find(units: Uint16Array, start: number, end: number, hash: number): number {
    const slots = this.#slots;
    const pool = this.#pool;
    let slot = firstSlot(hash, slots);
    for (let probes = 0; slots[slot + 1] !== 0; probes++) {
      const record = slots[slot + 1];
      if (slots[slot] === hash && pool[record] === end - start) {
        const offset = record + HEADER - start;
        let at = start;
        while (at < end && pool[offset + at] === units[at]) at++;
        if (at === end) return pool[record + 1] | (pool[record + 2] << 16);
      }
      if (probes === MOST_PROBES) return this.#add(units, start, end, hash, -1);
      slot = (slot + 2) & (slots.length - 1);
    }
    return this.#add(units, start, end, hash, slot);
  }

  #add(units: Uint16Array, start: number, end: number, hash: number, slot: number): number {
    const index = this.#vocabulary.length;
    this.#vocabulary.push(this.#createForm(textOf(units, start, end)));
    const pool = this.#pool;
    let length = this.#poolLength;
    this.#poolLength += HEADER + end - start;
    if (slot < 0 || end - start > LONGEST_RECORD || this.#poolLength > pool.length) return index;
    this.#slots[slot] = hash;
    this.#slots[slot + 1] = length;
    pool[length++] = end - start;
    pool[length++] = index & 0xffff;
    pool[length++] = index >>> 16;
    for (let at = start; at < end; at++) pool[length++] = units[at];
    if (index * 4 >= this.#slots.length) this.#grow();
    return index;
  }

  #empty(): void {
    this.#slots.fill(0);
    this.#vocabulary = [];
    this.#poolLength = 1;
  }

  #grow(): void {
    const old = this.#slots;
    const slots = new Int32Array(old.length * 2);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let to = firstSlot(old[from], slots);
      while (slots[to + 1] !== 0) to = (to + 2) & (slots.length - 1);
      slots[to] = old[from];
      slots[to + 1] = old[from + 1];
    }
    this.#slots = slots;
  }
}

function firstSlot(hash: number, slots: Int32Array): number {
  return ((hash ^ (hash >>> 15)) << 1) & (slots.length - 1);
}
