import { createTagger, type Tag } from '../../language/tagger.ts';
import { createTokeniser } from '../../language/tokeniser.ts';
import type { Form, Sentence, TokenisedText, Tokeniser } from '../../language/tokens.ts';
import type { Language } from '../../schemas/article.ts';
import type { MorphologySettings } from '../../schemas/settings/morphology.ts';
import { spread } from './numbers.ts';

/** The most words read of one text. Of a longer one, passages from its whole length are read. */
export const MAX_TEXT_WORDS = 20_000;
const PASSAGE_WORDS = 500;

/** One letter for each tag. A word that can close a clause has its letter in capitals. */
export const TAG_LETTERS: Record<Tag, string> = {
  ADJ: 'j',
  ADP: 'p',
  ADV: 'r',
  AUX: 'a',
  CCONJ: 'c',
  DET: 'd',
  INTJ: 'i',
  NOUN: 'n',
  NUM: 'm',
  PART: 't',
  PRON: 'o',
  PROPN: 'e',
  SCONJ: 's',
  VERB: 'v',
  X: 'x',
};

/** The words of a text that may serve as evidence. The first three lists have one entry a word. */
export interface Prose {
  tokens: TokenisedText;
  forms: Form[];
  /** The punctuation and space after each word. */
  gaps: string[];
  /** Each word's index in `tokens`. */
  positions: number[];
  /** Where each sentence ends among these words. */
  sentenceEnds: number[];
  /** Tag letters, worked out on first use. */
  tags(): string;
}

export interface Analyser {
  tokenise: Tokeniser;
  /** One tag letter for each word. */
  tag(tokens: TokenisedText): string;
}

export function createAnalyser(language: Language, morphology?: MorphologySettings): Analyser {
  const tagger = createTagger(language, morphology);
  return {
    tokenise: createTokeniser(language, morphology),
    tag: (tokens) =>
      tagger(tokens)
        .map(({ pos, parse }) =>
          (parse?.finite ?? pos === 'VERB') ? TAG_LETTERS[pos].toUpperCase() : TAG_LETTERS[pos],
        )
        .join(''),
  };
}

/** Keeps the words that `masked` does not mark. `allTags` gives the tag letters of every word of `tokens`. */
export function proseOf(tokens: TokenisedText, masked: Uint8Array, allTags: () => string): Prose {
  const positions: number[] = [];
  const sentenceEnds: number[] = [];
  for (const { firstWord, endWord } of sentencesToRead(tokens)) {
    for (let word = firstWord; word < endWord && positions.length < MAX_TEXT_WORDS; word++) {
      if (!masked[word]) positions.push(word);
    }
    if (positions.length > (sentenceEnds.at(-1) ?? 0)) sentenceEnds.push(positions.length);
  }
  const gapAfter = (word: number): string => {
    const gap = tokens.text.slice(tokens.ends[word], tokens.starts[word + 1]);
    // What follows the space, such as the @ of a handle, opens the masked passage and goes with it.
    return masked[word + 1] ? gap.replace(/(\s).*/s, '$1') : gap;
  };
  let tags: string | undefined;
  const keptTags = (letters: string): string =>
    positions.length === letters.length ? letters : positions.map((word) => letters[word]).join('');
  return {
    tokens,
    forms: positions.map((word) => tokens.forms[word]),
    gaps: positions.map(gapAfter),
    positions,
    sentenceEnds,
    tags: () => (tags ??= keptTags(allTags())),
  };
}

function sentencesToRead({ forms, sentences }: TokenisedText): Sentence[] {
  if (forms.length <= MAX_TEXT_WORDS) return sentences;
  const passages: Sentence[][] = [];
  for (const sentence of sentences) {
    const passage = passages.at(-1);
    if (passage && sentence.firstWord - passage[0].firstWord < PASSAGE_WORDS) passage.push(sentence);
    else passages.push([sentence]);
  }
  return spread(passages, MAX_TEXT_WORDS / PASSAGE_WORDS).flat();
}

/** Each sentence as the index of its first word and the index after its last. */
export function sentenceRanges({ sentenceEnds }: Prose): [number, number][] {
  return sentenceEnds.map((end, index) => [sentenceEnds[index - 1] ?? 0, end]);
}
