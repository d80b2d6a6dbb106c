import { useLayoutEffect, useState } from 'preact/hooks';

/** A value outside any component. Those that `use` it are drawn again when it is set. */
export class Observed<Value> {
  #value: Value;
  readonly #listeners = new Set<(value: Value) => void>();

  constructor(value: Value) {
    this.#value = value;
  }

  get value(): Value {
    return this.#value;
  }

  set(value: Value): void {
    this.#value = value;
    for (const listener of [...this.#listeners]) listener(value);
  }

  /** Returns the way to stop. */
  listen(listener: (value: Value) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}

export function useObserved<Value>(observed: Observed<Value>): Value {
  const [, redraw] = useState(observed.value);
  useLayoutEffect(() => observed.listen(redraw), [observed]);
  return observed.value;
}

/** A choice that this browser remembers. */
export function preference(name: string, fallback: string): Observed<string> {
  const observed = new Observed(localStorage.getItem(`derlem.${name}`) ?? fallback);
  observed.listen((value) => localStorage.setItem(`derlem.${name}`, value));
  return observed;
}
