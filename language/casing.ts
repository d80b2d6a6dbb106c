import type { Language } from '../schemas/article.ts';

/** Lower-cases by the language's rules: in Turkish I→ı and İ→i. */
export function lowerCase(text: string, language: Language): string {
  if (language !== 'tr' || !/[Iİ]|\u0307/.test(text)) return text.toLowerCase();
  // Software that does not know Turkish lower-cases İ to an i with a second dot.
  return text.replace(/[Ii]\u0307|[Iİ]/g, (letter) => (letter === 'I' ? 'ı' : 'i')).toLowerCase();
}
