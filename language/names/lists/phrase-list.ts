import { wordList } from '../../word-list.ts';

/** A word list in which `_` joins the words of one entry. */
export function phraseList(text: string): string[] {
  return wordList(text).map((entry) => entry.replaceAll('_', ' '));
}
