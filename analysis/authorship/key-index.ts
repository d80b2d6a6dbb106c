import { grown } from '../../language/grown.ts';

/** Numbers 32-bit keys 0, 1, 2… in the order they are added. A Map is several times slower and holds 2^24 at most. */
export class KeyIndex {
  size = 0;
  /** Pairs of a key and its number plus one, by linear probing; at most half are taken. */
  #slots: Int32Array;
  #shift: number;

  constructor(expected = 512) {
    const bits = Math.ceil(Math.log2(Math.max(expected, 2))) + 1;
    this.#slots = new Int32Array(2 << bits);
    this.#shift = 32 - bits;
  }

  static of(keys: Int32Array): KeyIndex {
    const index = new KeyIndex(keys.length);
    for (const key of keys) index.add(key);
    return index;
  }

  /** The key's number, or -1. */
  find(key: number): number {
    return this.#slots[this.#slotOf(key) + 1] - 1;
  }

  add(key: number): number {
    const slot = this.#slotOf(key);
    if (this.#slots[slot + 1] !== 0) return this.#slots[slot + 1] - 1;
    this.#slots[slot] = key;
    this.#slots[slot + 1] = ++this.size;
    if (this.size * 4 > this.#slots.length) this.#grow();
    return this.size - 1;
  }

  keys(): Int32Array {
    const keys = new Int32Array(this.size);
    for (let slot = 0; slot < this.#slots.length; slot += 2) {
      if (this.#slots[slot + 1] !== 0) keys[this.#slots[slot + 1] - 1] = this.#slots[slot];
    }
    return keys;
  }

  #slotOf(key: number): number {
    const slots = this.#slots;
    let slot = (Math.imul(key, 0x9e3779b1) >>> this.#shift) << 1;
    while (slots[slot + 1] !== 0 && slots[slot] !== key) slot = (slot + 2) & (slots.length - 1);
    return slot;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(old.length * 2);
    this.#shift--;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      const slot = this.#slotOf(old[from]);
      this.#slots[slot] = old[from];
      this.#slots[slot + 1] = old[from + 1];
    }
  }
}

/** Counts in how many groups each key occurs. A group's keys must arrive together. */
export class GroupCounter {
  readonly index = new KeyIndex();
  counts = new Int32Array(1024);
  #lastGroups = new Int32Array(1024);

  /** Returns the key's number in `index` and `counts`. */
  add(key: number, group: number): number {
    const number = this.index.add(key);
    if (number === this.counts.length) {
      this.counts = grown(this.counts, number + 1);
      this.#lastGroups = grown(this.#lastGroups, number + 1);
    }
    if (this.#lastGroups[number] !== group + 1) {
      this.#lastGroups[number] = group + 1;
      this.counts[number]++;
    }
    return number;
  }
}
