import type { Language } from '../schemas/article.ts';
import type { MorphologySettings } from '../schemas/settings/morphology.ts';
import { lowerCase } from './casing.ts';
import { APOSTROPHE, composed, INVISIBLE, kindOf, unitsOf } from './characters.ts';
import { FormCache } from './form-cache.ts';
import { createMorphology } from './morphology.ts';
import { SentenceSplitter } from './sentences.ts';
import type { Form, Tokeniser } from './tokens.ts';
import { TURKISH_SENTENCES } from './turkish/sentence-rules.ts';
import { foldLookAlikes } from './ukrainian/look-alikes.ts';
import { UKRAINIAN_SENTENCES } from './ukrainian/sentence-rules.ts';
import { scanWords } from './word-scanner.ts';

/** Most spellings are their own word, and nearly all the rest need only lower case. */
const PLAIN_LOWER_CASE = { tr: /^[a-z0-9çğıöşüâîû']+$/, uk: /^[а-яєіїґ0-9']+$/ };
const UNUSUAL_CHARACTER = /[^a-zA-Z0-9çğıöşüâîûÇĞİÖŞÜ'\u0400-\u0481]/gu;

/** Make one and keep it: it holds the cache of analysed spellings. */
export function createTokeniser(language: Language, settings?: MorphologySettings): Tokeniser {
  const morphology = createMorphology(language, settings);
  const splitter = new SentenceSplitter(language === 'tr' ? TURKISH_SENTENCES : UKRAINIAN_SENTENCES, (word) =>
    Boolean(morphology.analyse(word)[0]?.finite),
  );
  const plainLowerCase = PLAIN_LOWER_CASE[language];
  const cache = new FormCache((surface): Form => {
    const plain = plainLowerCase.test(surface);
    const word = plain ? surface : wordOf(surface, language);
    return {
      surface,
      word,
      root: morphology.bestRoot(word),
      capitalised: !plain && /^[\p{Lu}\p{Lt}]/u.test(surface),
    };
  });

  return (text) => {
    const units = unitsOf(text);
    const { starts, ends, hashes, wordsAfterStops } = scanWords(text, units);
    const { forms, indexes, vocabulary } = cache.findAll(units, starts, ends, hashes);
    const sentences = splitter.split({ text, forms, starts, ends }, wordsAfterStops);
    return { text, forms, indexes, vocabulary, starts, ends, sentences };
  };
}

function wordOf(surface: string, language: Language): string {
  const clean =
    surface.search(UNUSUAL_CHARACTER) < 0 ? surface : composed(surface.replace(UNUSUAL_CHARACTER, plainCharacter));
  return lowerCase(language === 'uk' ? foldLookAlikes(clean) : clean, language);
}

function plainCharacter(character: string): string {
  const kind = kindOf(character.codePointAt(0) as number);
  return kind === INVISIBLE ? '' : kind === APOSTROPHE ? "'" : character;
}
