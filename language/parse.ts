export type WordClass =
  | 'noun'
  | 'name'
  | 'adjective'
  | 'adverb'
  | 'verb'
  | 'pronoun'
  | 'determiner'
  | 'number'
  | 'postposition'
  | 'conjunction'
  | 'interjection'
  | 'question';

export interface Suffix {
  /** Its name in the grammar, such as `plural` or `past`. */
  readonly name: string;
  /** Its letters in this word. */
  readonly text: string;
}

/** One reading of a word. */
export interface Parse {
  /** The dictionary form without inflection; verbs are bare. */
  readonly root: string;
  readonly rootClass: WordClass;
  readonly suffixes: readonly Suffix[];
  /** The class of the whole word, after any derivation: `gelen` is an adjective from a verb. */
  readonly wordClass: WordClass;
  /** Whether the word can close a clause: a verb with tense or mood, or any word with a copula. */
  readonly finite: boolean;
  /** How unlikely the reading is out of context. Only differences within one word have meaning. */
  readonly cost: number;
}

/** A language's own analysis of one word, without a cache. */
export interface Analyser {
  /** Every reading, best first; none for an unknown word. */
  analyse(word: string): Parse[];
  /** The root of the best reading, or the word if it is unknown. */
  bestRoot(word: string): string;
}
