import type { Language } from '../schemas/article.ts';
import {
  APOSTROPHE,
  composed,
  INVISIBLE,
  kindOf,
  LINE_BREAK,
  QUOTE,
  SPACE,
  SURROGATE,
  textOf,
  unitsOf,
} from './characters.ts';
import { decodeEntities } from './entities.ts';
import { hideTags } from './markup.ts';
import { foldLoneI, foldLookAlikes } from './ukrainian/look-alikes.ts';
import { unwrap } from './wrapping.ts';

const NEWLINE = 0x0a;
const BLANK = 0x20;
const DOUBLE_QUOTE = 0x22;
const SINGLE_QUOTE = 0x27;
const REPLACEMENT = 0xfffd;

/** Clean text with its case kept and one paragraph a line. */
export function normalise(text: string, language: Language): string {
  const clean = cleanCharacters(unwrap(decodeEntities(hideTags(text))));
  return language === 'uk' ? foldLookAlikes(foldLoneI(clean)) : clean;
}

/**
 * 1 for a unit known to need no cleaning, 2 for the blank, 0 for the rest. A unit is copied as it is when
 * `PLAIN[unit] & ~(PLAIN[unit before] & 2)` is not 0, which tells a lone blank from a second one with no branch.
 */
const PLAIN = new Uint8Array(0x10000);
PLAIN[BLANK] = 2;

/** Latin, Cyrillic, punctuation, currency signs and shapes: a text of these alone is in NFC already. */
const NEVER_COMPOSES = /[!-\u02ff\u0400-\u0481\u048a-\u052f\u2010-\u205e\u20a0-\u20c0\u2500-\u27bf]/;

function cleanCharacters(text: string): string {
  const units = unitsOf(text);
  const end = text.length;
  const plain = PLAIN;
  let length = 0;
  let composable = false;
  for (let at = 0; at < end; at++) {
    let unit = units[at];
    for (let before = 2; (plain[unit] & ~(before & 2)) !== 0; unit = units[++at]) {
      before = plain[unit];
      units[length++] = unit;
    }
    if (at === end) break;
    const kind = kindOf(unit);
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
      composable = true;
      const codePoint = text.codePointAt(at) as number;
      if (codePoint <= 0xffff) units[length++] = REPLACEMENT;
      else if (kindOf(codePoint) === INVISIBLE) at++;
      else {
        units[length++] = unit;
        units[length++] = units[++at];
      }
    } else if (kind !== INVISIBLE) {
      if (NEVER_COMPOSES.test(text[at])) plain[unit] = 1;
      else composable = true;
      units[length++] = unit;
    }
  }
  if (length > 0 && units[length - 1] <= BLANK) length--;
  const clean = textOf(units, 0, length);
  return composable ? composed(clean) : clean;
}
