import { textOf } from './characters.ts';
import type { Form } from './tokens.ts';

/** Five million words of Turkish news have about 300,000 spellings. */
const DEFAULT_CAPACITY = 1 << 19;
const UNITS_PER_FORM = 14;
/** Longer spellings are not language, and are not worth keeping. */
const LONGEST_KEPT = 64;
/** Spellings made to collide are analysed again instead of lengthening every look-up. */
const MOST_PROBES = 256;
/** A record in the pool is the spelling's length, its form's index in two halves, and its units. */
const HEADER = 3;

/** Finds a spelling's form from its UTF-16 units, with no string made on a hit. It empties itself when full. */
export class FormCache {
  readonly #createForm: (surface: string, index: number) => Form;
  readonly #capacity: number;
  /** Pairs of a hash and where its record stands in the pool, which is 0 in a free slot. */
  #slots = new Int32Array(2048);
  readonly #pool: Uint16Array;
  #poolLength = 1;
  #forms: Form[] = [];

  constructor(createForm: (surface: string, index: number) => Form, capacity: number = DEFAULT_CAPACITY) {
    this.#createForm = createForm;
    this.#capacity = capacity;
    this.#pool = new Uint16Array(capacity * UNITS_PER_FORM + HEADER + LONGEST_KEPT);
  }

  /** The form of each word. `hashes` holds a hash of the units of each. */
  findAll(units: Uint16Array, starts: Int32Array, ends: Int32Array, hashes: Int32Array): Form[] {
    const forms = new Array<Form>(starts.length);
    this.#warm(hashes, starts.length);
    for (let word = 0; word < starts.length; word++)
      forms[word] = this.#find(units, starts[word], ends[word], hashes[word]);
    return forms;
  }

  /** Reading every slot first, with no branch between, lets the processor wait for them all at once. */
  #warm(hashes: Int32Array, count: number): void {
    const slots = this.#slots;
    const pool = this.#pool;
    let sum = 0;
    for (let word = 0; word < count; word++) sum += pool[slots[firstSlot(hashes[word], slots) + 1]];
    pool[0] = sum;
  }

  #find(units: Uint16Array, start: number, end: number, hash: number): Form {
    const slots = this.#slots;
    const pool = this.#pool;
    let slot = firstSlot(hash, slots);
    for (let probes = 0; slots[slot + 1] !== 0; probes++) {
      const record = slots[slot + 1];
      if (slots[slot] === hash && pool[record] === end - start) {
        const offset = record + HEADER - start;
        let at = start;
        while (at < end && pool[offset + at] === units[at]) at++;
        if (at === end) return this.#forms[pool[record + 1] | (pool[record + 2] << 16)];
      }
      if (probes === MOST_PROBES) return this.#createForm(textOf(units, start, end), this.#forms.length);
      slot = (slot + 2) & (slots.length - 1);
    }
    return this.#add(units, start, end, hash, slot);
  }

  #add(units: Uint16Array, start: number, end: number, hash: number, slot: number): Form {
    const form = this.#createForm(textOf(units, start, end), this.#forms.length);
    if (end - start > LONGEST_KEPT) return form;
    const pool = this.#pool;
    const index = this.#forms.push(form) - 1;
    let length = this.#poolLength;
    this.#slots[slot] = hash;
    this.#slots[slot + 1] = length;
    pool[length++] = end - start;
    pool[length++] = index & 0xffff;
    pool[length++] = index >>> 16;
    for (let at = start; at < end; at++) pool[length++] = units[at];
    this.#poolLength = length;
    if (index + 1 === this.#capacity || length + HEADER + LONGEST_KEPT > pool.length) this.#empty();
    else if (index * 4 >= this.#slots.length) this.#grow();
    return form;
  }

  #empty(): void {
    this.#slots.fill(0);
    this.#forms = [];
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
