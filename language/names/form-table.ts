import type { Form } from '../tokens.ts';

/** Remembers a function's result for each form. An array by `Form.index` costs fewer cache misses than a Map. */
export class FormTable<Value> {
  readonly #compute: (form: Form) => Value;
  /** A form at twice its index, and its value after it. */
  readonly #slots: (Form | Value | undefined)[] = [];

  constructor(compute: (form: Form) => Value) {
    this.#compute = compute;
  }

  of(form: Form): Value {
    const slots = this.#slots;
    const at = form.index * 2;
    if (at < slots.length && slots[at] === form) return slots[at + 1] as Value;
    const value = this.#compute(form);
    while (slots.length <= at) slots.push(undefined, undefined);
    slots[at] = form;
    slots[at + 1] = value;
    return value;
  }
}
