import type { Span } from './span.ts';

/** A person named in a text. An unknown string field is empty. */
export interface Mention {
  /** UTF-16 offsets of the name, without titles or the apostrophe suffix. */
  start: number;
  end: number;
  /** The index of the sentence that holds it, from 0. */
  sentence: number;
  /** The person's fullest name in the article: a bare surname is linked to it. */
  person: string;
  /** The title or role that stands before the name. */
  role: string;
  /** The rule that found it. */
  rule: string;
  /** The reporting verb, where the person is its subject, and what they are quoted as saying. */
  verb: string;
  quotation: string;
}

/** A text with the spans of its people marked. */
export interface LabelledText {
  text: string;
  persons: Span[];
}

/** `news` is the default. The other two are the systems of Bayraktar (2007), kept for comparison. */
export const NAME_METHODS = ['news', 'local-grammar', 'capitalisation'] as const;
export type NameMethod = (typeof NAME_METHODS)[number];
