import { move, transferableSymbol, valueSymbol } from 'piscina';

/**
 * Copies the items' values into one piece of memory that can be handed to another thread. Posted as they are, each would
 * take along a copy of the whole buffer that it lies in, such as a fetch of all partitions.
 */
export function movable<Item extends { value: Uint8Array }>(given: Item[]): { items: Item[]; memory: ArrayBuffer } {
  const all = Buffer.allocUnsafeSlow(given.reduce((sum, { value }) => sum + value.length, 0));
  let end = 0;
  const items = given.map((item) => {
    const start = end;
    all.set(item.value, start);
    end += item.value.length;
    return { ...item, value: all.subarray(start, end) };
  });
  return { items, memory: all.buffer };
}

/** A task or a result, with the memory that moves to the other thread along with it. */
export function handedOver(value: object, memory: ArrayBufferLike[]): unknown {
  return move({ [transferableSymbol]: memory, [valueSymbol]: value });
}
