import type { Language } from '../schemas/article.ts';
import type { MorphologySettings } from '../schemas/settings/morphology.ts';
import { createMorphology } from './morphology.ts';
import type { Parse, WordClass } from './parse.ts';
import type { TokenisedText } from './tokens.ts';

/** The Universal Dependencies tags that a word can take. */
export type Tag =
  | 'ADJ'
  | 'ADP'
  | 'ADV'
  | 'AUX'
  | 'CCONJ'
  | 'DET'
  | 'INTJ'
  | 'NOUN'
  | 'NUM'
  | 'PART'
  | 'PRON'
  | 'PROPN'
  | 'SCONJ'
  | 'VERB'
  | 'X';

export interface TaggedWord {
  readonly pos: Tag;
  /** The likeliest root in this context. */
  readonly root: string;
  /** The reading chosen, where the analyser knows the word. */
  readonly parse: Parse | undefined;
}

/** Gives one result for each of the text's forms. */
export type Tagger = (text: TokenisedText) => TaggedWord[];

const TAGS: Record<WordClass, Tag> = {
  noun: 'NOUN',
  name: 'PROPN',
  adjective: 'ADJ',
  adverb: 'ADV',
  verb: 'VERB',
  pronoun: 'PRON',
  determiner: 'DET',
  number: 'NUM',
  postposition: 'ADP',
  conjunction: 'CCONJ',
  interjection: 'INTJ',
  question: 'AUX',
};

export function createTagger(language: Language, settings?: MorphologySettings): Tagger {
  const morphology = createMorphology(language, settings);
  return ({ forms }) =>
    forms.map(({ word, root }) => {
      const parse = morphology.analyse(word).at(0);
      return { pos: parse ? TAGS[parse.wordClass] : 'NOUN', root, parse };
    });
}
