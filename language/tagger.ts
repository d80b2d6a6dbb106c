import type { Language } from '../schemas/article.ts';
import type { MorphologySettings } from '../schemas/settings/morphology.ts';
import type { TaggedWord } from './tags.ts';
import type { TokenisedText } from './tokens.ts';
import { TurkishAnalyser } from './turkish/analyser.ts';
import { createTurkishTagger } from './turkish/tagger.ts';
import { createUkrainianTagger } from './ukrainian/tagger.ts';

export type { Tag, TaggedWord } from './tags.ts';

/** Gives one result for each of the text's forms. */
export type Tagger = (text: TokenisedText) => TaggedWord[];

export function createTagger(language: Language, settings?: MorphologySettings): Tagger {
  const tagSentence =
    language === 'tr' ? createTurkishTagger(new TurkishAnalyser(settings?.roots ?? [])) : createUkrainianTagger();
  return (text) => {
    const tagged: TaggedWord[] = [];
    for (const sentence of text.sentences) for (const word of tagSentence(text, sentence)) tagged.push(word);
    return tagged;
  };
}
