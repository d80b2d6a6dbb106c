import type { Form, TokenisedText } from '../../language/tokens.ts';

const SPACE = 0x20;
const SENTENCE_END = 0x1e;
/** The spellings of a full form cache fit several times over. */
const POOL_BYTES = 1 << 25;
/** Copies go four bytes at a time, and may run this far past their end. */
const SLACK = 4;

/**
 * Writes a text's words, and its roots, as UTF-8: spaces between words and 0x1E between sentences. Each form is encoded
 * once and then copied, which takes a fifth of the time of joining strings and encoding the result.
 */
export class WordLists {
  readonly #pool = Buffer.allocUnsafe(POOL_BYTES + SLACK);
  #poolLength = 0;
  /** By form index: the form, and in threes where its word starts in the pool, where its root starts, and where that ends. */
  #owners: (Form | undefined)[] = [];
  #places = new Int32Array(0);

  /** The two lists with a tab between them. */
  encode({ forms, sentences }: TokenisedText): Buffer {
    const spans = new Int32Array(forms.length * 3);
    if (!this.#locate(forms, spans)) {
      this.#owners.fill(undefined);
      this.#poolLength = 0;
      if (!this.#locate(forms, spans)) throw new Error('its words are too many to store');
    }
    let [wordBytes, allBytes] = [0, 0];
    for (let at = 0; at < spans.length; at += 3) {
      wordBytes += spans[at + 1] - spans[at] + 1;
      allBytes += spans[at + 2] - spans[at] + 2;
    }
    if (allBytes === 0) return Buffer.from('\t');

    const lists = Buffer.allocUnsafe(allBytes + SLACK);
    const source = new DataView(this.#pool.buffer, this.#pool.byteOffset);
    const target = new DataView(lists.buffer, lists.byteOffset);
    let length = 0;
    for (let part = 0; part < 2; part++) {
      for (const { firstWord, endWord } of sentences) {
        for (let at = firstWord * 3 + part; at < endWord * 3; at += 3) {
          const size = spans[at + 1] - spans[at];
          for (let i = 0; i < size; i += 4) target.setInt32(length + i, source.getInt32(spans[at] + i, true), true);
          length += size;
          lists[length++] = SPACE;
        }
        lists[length - 1] = SENTENCE_END;
      }
    }
    lists.write('\t', wordBytes - 1);
    return lists.subarray(0, allBytes - 1);
  }

  /** Fills in each word's three places, or returns false when the pool is full. */
  #locate(forms: Form[], spans: Int32Array): boolean {
    for (let word = 0; word < forms.length; word++) {
      const form = forms[word];
      if (this.#owners[form.index] !== form && !this.#add(form)) return false;
      for (let i = 0; i < 3; i++) spans[word * 3 + i] = this.#places[form.index * 3 + i];
    }
    return true;
  }

  #add(form: Form): boolean {
    const { word, root, index } = form;
    const start = this.#poolLength;
    if (start + 3 * (word.length + root.length) > POOL_BYTES) return false;
    while (this.#owners.length <= index) this.#owners.push(undefined);
    if (this.#places.length < (index + 1) * 3) {
      const places = new Int32Array((index + 1) * 6);
      places.set(this.#places);
      this.#places = places;
    }
    const middle = start + this.#pool.write(word, start);
    this.#poolLength = middle + this.#pool.write(root, middle);
    this.#places[index * 3] = start;
    this.#places[index * 3 + 1] = middle;
    this.#places[index * 3 + 2] = this.#poolLength;
    this.#owners[index] = form;
    return true;
  }
}
