import { decodeHTMLStrict } from 'entities/decode';

/** The semicolon is required, or "Ernst&Young" and an address's "&section=" would lose letters. */
const ENTITY = /&#?\w{1,32};/g;

/** `onEntity` is told where each entity ends in the decoded text, and in the text as given. */
export function decodeEntities(text: string, onEntity?: (decodedEnd: number, givenEnd: number) => void): string {
  if (!text.includes('&')) return text;
  let shortened = 0;
  return text.replace(ENTITY, (entity, start: number) => {
    const decoded = decodeHTMLStrict(entity);
    shortened += entity.length - decoded.length;
    onEntity?.(start + entity.length - shortened, start + entity.length);
    return decoded;
  });
}
