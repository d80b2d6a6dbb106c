import type { Language } from '../schemas/article.ts';
import type { MorphologySettings } from '../schemas/settings/morphology.ts';
import { lowerCase } from './casing.ts';
import {
  APOSTROPHE,
  DIGIT,
  INVISIBLE,
  KINDS,
  kindOf,
  LETTER,
  LINE_BREAK,
  MARK,
  STOP,
  SURROGATE,
  unitsOf,
} from './characters.ts';
import { FormCache, HASH_SEED, hashStep } from './form-cache.ts';
import { createMorphology } from './morphology.ts';
import { SentenceSplitter } from './sentences.ts';
import type { Form, Tokeniser } from './tokens.ts';
import { TURKISH_SENTENCES } from './turkish/sentence-rules.ts';
import { foldLookAlikes } from './ukrainian/look-alikes.ts';
import { UKRAINIAN_SENTENCES } from './ukrainian/sentence-rules.ts';

/** Make one and keep it: it holds the cache of analysed spellings. */
export function createTokeniser(language: Language, settings?: MorphologySettings): Tokeniser {
  const morphology = createMorphology(language, settings);
  const splitter = new SentenceSplitter(language === 'tr' ? TURKISH_SENTENCES : UKRAINIAN_SENTENCES, (word) =>
    Boolean(morphology.analyse(word)[0]?.finite),
  );
  const cache = new FormCache((surface): Form => {
    const word = wordOf(surface, language);
    return { surface, word, root: morphology.bestRoot(word), capitalised: /^[\p{Lu}\p{Lt}]/u.test(surface) };
  });

  return (text) => {
    const units = unitsOf(text);
    const forms: Form[] = [];
    const starts: number[] = [];
    const ends: number[] = [];
    const wordsAfterStops: number[] = [];
    for (let at = 0; at < text.length; ) {
      let unit = units[at];
      const kind = KINDS[unit] || kindOf(unit);
      if (kind > DIGIT && (kind !== SURROGATE || kindAt(text, at) > DIGIT)) {
        if ((kind === STOP || kind === LINE_BREAK) && wordsAfterStops.at(-1) !== forms.length)
          wordsAfterStops.push(forms.length);
        at++;
        continue;
      }
      const start = at;
      let hash = HASH_SEED;
      for (;;) {
        const next = KINDS[unit] || kindOf(unit);
        if (next <= DIGIT) {
          hash = hashStep(hash, unit);
          unit = units[++at];
          continue;
        }
        const end = unit === 0x20 ? at : endOfJoiner(text, at);
        if (end === at) break;
        while (at < end) hash = hashStep(hash, units[at++]);
        unit = units[at];
      }
      forms.push(cache.find(units, start, at, hash));
      starts.push(start);
      ends.push(at);
    }
    const words = { text, forms, starts, ends };
    return { text, forms, starts, ends, sentences: splitter.split(words, wordsAfterStops) };
  };
}

function kindAt(text: string, at: number): number {
  return at < text.length ? kindOf(text.codePointAt(at) as number) : LINE_BREAK;
}

function widthAt(text: string, at: number): number {
  return (text.codePointAt(at) as number) > 0xffff ? 2 : 1;
}

function skipInvisible(text: string, from: number): number {
  let at = from;
  while (kindAt(text, at) === INVISIBLE) at += widthAt(text, at);
  return at;
}

/** Steps over a mark, a letter beyond U+FFFF or an inner apostrophe, and any invisibles; `from` if the word ends. */
function endOfJoiner(text: string, from: number): number {
  let at = skipInvisible(text, from);
  const kind = kindAt(text, at);
  if (kind === APOSTROPHE) {
    at = skipInvisible(text, at + 1);
    if (kindAt(text, at) !== LETTER) return from;
  } else if (kind > DIGIT && kind !== MARK) return from;
  return at + widthAt(text, at);
}

function wordOf(surface: string, language: Language): string {
  const clean = surface
    .replace(/[^a-zA-Z0-9çğıöşüÇĞİÖŞÜ\u0400-\u0481]/gu, (character) => {
      const kind = kindAt(character, 0);
      return kind === INVISIBLE ? '' : kind === APOSTROPHE ? "'" : character;
    })
    .normalize('NFC');
  return lowerCase(language === 'uk' ? foldLookAlikes(clean) : clean, language);
}
