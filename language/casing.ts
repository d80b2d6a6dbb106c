import type { Language } from '../schemas/article.ts';

/** Lower-cases by the language's rules: in Turkish I→ı and İ→i. */
export function lowerCase(text: string, language: Language): string {
  return (
    language === 'tr' ? text.replace(/I\u0307?|İ/g, (capital) => (capital === 'I' ? 'ı' : 'i')) : text
  ).toLowerCase();
}
