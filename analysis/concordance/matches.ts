import type { Slot } from './query.ts';

/** How many words a match's row carries from each side. */
export interface Reach {
  left: number;
  right: number;
}

/**
 * SQL for the matches of a query in a part of the corpus, as signed rows of `revision`, `position` (the first word's),
 * `day` and `sign`. The positional index answers alone unless a bare `*` stands before another word.
 */
export function signedMatches(slots: Slot[], selection: string): string {
  if (slots.slice(0, -1).every((slot) => slot.kind !== 'any')) return indexedMatches(slots, selection);
  return `
    SELECT revision, position, day, 1 AS sign
    FROM (${matchesInText(slots, selection, { left: 0, right: 0 })}) ARRAY JOIN ${POSITIONS} AS position`;
}

/** A row of `positions` holds two words, so a longer match is where each of its pairs stands at its own distance. */
function indexedMatches(slots: Slot[], selection: string): string {
  const pairs = slots.slice(0, Math.max(slots.length - 1, 1)).map(
    (slot, i) => `
      SELECT revision, toInt64(pair.position) - ${i} AS position, day, sign
      FROM positions AS pair WHERE ${pairTest(slot, slots[i + 1])} AND ${selection}`,
  );
  if (pairs.length === 1) return pairs[0];
  return `
    SELECT revision, position, any(pairs.day) AS day, 1 AS sign FROM (${pairs.join(' UNION ALL ')}) AS pairs
    GROUP BY revision, position HAVING sum(pairs.sign) = ${pairs.length}`;
}

/** The key's first 24 bits come from the word and its last 8 from the next one. */
function pairTest(slot: Slot, next: Slot | undefined): string {
  const wordBits = (word: string): string => `intDiv(derlem_position_key(${word}, ''), 256)`;
  const keyTest =
    slot.kind === 'set'
      ? `intDiv(key, 256) IN (SELECT ${wordBits('word')} FROM ${slot.words})`
      : next?.kind === 'word'
        ? `key = derlem_position_key(${slot.words}, ${next.words})`
        : `key BETWEEN ${wordBits(slot.words)} * 256 AND ${wordBits(slot.words)} * 256 + 255`;
  return [keyTest, slot.test('word'), ...(next ? [next.test('next')] : [])].join(' AND ');
}

/** The longest stretch of the query that the index can find. */
function indexedStretch(slots: Slot[]): Slot[] {
  const stretches: Slot[][] = [[]];
  for (const slot of slots) slot.kind === 'any' ? stretches.push([]) : stretches[stretches.length - 1].push(slot);
  return stretches.reduce((longest, stretch) => (stretch.length > longest.length ? stretch : longest));
}

/**
 * SQL for each article that may match, with its matches marked; read it with `wordsAt` and `POSITIONS`.
 *
 * The sentences that could match are laid end to end with blanks around each, so that neither a match nor its window
 * leaves its sentence. Every step is one pass over whole arrays: indexing an array from a lambda or after an ARRAY JOIN
 * copies it for each match, which a long text cannot afford.
 */
export function matchesInText(slots: Slot[], selection: string, { left, right }: Reach): string {
  const anchor = slots.find((slot) => slot.kind === 'word') ?? indexedStretch(slots)[0];
  const holdsAnchor =
    anchor.kind === 'word'
      ? `has(sentence, ${anchor.words})`
      : `arrayExists(w -> ${(anchor.screen ?? anchor.test)('w')}, sentence)`;
  const after = Math.max(right, 1);
  const padded = (column: string): string => `
    arrayFlatten(arrayMap(
      sentence -> arrayConcat(arrayWithConstant(${left}, ''), sentence, arrayWithConstant(${after}, '')),
      arrayFilter((sentence, keep) -> keep, ${column}, kept)))`;
  const marksOf = (slot: Slot, i: number): string => {
    const marks = `arrayMap(w -> ${slot.test('w')}, padded_words)`;
    return i === 0 ? marks : `arrayShiftLeft(${marks}, ${i})`;
  };
  const names = slots.map((_, i) => `fits${i}`);
  return `
    SELECT revision, day,
      arrayMap(sentence -> ${holdsAnchor}, words) AS kept,
      ${padded('words')} AS padded_words,
      ${padded('roots')} AS padded_roots,
      arrayMap(sentence -> length(sentence), words) AS lengths,
      arrayFlatten(arrayMap((size, last) -> range(toInt32(last - size + 1 - ${left}), toInt32(last + 1 + ${after})),
        arrayFilter((size, keep) -> keep, lengths, kept),
        arrayFilter((last, keep) -> keep, arrayCumSum(lengths), kept))) AS padded_positions,
      arrayMap((${names}) -> ${names.join(' AND ')}, ${slots.map(marksOf)}) AS starts
    FROM revisions
    WHERE revision IN (
      SELECT revision FROM (${indexedMatches(indexedStretch(slots), selection)}) GROUP BY revision HAVING sum(sign) > 0)`;
}

/** The position of each match in a row of `matchesInText`. */
export const POSITIONS = 'arrayFilter((at, starting) -> starting, padded_positions, starts)';

/** For each match in a row of `matchesInText`, the word at a distance from its first word, or '' past the sentence. */
export function wordsAt(distance: number, unit: 'word' | 'root' = 'word'): string {
  return `arrayFilter((w, wanted) -> wanted, padded_${unit}s, arrayShiftRight(starts, ${distance}))`;
}
