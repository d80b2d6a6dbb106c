import type { Language } from '../schemas/article.ts';
import type { MorphologySettings } from '../schemas/settings/morphology.ts';
import type { Parse } from './parse.ts';
import { createTurkishAnalyser } from './turkish/analyser.ts';

/** Every method takes a word as `Form.word` spells it. */
export interface Morphology {
  /** Every reading, best first; none for an unknown word. Cached. */
  analyse(word: string): readonly Parse[];
  /** Every candidate root, best first and never none: an unknown word is its own root. */
  roots(word: string): string[];
  /** The first of `roots`. */
  bestRoot(word: string): string;
}

/** Cheap to call: the lexicon is loaded once, by the first word that needs it. Ukrainian words are their own roots. */
export function createMorphology(language: Language, _settings?: MorphologySettings): Morphology {
  const analyse = language === 'tr' ? createTurkishAnalyser() : (): Parse[] => [];
  const roots = (word: string): string[] => {
    const parses = analyse(word);
    return parses.length === 0 ? [word] : [...new Set(parses.map((parse) => parse.root))];
  };
  return { analyse, roots, bestRoot: (word) => roots(word)[0] };
}
