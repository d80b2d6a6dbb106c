/** The tokeniser's word in normalised text, with `extra` characters taken for letters. */
export function wordPattern(extra = ''): string {
  return `[\\p{L}\\p{N}${extra}](?:[\\p{L}\\p{N}\\p{M}${extra}]|'(?=[\\p{L}${extra}]))*`;
}

export const WORD = new RegExp(wordPattern(), 'gu');

/** Finds the words of normalised text as the tokeniser does, without the lexicon that it takes time to load. */
export function wordSpans(text: string): { starts: number[]; ends: number[] } {
  const starts: number[] = [];
  const ends: number[] = [];
  for (const { index, 0: word } of text.matchAll(WORD)) {
    starts.push(index);
    ends.push(index + word.length);
  }
  return { starts, ends };
}
