/** From stored articles to what the methods learn from. */

import { nearDuplicateGroups, type Sketch, sketchOf } from '../../language/similarity.ts';
import { GiveUpError } from '../../schemas/errors.ts';
import { createMasker, findBoilerplate, type Masker } from './masking.ts';
import type { Corpus } from './method.ts';
import { sum } from './numbers.ts';
import { type Analyser, type Prose, proseOf } from './prose.ts';

/** Three pieces: one for each fold of the default method. */
export const MIN_AUTHOR_WORDS = 300;

export interface SignedText {
  author: string;
  /** Normalised. */
  text: string;
  /** The tag letters of all its words. Filled in here when first needed, for the caller to keep. */
  tags?: string;
}

/** What later texts are screened against. */
export interface Screen {
  authors: string[];
  boilerplate: Int32Array;
  sketches: Sketch[];
}

export interface Prepared<Text> extends Screen {
  corpus: Corpus;
  /** The texts that the corpus was made of. */
  used: Text[];
}

/** Keeps the first of near-duplicates, and none where authors disagree over whose it is or an earlier text has it. */
function withoutCopies<Text extends SignedText>(
  texts: Text[],
  earlier: Sketch[],
): { kept: Text[]; sketches: Sketch[] } {
  const sketches = [...earlier, ...texts.map(({ text }) => sketchOf(text))];
  const copies = new Set<number>();
  for (const group of nearDuplicateGroups(sketches)) {
    const claimants = new Set(group.map((index) => texts[index - earlier.length]?.author));
    for (const index of group.slice(claimants.size === 1 ? 1 : 0)) copies.add(index - earlier.length);
  }
  return { kept: texts.filter((_, index) => !copies.has(index)), sketches };
}

/**
 * Drops copies and masks what is no evidence. Texts come oldest first. With `earlier`, they are additions to a corpus
 * whose authors stay as they are; without, authors who are left with too little are dropped.
 */
export function prepareCorpus<Text extends SignedText>(
  texts: Text[],
  analyser: Analyser,
  earlier?: Screen,
): Prepared<Text> {
  const { kept, sketches } = withoutCopies(texts, earlier?.sketches ?? []);
  const names = earlier?.authors ?? [...new Set(texts.map(({ author }) => author))];
  const sources = names.map((name) => kept.filter(({ author }) => author === name));
  const tokenised = sources.map((own) => own.map(({ text }) => analyser.tokenise(text)));
  const boilerplate = findBoilerplate(tokenised, earlier?.boilerplate);
  const mask = createMasker(names, boilerplate, analyser.tokenise);

  const authors = names
    .map((name, author) => {
      const read = tokenised[author].map((tokens, at) => {
        const source = sources[author][at];
        return { source, prose: proseOf(tokens, mask(tokens, author), () => (source.tags ??= analyser.tag(tokens))) };
      });
      return { name, read: read.filter(({ prose }) => prose.forms.length > 0) };
    })
    .filter(({ read }) => earlier || sum(read.map(({ prose }) => prose.forms.length)) >= MIN_AUTHOR_WORDS);
  if (authors.length < 2)
    throw new TooFewAuthorsError(authors.length, MIN_AUTHOR_WORDS, ' once copies and boilerplate are left out');
  return {
    authors: authors.map(({ name }) => name),
    corpus: authors.map(({ read }) => read.map(({ prose }) => prose)),
    used: authors.flatMap(({ read }) => read.map(({ source }) => source)),
    boilerplate,
    sketches,
  };
}

export class TooFewAuthorsError extends GiveUpError {
  constructor(found: number, words: number, circumstance: string) {
    super(
      `Profiles need two authors with at least ${words} words each, and there ${found === 1 ? 'is one' : 'are none'}${circumstance}. ` +
        'Ingest more articles that name one author, or widen the filters.',
    );
  }
}

/** Reads a normalised text of unknown authorship. */
export type Reader = (text: string) => Prose;

export function createReader({ authors, boilerplate }: Omit<Screen, 'sketches'>, analyser: Analyser): Reader {
  const mask: Masker = createMasker(authors, boilerplate, analyser.tokenise);
  return (text) => {
    const tokens = analyser.tokenise(text);
    return proseOf(tokens, mask(tokens), () => analyser.tag(tokens));
  };
}
