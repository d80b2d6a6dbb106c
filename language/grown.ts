/** The array itself if it has this many elements, or else a copy with room for twice as many. */
export function grown<Numbers extends Uint8Array | Int32Array>(array: Numbers, length: number): Numbers {
  if (array.length >= length) return array;
  const larger = new (array.constructor as new (length: number) => Numbers)(length * 2);
  larger.set(array);
  return larger;
}
