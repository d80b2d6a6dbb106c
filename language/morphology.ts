import type { Language } from '../schemas/article.ts';
import type { MorphologySettings } from '../schemas/settings/morphology.ts';
import { memoise } from './memoise.ts';
import type { Analyser, Parse } from './parse.ts';
import { TurkishAnalyser } from './turkish/analyser.ts';

/** Every method takes a word as `Form.word` spells it. */
export interface Morphology {
  /** Every reading, best first; none for an unknown word. Cached. */
  analyse(word: string): readonly Parse[];
  /** Every candidate root, best first and never none: an unknown word is its own root. */
  roots(word: string): string[];
  /** The first of `roots`, found faster. */
  bestRoot(word: string): string;
}

const NO_ANALYSIS: Analyser = { analyse: () => [], bestRoot: (word) => word };

/** Cheap to call: the lexicon is loaded once, by the first word that needs it. Ukrainian words are their own roots. */
export function createMorphology(language: Language, settings?: MorphologySettings): Morphology {
  const analyser = language === 'tr' ? new TurkishAnalyser(settings?.roots ?? []) : NO_ANALYSIS;
  const analyse = memoise((word) => analyser.analyse(word));
  return {
    analyse,
    roots(word) {
      const parses = analyse(word);
      return parses.length === 0 ? [word] : [...new Set(parses.map((parse) => parse.root))];
    },
    bestRoot: (word) => analyser.bestRoot(word),
  };
}
