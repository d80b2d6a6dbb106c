import { grown } from '../../language/grown.ts';
import type { Form, TokenisedText } from '../../language/tokens.ts';

const SPACE = 0x20;
const SENTENCE_END = 0x1e;
/** A word is copied this many bytes at a time, since a loop of one length is faster than the exact one. */
const STRIDE = 16;

/** Bytes in a buffer that grows as needed and is used again. */
class Bytes {
  buffer = Buffer.allocUnsafeSlow(1 << 16);
  view = new DataView(this.buffer.buffer);
  length = 0;

  reserve(bytes: number): void {
    const needed = this.length + bytes + STRIDE;
    if (needed <= this.buffer.length) return;
    const larger = Buffer.allocUnsafeSlow(needed * 2);
    this.buffer.copy(larger, 0, 0, this.length);
    this.buffer = larger;
    this.view = new DataView(larger.buffer);
  }

  text(text: string): void {
    this.reserve(text.length * 3);
    this.length += this.buffer.write(text, this.length);
  }
}

/** Builds one row after another as UTF-8. Each form of a vocabulary is encoded once, and from then on copied. */
export class RowWriter extends Bytes {
  readonly #spellings = new Bytes();
  #vocabulary: readonly Form[] = [];
  #encodedForms = 0;
  /** In `#spellings`, the word of form `i` runs from `bounds[2i]` to `bounds[2i + 1]`, and its root on to `bounds[2i + 2]`. Each ends in a space. */
  #bounds = new Int32Array(1);

  /** The text's words or roots, with spaces between them and 0x1E between sentences. */
  list({ indexes, vocabulary, sentences }: TokenisedText, part: 'word' | 'root'): void {
    this.#encodeNewForms(vocabulary);
    const bounds = this.#bounds;
    const source = this.#spellings.view;
    const shift = part === 'word' ? 0 : 1;
    let bytes = 0;
    let ahead = 0;
    for (const index of indexes) {
      const start = bounds[2 * index + shift];
      bytes += bounds[2 * index + shift + 1] - start;
      // Read here, with no branch between, the spellings reach the processor's cache side by side.
      ahead |= source.getUint8(start);
    }
    this.reserve(bytes);
    const target = this.view;
    let length = this.length;
    target.setUint8(length, ahead);
    for (const { firstWord, endWord } of sentences) {
      for (let word = firstWord; word < endWord; word++) {
        const start = bounds[2 * indexes[word] + shift];
        const size = bounds[2 * indexes[word] + shift + 1] - start;
        for (let i = 0; i < size; i += STRIDE) {
          target.setInt32(length + i, source.getInt32(start + i, true), true);
          target.setInt32(length + i + 4, source.getInt32(start + i + 4, true), true);
          target.setInt32(length + i + 8, source.getInt32(start + i + 8, true), true);
          target.setInt32(length + i + 12, source.getInt32(start + i + 12, true), true);
        }
        length += size;
      }
      target.setUint8(length - 1, SENTENCE_END);
    }
    if (bytes > 0) this.length = length - 1;
  }

  /** What was written, in memory of its own that can be handed to another thread. */
  copy(): Uint8Array {
    const row = Buffer.allocUnsafeSlow(this.length);
    this.buffer.copy(row, 0, 0, this.length);
    return row;
  }

  #encodeNewForms(vocabulary: readonly Form[]): void {
    const spellings = this.#spellings;
    if (vocabulary !== this.#vocabulary) [this.#vocabulary, this.#encodedForms, spellings.length] = [vocabulary, 0, 0];
    if (this.#encodedForms === vocabulary.length) return;
    this.#bounds = grown(this.#bounds, vocabulary.length * 2 + 1);
    // Encoded in one call and parted afterwards, since a call costs more than a word.
    let joined = '';
    for (const { word, root } of vocabulary.slice(this.#encodedForms)) joined += `${word}\0${root}\0`;
    const from = spellings.length;
    spellings.text(joined);
    for (let at = from, bound = 2 * this.#encodedForms; at < spellings.length; at++) {
      if (spellings.buffer[at] !== 0) continue;
      spellings.buffer[at] = SPACE;
      this.#bounds[++bound] = at + 1;
    }
    this.#encodedForms = vocabulary.length;
  }
}
