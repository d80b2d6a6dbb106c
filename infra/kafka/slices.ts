/** Records in order, in slices of at most `limit` bytes with their keys and framing. A larger record goes alone. */
export function* slicesOf<Item extends { key?: string; value: Uint8Array }>(
  records: Item[],
  limit: number,
): Iterable<Item[]> {
  let slice: Item[] = [];
  let bytes = 0;
  for (const record of records) {
    const size = record.value.length + (record.key?.length ?? 0) * 3 + 32;
    if (slice.length > 0 && bytes + size > limit) {
      yield slice;
      [slice, bytes] = [[], 0];
    }
    slice.push(record);
    bytes += size;
  }
  if (slice.length > 0) yield slice;
}
