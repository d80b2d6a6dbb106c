import type { Sentence, TokenisedText } from './tokens.ts';

type Words = Omit<TokenisedText, 'sentences'>;

const ABBREVIATION = /^(?:\p{L}|\d{1,2}|prof|dr|doç|av|op|yrd|sn|org|gen|alb)$/u;

/** `wordsAfterStops` lists, in order, each word that has a stop or a line break between it and the word before. */
export function splitSentences({ text, forms, starts, ends }: Words, wordsAfterStops: number[]): Sentence[] {
  const sentences: Sentence[] = [];
  if (forms.length === 0) return sentences;
  let start = text.length - text.trimStart().length;
  let firstWord = 0;
  for (const next of wordsAfterStops) {
    if (next === 0 || next === forms.length) continue;
    const from = ends[next - 1];
    const gap = text.slice(from, starts[next]);
    if (
      !gap.includes('\n') &&
      (!forms[next].capitalised || (gap[0] === '.' && ABBREVIATION.test(forms[next - 1].word)))
    )
      continue;
    const space = gap.search(/\s/);
    const cut = space < 0 ? gap.length : space;
    sentences.push({ start, end: from + cut, firstWord, endWord: next });
    start = starts[next] - gap.slice(cut).trimStart().length;
    firstWord = next;
  }
  sentences.push({ start, end: text.trimEnd().length, firstWord, endWord: forms.length });
  return sentences;
}
