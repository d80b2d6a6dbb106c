import { combine } from './hashing.ts';

/** The same numbers in [0, 1) on every call, so that training is reproducible. */
export function seededRandom(): () => number {
  let step = 0;
  return () => (combine(combine(7, step++), 0) >>> 0) / 2 ** 32;
}

export function shuffle<Item>(items: Item[], random: () => number): Item[] {
  for (let at = items.length - 1; at > 0; at--) {
    const other = Math.floor(random() * (at + 1));
    [items[at], items[other]] = [items[other], items[at]];
  }
  return items;
}
