import { textOf } from './characters.ts';
import type { Form } from './tokens.ts';

/** Turkish news of five million words has about 300,000 spellings. */
const DEFAULT_CAPACITY = 1 << 19;
const UNITS_PER_FORM = 12;
/** Longer spellings are not language, and are not worth keeping. */
const LONGEST_KEPT = 64;
/** Spellings made to collide are analysed again instead of lengthening every look-up. */
const MOST_PROBES = 64;
/** A slot holds a hash, where the spelling stands in the pool, its length (0 when free) and its form's index. */
const SLOT_SIZE = 4;

export const HASH_SEED = 0x811c9dc5 | 0;

/** One step of FNV-1a. */
export function hashStep(hash: number, unit: number): number {
  return Math.imul(hash ^ unit, 0x01000193);
}

/** Finds a spelling's form from its UTF-16 units, with no string made on a hit. It empties itself when full. */
export class FormCache {
  readonly #createForm: (surface: string) => Form;
  readonly #capacity: number;
  #slots = new Int32Array(1024 * SLOT_SIZE);
  readonly #pool: Uint16Array;
  #poolLength = 0;
  #forms: Form[] = [];

  constructor(createForm: (surface: string) => Form, capacity: number = DEFAULT_CAPACITY) {
    this.#createForm = createForm;
    this.#capacity = capacity;
    this.#pool = new Uint16Array(capacity * UNITS_PER_FORM + LONGEST_KEPT);
  }

  find(units: Uint16Array, start: number, end: number, hash: number): Form {
    const slots = this.#slots;
    const pool = this.#pool;
    const length = end - start;
    let slot = firstSlot(hash, slots);
    for (let probes = 0; slots[slot + 2] !== 0; probes++) {
      if (slots[slot] === hash && slots[slot + 2] === length) {
        const offset = slots[slot + 1] - start;
        let at = start;
        while (at < end && pool[offset + at] === units[at]) at++;
        if (at === end) return this.#forms[slots[slot + 3]];
      }
      if (probes === MOST_PROBES) return this.#createForm(textOf(units, start, end));
      slot = (slot + SLOT_SIZE) & (slots.length - 1);
    }
    return this.#add(units, start, end, hash, slot);
  }

  #add(units: Uint16Array, start: number, end: number, hash: number, slot: number): Form {
    const form = this.#createForm(textOf(units, start, end));
    if (end - start > LONGEST_KEPT) return form;
    const slots = this.#slots;
    slots[slot] = hash;
    slots[slot + 1] = this.#poolLength;
    slots[slot + 2] = end - start;
    slots[slot + 3] = this.#forms.push(form) - 1;
    for (let at = start; at < end; at++) this.#pool[this.#poolLength++] = units[at];
    if (this.#forms.length === this.#capacity || this.#poolLength + LONGEST_KEPT > this.#pool.length) this.#empty();
    else if (this.#forms.length * 2 * SLOT_SIZE > slots.length) this.#grow();
    return form;
  }

  #empty(): void {
    this.#slots.fill(0);
    this.#forms = [];
    this.#poolLength = 0;
  }

  #grow(): void {
    const old = this.#slots;
    const slots = new Int32Array(old.length * 2);
    for (let from = 0; from < old.length; from += SLOT_SIZE) {
      if (old[from + 2] === 0) continue;
      let to = firstSlot(old[from], slots);
      while (slots[to + 2] !== 0) to = (to + SLOT_SIZE) & (slots.length - 1);
      for (let field = 0; field < SLOT_SIZE; field++) slots[to + field] = old[from + field];
    }
    this.#slots = slots;
  }
}

function firstSlot(hash: number, slots: Int32Array): number {
  return ((hash ^ (hash >>> 15)) * SLOT_SIZE) & (slots.length - 1);
}
