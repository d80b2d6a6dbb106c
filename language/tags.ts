import type { Parse } from './parse.ts';
import type { Sentence, TokenisedText } from './tokens.ts';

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

/** Gives one result for each word of the sentence. */
export type SentenceTagger = (text: TokenisedText, sentence: Sentence) => TaggedWord[];
