import type { Mention } from '../../schemas/mention.ts';

type Span = Pick<Mention, 'start' | 'end'>;

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** The text with a MUC tag around each name, and its own `&`, `<` and `>` escaped. The spans must be in order. */
export function toEnamex(text: string, spans: readonly Span[]): string {
  let tagged = '';
  let at = 0;
  for (const { start, end } of spans) {
    tagged += `${escaped(text.slice(at, start))}<ENAMEX TYPE="PERSON">${escaped(text.slice(start, end))}</ENAMEX>`;
    at = end;
  }
  return tagged + escaped(text.slice(at));
}

function escaped(text: string): string {
  return text.replace(/[&<>]/g, (character) => ESCAPES[character]);
}
