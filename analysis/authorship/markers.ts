/** The 22 style markers of Diri and Amasyalı (2003), SM1 to SM22. */

import type { Tag } from '../../language/tagger.ts';
import { ratio, sum } from './numbers.ts';
import { type Prose, sentenceRanges, TAG_LETTERS } from './prose.ts';

/** The paper's classes are those of school grammar, where a particle is an "edat" and a numeral an adjective. */
const WORD_CLASSES: Record<string, Tag[]> = {
  nouns: ['NOUN', 'PROPN'],
  verbs: ['VERB'],
  adjectives: ['ADJ', 'DET', 'NUM'],
  adverbs: ['ADV'],
  particles: ['ADP', 'PART', 'AUX'],
  pronouns: ['PRON'],
  conjunctions: ['CCONJ', 'SCONJ'],
  interjections: ['INTJ'],
};

export const MARKS: Record<string, string> = {
  'full stops': '.',
  commas: ',',
  colons: ':',
  semicolons: ';',
  'question marks': '?',
  'exclamation marks': '!',
};

export const MARKER_NAMES = [
  'sentences',
  'words',
  'words a sentence',
  'letters a word',
  'different words',
  'word richness',
  ...Object.keys(WORD_CLASSES).map((name) => `${name} a sentence`),
  ...Object.keys(MARKS),
  'share of inverted sentences',
  'share of incomplete sentences',
];

const HAS_PREDICATE = /[A-Z]/;
/** Clitics such as "mi", "idi" and "ki" follow a predicate without displacing it. */
const ENDS_IN_PREDICATE = new RegExp(`[A-Z][${TAG_LETTERS.AUX}${TAG_LETTERS.PART}${TAG_LETTERS.SCONJ}]*$`);

function occurrences(text: string, character: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}

/** How often each of `MARKS` stands in the text. An ellipsis is three full stops however it is typed. */
export function markCounts({ gaps }: Prose): number[] {
  const punctuation = gaps.join('').replaceAll('…', '...');
  return Object.values(MARKS).map((mark) => occurrences(punctuation, mark));
}

export function letterCount({ forms }: Prose): number {
  return sum(forms.map(({ word }) => word.length - Number(word.includes("'"))));
}

/** A sentence is inverted if words follow its predicate, and incomplete if it has none. */
export function markersOf(text: Prose): number[] {
  const tags = text.tags();
  const classes = tags.toLowerCase();
  const sentences = sentenceRanges(text).map(([start, end]) => tags.slice(start, end));
  const complete = sentences.filter((sentence) => HAS_PREDICATE.test(sentence));
  const words = text.forms.length;
  const different = new Set(text.forms.map(({ word }) => word)).size;
  const perSentence = (count: number): number => ratio(count, sentences.length);
  return [
    sentences.length,
    words,
    perSentence(words),
    ratio(letterCount(text), words),
    different,
    ratio(different, words),
    ...Object.values(WORD_CLASSES).map((own) =>
      perSentence(sum(own.map((tag) => occurrences(classes, TAG_LETTERS[tag])))),
    ),
    ...markCounts(text),
    perSentence(complete.filter((sentence) => !ENDS_IN_PREDICATE.test(sentence)).length),
    perSentence(sentences.length - complete.length),
  ];
}
