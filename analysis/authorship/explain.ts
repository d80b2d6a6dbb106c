/** Why the default method favours an author: the telling features, where they stand, and the author using them. */

import type { TokenisedText } from '../../language/tokens.ts';
import type { Span } from '../../schemas/span.ts';
import { locateFeatures, type WeighedFeature, weighEvidence } from './ensemble/evidence.ts';
import { KIND_MASK, KINDS } from './ensemble/features.ts';
import type { LoadedVersion } from './loaded-version.ts';
import { ensemble } from './methods/ensemble.ts';
import { range } from './numbers.ts';
import type { Prose } from './prose.ts';

const TELLING_FEATURES = 8;
/** This many features are looked for in the author's work, and those found there are shown first. */
const SHORTLIST = 24;
/** What every author writes, such as a full stop, can carry weight and still tell a reader nothing. */
const MIN_RATIO = 1.5;
const EXAMPLE_ARTICLES = 20;
const EXAMPLE_SENTENCES = 60;
/** An example is its sentence, cut to this many words on either side of the feature. */
const CONTEXT_WORDS = 12;
/** How far ahead a word is looked for where normalising changed the words, as it does by dropping HTML tags. */
const ALIGNMENT_REACH = 200;

export interface TellingFeature {
  kind: (typeof KINDS)[number];
  /** The words of the text that first show it. */
  text: string;
  weight: number;
  /** How many times as often the author uses it as all authors together do. */
  ratio: number;
  spans: Span[];
  sentence: string;
  /** From the author's newest articles, if it occurs there. */
  example: { id: string; text: string; sentence: string } | null;
}

export interface Evidence {
  author: string;
  features: TellingFeature[];
  /** Every word that was read, with its weight for the author or, if negative, against. */
  words: (Span & { weight: number })[];
}

/** For each word of the normalised text, the word of the given text that it came from. */
function alignment({ forms }: TokenisedText, given: TokenisedText): number[] {
  const agree = (word: number, source: number): boolean => forms[word].word === given.forms[source]?.word;
  // A jump needs two words to agree, since one common word is found almost anywhere.
  const resumes = (word: number, source: number): boolean =>
    agree(word, source) && (word + 1 === forms.length || agree(word + 1, source + 1));
  let next = 0;
  return forms.map((_, word) => {
    const jump = agree(word, next) ? 0 : range(ALIGNMENT_REACH).findIndex((ahead) => resumes(word, next + ahead));
    next += Math.max(jump, 0) + 1;
    return Math.min(next, given.forms.length) - 1;
  });
}

/** Marks where words were masked, and drops what opens the next word, such as a quotation mark. */
function quote({ forms, gaps, positions }: Prose, first: number, last: number): string {
  const words = range(last - first + 1).map((offset) => {
    const word = first + offset;
    if (word === last) return forms[word].surface + gaps[word].replace(/ [^\n]*$/, '');
    return forms[word].surface + gaps[word] + (positions[word + 1] > positions[word] + 1 ? '[…] ' : '');
  });
  return words.join('').replaceAll('\n', ' ¶ ').trim();
}

function sentenceAround(text: Prose, [first, last]: [number, number]): string {
  const start = text.sentenceEnds.findLast((end) => end <= first) ?? 0;
  const end = text.sentenceEnds.find((end) => end > last) as number;
  const from = Math.max(start, first - CONTEXT_WORDS);
  const to = Math.min(end, last + 1 + CONTEXT_WORDS);
  return `${from > start ? '[…] ' : ''}${quote(text, from, to - 1).replace(/ ¶$/, '')}${to < end ? ' […]' : ''}`;
}

/** One word gives rise to many features; the heaviest speaks for it. */
function shortlist(features: WeighedFeature[]): WeighedFeature[] {
  const taken = new Set<number>();
  const chosen: WeighedFeature[] = [];
  for (const candidate of features) {
    if (chosen.length === SHORTLIST || candidate.weight <= 0) break;
    if (candidate.ratio < MIN_RATIO || taken.has(candidate.spans[0][1])) continue;
    for (const [, last] of candidate.spans) taken.add(last);
    chosen.push(candidate);
  }
  return chosen;
}

/** Only current articles are quoted, so a removed one is never shown, even by an old version. */
async function examplesOf(
  loaded: LoadedVersion,
  author: string,
  wanted: Set<number>,
): Promise<Map<number, TellingFeature['example']>> {
  const read = await loaded.reader();
  const articles = await loaded.store.rows<{ id: string; text: string }>(
    `SELECT id, arrayStringConcat(arraySlice(pieces, 1, ${EXAMPLE_SENTENCES})) AS text FROM current_revisions
     WHERE revision IN (
       SELECT revision FROM profile_articles WHERE build = {build:String} AND author = {author:String} AND used
       ORDER BY revision DESC LIMIT ${EXAMPLE_ARTICLES})
     ORDER BY revision DESC`,
    { build: loaded.version.build, author },
  );
  const examples = new Map<number, TellingFeature['example']>();
  for (const { id, text } of articles) {
    const prose = read(text);
    for (const [feature, span] of locateFeatures(prose, wanted)) {
      examples.set(feature, { id, text: quote(prose, ...span), sentence: sentenceAround(prose, span) });
      wanted.delete(feature);
    }
  }
  return examples;
}

/** `text` is the reading of `given`, and every offset is into `given`. */
export async function explain(loaded: LoadedVersion, given: string, text: Prose, author: number): Promise<Evidence> {
  const name = loaded.version.authors[author];
  const weighed = weighEvidence(await loaded.model(ensemble), text, author);
  const candidates = shortlist(weighed.features);
  const examples = await examplesOf(loaded, name, new Set(candidates.map(({ feature }) => feature)));
  const tokens = loaded.analyser.tokenise(given);
  const sources = alignment(text.tokens, tokens);
  const spanOf = ([first, last]: [number, number]): Span => ({
    start: tokens.starts[sources[text.positions[first]]],
    end: tokens.ends[sources[text.positions[last]]],
  });

  const features = candidates
    .toSorted((first, second) => Number(examples.has(second.feature)) - Number(examples.has(first.feature)))
    .slice(0, TELLING_FEATURES)
    .sort((first, second) => second.weight - first.weight)
    .map(({ feature, weight, ratio, spans }) => ({
      kind: KINDS[feature & KIND_MASK],
      text: quote(text, ...spans[0]),
      weight,
      ratio,
      spans: spans.map(spanOf),
      sentence: sentenceAround(text, spans[0]),
      example: examples.get(feature) ?? null,
    }));
  return { author: name, features, words: weighed.words.map((weight, word) => ({ ...spanOf([word, word]), weight })) };
}
