import type { NameSettings } from '../../schemas/settings/names.ts';
import { lowerCase } from '../casing.ts';
import type { Candidate } from './candidates.ts';
import { keyOf } from './stems.ts';
import { EVERYDAY, Kind } from './word-kinds.ts';

const DEFAULT_MIN_WEIRDNESS = 500;

/** Given an article's candidates and length, tells which one-word candidates are common words. */
export type CommonWordTest = (candidates: readonly Candidate[], wordCount: number) => (name: Candidate) => boolean;

/**
 * Weirdness is a word's relative frequency in the article over that in a reference (Bayraktar 2007, equation 3-3).
 * With no reference list the lexicon stands in: see `isEverydayWord`.
 */
export function createCommonWordTest({
  reference,
  minWeirdness = DEFAULT_MIN_WEIRDNESS,
}: NameSettings): CommonWordTest {
  if (reference === undefined) return () => isEverydayWord;
  const frequencies = new Map<string, number>();
  let total = 0;
  for (const [word, count] of Object.entries(reference)) {
    const key = keyOf(lowerCase(word.normalize('NFC'), 'tr'));
    frequencies.set(key, (frequencies.get(key) ?? 0) + count);
    total += count;
  }
  return (candidates, wordCount) => {
    const counts = new Map<string, number>();
    for (const { words } of candidates) for (const { key } of words) counts.set(key, (counts.get(key) ?? 0) + 1);
    return ({ words: [{ key }] }) => {
      const weirdness = (counts.get(key) as number) / wordCount / ((frequencies.get(key) ?? 0) / total);
      return weirdness < minWeirdness;
    };
  };
}

/** A form of one of the commonest roots, or any dictionary word that is not listed as a proper noun too. */
function isEverydayWord({ last }: Candidate): boolean {
  return (last & Kind.frequent) !== 0 || ((last & EVERYDAY) !== 0 && !(last & Kind.proper));
}
