import { decodeXML } from 'entities/decode';
import { escapeText } from 'entities/escape';
import type { LabelledText } from '../../schemas/mention.ts';
import type { Span } from '../../schemas/span.ts';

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

/** Reads tagged text back. Tags of other kinds are dropped. Throws if the ENAMEX tags do not pair up. */
export function fromEnamex(tagged: string): LabelledText {
  const persons: Span[] = [];
  const open: { start: number; isPerson: boolean }[] = [];
  let text = '';
  for (const [at, piece] of tagged.split(/(<\/?[a-z][^<>]*>)/i).entries()) {
    if (at % 2 === 0) text += decodeXML(piece);
    else if (/^<ENAMEX\b/i.test(piece))
      open.push({ start: text.length, isPerson: /\bTYPE\s*=\s*["'“”]?PER/i.test(piece) });
    else if (/^<\/ENAMEX\b/i.test(piece)) {
      const name = open.pop();
      if (name === undefined) throw new Error('</ENAMEX> closes no tag');
      const inside = text.slice(name.start);
      const start = text.length - inside.trimStart().length;
      if (name.isPerson) persons.push({ start, end: start + inside.trim().length });
    }
  }
  if (open.length > 0) throw new Error('an <ENAMEX> tag is never closed');
  return { text, persons };
}

function escaped(text: string): string {
  return text.replace(/[&<>]+/g, escapeText);
}
