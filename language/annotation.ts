import type { Language } from '../schemas/article.ts';
import type { Mention, NameMethod } from '../schemas/mention.ts';
import type { MorphologySettings } from '../schemas/settings/morphology.ts';
import type { NameSettings } from '../schemas/settings/names.ts';
import type { Span } from '../schemas/span.ts';
import { decodeEntities } from './entities.ts';
import { hideTags } from './markup.ts';
import { memoise } from './memoise.ts';
import { createMorphology } from './morphology.ts';
import { createPersonFinder } from './names/person-finder.ts';
import { createTagger, type Tag } from './tagger.ts';
import { createTokeniser } from './tokeniser.ts';
import { foldLoneI } from './ukrainian/look-alikes.ts';
import { unwrap } from './wrapping.ts';

interface AnnotatedToken extends Span {
  word: string;
  /** The likeliest root in this context. */
  root: string;
  /** Every candidate, `root` first. */
  roots: readonly string[];
  pos: Tag;
  /** The names of the suffixes after `root`. */
  suffixes: string[];
}

export interface AnnotatedSentence extends Span {
  tokens: AnnotatedToken[];
}

/** Every offset is into the text as given. */
export interface Annotation {
  sentences: AnnotatedSentence[];
  persons: (Mention & { name: string })[];
}

interface AnnotatorOptions {
  morphology?: MorphologySettings;
  names?: NameSettings;
  nameMethod?: NameMethod;
}

/** Analyses text as it was received, and finds the words that the pipeline would. Make one and keep it. */
export function createAnnotator(language: Language, options: AnnotatorOptions = {}): (text: string) => Annotation {
  const tokenise = createTokeniser(language, options.morphology);
  const tag = createTagger(language, options.morphology);
  const rootsOf = memoise(createMorphology(language, options.morphology).roots);
  const findPersons = language === 'tr' ? createPersonFinder(options.names, options.nameMethod) : (): Mention[] => [];

  return (given) => {
    const { text, givenOffset } = readable(given, language);
    const tokenised = tokenise(text);
    const { forms, starts, ends } = tokenised;
    const tokens = tag(tokenised).map(({ root, pos, parse }, index): AnnotatedToken => {
      const { word } = forms[index];
      const roots = rootsOf(word);
      return {
        start: givenOffset(starts[index]),
        end: givenOffset(ends[index]),
        word,
        root,
        roots: roots[0] === root ? roots : [...new Set([root, ...roots])],
        pos,
        suffixes: parse?.suffixes.map(({ name }) => name) ?? [],
      };
    });
    return {
      sentences: tokenised.sentences.map(({ start, end, firstWord, endWord }) => ({
        start: givenOffset(start),
        end: givenOffset(end),
        tokens: tokens.slice(firstWord, endWord),
      })),
      persons: findPersons(tokenised).map(({ start, end, ...details }) => ({
        start: givenOffset(start),
        end: givenOffset(end),
        name: text.slice(start, end),
        ...details,
      })),
    };
  };
}

/** The steps of normalisation that the tokeniser does not take itself. Of them, only entities move offsets. */
function readable(given: string, language: Language): { text: string; givenOffset: (offset: number) => number } {
  const decodedEnds = [0];
  const givenEnds = [0];
  const text = unwrap(
    decodeEntities(hideTags(given), (decodedEnd, givenEnd) => {
      decodedEnds.push(decodedEnd);
      givenEnds.push(givenEnd);
    }),
  );
  // Offsets are asked for nearly in order, so the last entity passed is a short walk from the previous one.
  let entity = 0;
  const givenOffset = (offset: number): number => {
    while (decodedEnds[entity] > offset) entity--;
    while (entity + 1 < decodedEnds.length && decodedEnds[entity + 1] <= offset) entity++;
    return givenEnds[entity] + offset - decodedEnds[entity];
  };
  return { text: language === 'uk' ? foldLoneI(text) : text, givenOffset };
}
