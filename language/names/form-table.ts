import type { Form, TokenisedText } from '../tokens.ts';

/** Remembers a function's result for each form, by its index, so that a hit touches neither a Map nor the form. */
export class FormTable<Value> {
  readonly #compute: (form: Form) => Value;
  #vocabulary: readonly Form[] | undefined;
  #values: (Value | undefined)[] = [];

  constructor(compute: (form: Form) => Value) {
    this.#compute = compute;
  }

  /** The result for the text's word at this position. */
  of({ indexes, vocabulary }: TokenisedText, at: number): Value {
    if (vocabulary !== this.#vocabulary) [this.#vocabulary, this.#values] = [vocabulary, []];
    const values = this.#values;
    const index = indexes[at];
    while (values.length <= index) values.push(undefined);
    values[index] ??= this.#compute(vocabulary[index]);
    return values[index] as Value;
  }
}
