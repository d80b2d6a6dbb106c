/** A ClickHouse server takes 128 KB in one parameter, and escaping may triple a text. */
const LIST_CHARACTERS = 30_000;
/** A value's quotes, and the comma after it. */
const PUNCTUATION = 3;

/** Cuts a list into parts that each fit one bound parameter. A longer value goes alone. */
export function partsOf(values: Iterable<string>, characters = LIST_CHARACTERS): string[][] {
  const parts: string[][] = [];
  let room = 0;
  for (const value of values) {
    const size = value.length + PUNCTUATION;
    if (size > room) {
      parts.push([]);
      room = characters;
    }
    parts[parts.length - 1].push(value);
    room -= size;
  }
  return parts;
}

/** Runs a query on each part of a list in turn, and gives all the rows. */
export async function inParts<Row>(
  values: Iterable<string>,
  query: (part: string[]) => Promise<Row[]>,
): Promise<Row[]> {
  const results: Row[][] = [];
  for (const part of partsOf(values)) results.push(await query(part));
  return results.flat();
}
