import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Parse, WordClass } from '../parse.ts';

const CLASSES: Record<string, WordClass> = {
  CL_ISIM: 'noun',
  IS_OA: 'name',
  IS_ADJ: 'adjective',
  CL_FIIL: 'verb',
  IS_ADVERB: 'adverb',
  IS_ZM: 'pronoun',
  IS_DET: 'determiner',
  IS_SAYI: 'number',
  IS_POSTP: 'postposition',
  IS_CONJ: 'conjunction',
  IS_INTERJ: 'interjection',
  IS_QUES: 'question',
};
let lexicon: Map<string, string[]> | undefined;

/** Roots by maximal match alone; suffixes are not checked. */
export function createTurkishAnalyser(): (word: string) => Parse[] {
  return (word) => {
    lexicon ??= new Map(
      readFileSync(createRequire(import.meta.url).resolve('nlptoolkit-dictionary/turkish_dictionary.txt'), 'utf8')
        .split('\n')
        .map((line) => line.split(' '))
        .map(([root, ...flags]) => [root, flags]),
    );
    const parses: Parse[] = [];
    for (let length = Math.min(word.length, 30); length > 1; length--) {
      const root = word.slice(0, length);
      const text = word.slice(length);
      for (const flag of lexicon.get(root) ?? []) {
        const rootClass = CLASSES[flag];
        if (!rootClass) continue;
        const suffixes = text ? [{ name: 'ending', text }] : [];
        parses.push({
          root,
          rootClass,
          suffixes,
          wordClass: rootClass,
          finite: rootClass === 'verb',
          cost: text.length,
        });
      }
    }
    return parses;
  };
}
