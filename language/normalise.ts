import { decodeHTMLStrict } from 'entities/decode';
import type { Language } from '../schemas/article.ts';
import {
  APOSTROPHE,
  INVISIBLE,
  KINDS,
  kindOf,
  LINE_BREAK,
  QUOTE,
  SPACE,
  SURROGATE,
  textOf,
  unitsOf,
} from './characters.ts';
import { foldLookAlikes } from './ukrainian/look-alikes.ts';

const NEWLINE = 0x0a;
const BLANK = 0x20;
const DOUBLE_QUOTE = 0x22;
const SINGLE_QUOTE = 0x27;
const REPLACEMENT = 0xfffd;

/** Clean text with its case kept and one paragraph a line. */
export function normalise(text: string, language: Language): string {
  const clean = cleanCharacters(text.includes('&') ? decodeHTMLStrict(text) : text).normalize('NFC');
  return language === 'uk' ? foldLookAlikes(clean) : clean;
}

function cleanCharacters(text: string): string {
  const units = unitsOf(text);
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    const unit = units[at];
    const kind = KINDS[unit] || kindOf(unit);
    if (kind < INVISIBLE) {
      units[length++] = unit;
      continue;
    }
    const last = length === 0 ? NEWLINE : units[length - 1];
    if (kind === SPACE) {
      if (last !== BLANK && last !== NEWLINE) units[length++] = BLANK;
    } else if (kind === LINE_BREAK) {
      if (last === BLANK) length--;
      if (last !== NEWLINE) units[length++] = NEWLINE;
    } else if (kind === APOSTROPHE) {
      if (last === SINGLE_QUOTE) units[length - 1] = DOUBLE_QUOTE;
      else units[length++] = SINGLE_QUOTE;
    } else if (kind === QUOTE) {
      units[length++] = DOUBLE_QUOTE;
    } else if (kind === SURROGATE) {
      const codePoint = text.codePointAt(at) as number;
      if (codePoint <= 0xffff) units[length++] = REPLACEMENT;
      else if (kindOf(codePoint) === INVISIBLE) at++;
      else {
        units[length++] = unit;
        units[length++] = units[++at];
      }
    } else if (kind !== INVISIBLE) {
      units[length++] = unit;
    }
  }
  if (length > 0 && units[length - 1] <= BLANK) length--;
  return textOf(units, 0, length);
}
