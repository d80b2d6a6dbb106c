/** One spelling of a word. A tokeniser analyses each spelling once and returns the same object while it is cached. */
export interface Form {
  /** The spelling in the text. */
  readonly surface: string;
  /** NFC, lower-cased by the language's rules, with apostrophes written `'`. Never holds white space. */
  readonly word: string;
  /** The likeliest root out of context; a function of `word` alone. An unknown word is its own root. */
  readonly root: string;
  /** Whether the spelling opens with a capital letter. */
  readonly capitalised: boolean;
}

/** A sentence holds at least one word. Offsets are UTF-16 positions and every end is exclusive. */
export interface Sentence {
  start: number;
  end: number;
  firstWord: number;
  endWord: number;
}

/** Word `i` is `forms[i]`, and stands at `starts[i]` up to `ends[i]`. Punctuation is the text between words. */
export interface TokenisedText {
  text: string;
  forms: Form[];
  /** `forms[i]` is `vocabulary[indexes[i]]`. A tokeniser's vocabulary only grows, until a new one takes its place. */
  indexes: Int32Array;
  vocabulary: readonly Form[];
  starts: ArrayLike<number>;
  ends: ArrayLike<number>;
  sentences: Sentence[];
}

/** Splits any text, normalised or not, into sentences and words. A line break always ends a sentence. */
export type Tokeniser = (text: string) => TokenisedText;

/** Whether only white space stands between word `index` and the next. */
export function adjoinsNext({ text, starts, ends }: TokenisedText, index: number): boolean {
  const [from, to] = [ends[index], starts[index + 1]];
  return (to === from + 1 && text.charCodeAt(from) === 0x20) || text.slice(from, to).trim() === '';
}
