import type { TokenisedText } from '../../language/tokens.ts';
import type { Span } from '../../schemas/span.ts';
import { type Query, usesOf, wordsOfTerm } from './query.ts';

export interface Marked {
  text: string;
  matches: Span[];
}

const SNIPPET_WORDS = 32;
/** A snippet opens with its sentence if that is no further back than this. */
const LEAD_WORDS = 10;
/** A quoted phrase outweighs any loose terms in the choice of a passage. */
const PHRASE_WEIGHT = 100;

/** A word of the text that matches, the term or phrase that it matches, and what showing that is worth. */
interface Match {
  index: number;
  of: object;
  weight: number;
}

export function createMarker({ terms, phrases }: Query): {
  whole(text: TokenisedText): Marked;
  snippet(text: TokenisedText): Marked;
} {
  const matchOfWord = new Map<string, Omit<Match, 'index'>>();
  for (const term of terms) {
    const weight = 1 / Math.log(usesOf(wordsOfTerm(term)) + 2);
    for (const { word } of term.forms) matchOfWord.set(word, { of: term, weight });
    for (const { word } of term.relatives) matchOfWord.getOrInsert(word, { of: term.relatives, weight: weight / 4 });
  }

  function matchesIn({ forms }: TokenisedText): Match[] {
    const matches: Match[] = [];
    for (let index = 0; index < forms.length; index++) {
      const phrase = phrases.find((words) => words.every((word, at) => forms[index + at]?.word === word));
      const match = matchOfWord.get(forms[index].word);
      if (phrase) {
        for (const at of phrase.keys()) matches.push({ index: index + at, of: phrase, weight: PHRASE_WEIGHT });
        index += phrase.length - 1;
      } else if (match) matches.push({ index, ...match });
    }
    return matches;
  }

  return {
    whole: (text) => ({ text: text.text, matches: matchesIn(text).map((match) => spanOf(match, text, 0)) }),
    snippet: (text) => snippetOf(text, matchesIn(text)),
  };
}

function spanOf({ index }: Match, { starts, ends }: TokenisedText, shift: number): Span {
  return { start: starts[index] + shift, end: ends[index] + shift };
}

/** The first word of the earliest passage that shows the most of the query. */
function bestStart(matches: Match[]): number {
  let best = { index: 0, weight: 0 };
  for (const [first, { index }] of matches.entries()) {
    const near = matches
      .slice(first, first + SNIPPET_WORDS)
      .filter((match) => match.index < index + SNIPPET_WORDS - LEAD_WORDS);
    const weight = [...new Map(near.map((match) => [match.of, match.weight])).values()].reduce((sum, one) => sum + one);
    if (weight > best.weight + 1e-9) best = { index, weight };
  }
  return best.index;
}

function snippetOf(tokenised: TokenisedText, matches: Match[]): Marked {
  const { text, starts, ends, sentences } = tokenised;
  if (sentences.length === 0) return { text: '', matches: [] };
  const anchor = bestStart(matches);
  const opening = sentences.findLast(({ firstWord }) => firstWord <= anchor) ?? sentences[0];
  const first = Math.max(opening.firstWord, anchor - LEAD_WORDS);
  const last = Math.min(first + SNIPPET_WORDS, starts.length) - 1;
  const closing = sentences.find(({ endWord }) => endWord === last + 1);
  const [lead, start] = first === opening.firstWord ? ['', opening.start] : ['… ', starts[first]];
  const passage = text.slice(start, closing?.end ?? ends[last]).replaceAll('\n', ' ');
  return {
    text: lead + passage + (closing ? '' : ' …'),
    matches: matches
      .filter(({ index }) => index >= first && index <= last)
      .map((match) => spanOf(match, tokenised, lead.length - start)),
  };
}
