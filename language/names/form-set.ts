import { grown } from '../grown.ts';
import type { Form, TokenisedText } from '../tokens.ts';

/**
 * The forms that pass a test. New forms are tested together, and an answer is a byte at the form's index, so that asking
 * seldom leaves the processor's cache.
 */
export class FormSet {
  readonly #test: (form: Form) => boolean;
  #vocabulary: readonly Form[] = [];
  #tested = 0;
  #members = new Uint8Array(0);

  constructor(test: (form: Form) => boolean) {
    this.#test = test;
  }

  /** Whether the text's word at this position is one of them. */
  has({ indexes, vocabulary }: TokenisedText, at: number): boolean {
    const index = indexes[at];
    if (vocabulary !== this.#vocabulary || index >= this.#tested) this.#catchUp(vocabulary);
    return this.#members[index] === 1;
  }

  #catchUp(vocabulary: readonly Form[]): void {
    if (vocabulary !== this.#vocabulary) [this.#vocabulary, this.#tested] = [vocabulary, 0];
    this.#members = grown(this.#members, vocabulary.length);
    for (; this.#tested < vocabulary.length; this.#tested++)
      this.#members[this.#tested] = Number(this.#test(vocabulary[this.#tested]));
  }
}
