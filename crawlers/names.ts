import { NAME_PARTICLES, NOT_A_PERSON } from './extraction/vocabulary.ts';
import { keyOf, plainWords } from './folding.ts';

const NAME_WORD = /^(?:(?:d'|d’|al-|el-)?[\p{Lu}\p{Lo}][\p{L}\p{M}'’.-]*)$/u;

/** Whether a text names a desk, an agency, a job or a site. */
export function namesNoPerson(name: string): boolean {
  const isListed = (word: string): boolean =>
    NOT_A_PERSON.has(word.toLowerCase()) ||
    NOT_A_PERSON.has(word.replaceAll('I', 'ı').replaceAll('İ', 'i').toLowerCase());
  return /\d|\.(?:com|net|org)\b/.test(name) || name.split(' ').some(isListed);
}

/** Whether a text that nothing vouches for has the look of a full name. */
export function looksLikeName(text: string): boolean {
  if (text.length > 50) return false;
  const words = text.split(' ');
  const isCapitalised = words.every((word, index) => NAME_WORD.test(word) || (index > 0 && NAME_PARTICLES.has(word)));
  return words.length >= 2 && words.length <= 5 && isCapitalised && !namesNoPerson(text);
}

/** Whether one name is the other, perhaps with a title, a middle name or a first name left out. */
export function isSameName(first: string, second: string): boolean {
  const [shorter, longer] = [plainWords(first), plainWords(second)].sort((a, b) => a.length - b.length);
  return shorter.length > 0 && (shorter.join('') === longer.join('') || shorter.every((word) => longer.includes(word)));
}

/** Whether a slug's key spells a name, perhaps with its first names changed or left out. */
export function spells(key: string, name: string): boolean {
  return key === keyOf(name) || (looksLikeName(name) && key.endsWith(plainWords(name).slice(-1)[0]));
}
