/** Folds one more value into a 32-bit hash. The order of values matters. */
export function combine(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) + 1) | 0;
}

export function hashOf(text: string, from = 0, to = text.length): number {
  let hash = 1;
  for (let at = from; at < to && at < text.length; at++) hash = combine(hash, text.charCodeAt(at));
  return hash;
}
