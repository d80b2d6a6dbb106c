const CAPACITY = 1 << 17;
const LONGEST_KEPT = 64;

/** Remembers a function's result for each word, and starts afresh when the memory is full. */
export function memoise<Result extends object>(compute: (word: string) => Result): (word: string) => Result {
  const results = new Map<string, Result>();
  return (word) => {
    let result = results.get(word);
    if (result === undefined) {
      result = compute(word);
      if (results.size === CAPACITY) results.clear();
      if (word.length <= LONGEST_KEPT) results.set(word, result);
    }
    return result;
  };
}
