import type { Form } from '../tokens.ts';

const CAPACITY = 1 << 19;

/** Remembers a function's result for each form. */
export class FormTable<Value> {
  readonly #compute: (form: Form) => Value;
  readonly #values = new Map<Form, Value>();

  constructor(compute: (form: Form) => Value) {
    this.#compute = compute;
  }

  of(form: Form): Value {
    let value = this.#values.get(form);
    if (value === undefined) {
      value = this.#compute(form);
      if (this.#values.size === CAPACITY) this.#values.clear();
      this.#values.set(form, value);
    }
    return value;
  }
}
