import { wordSet } from '../word-list.ts';
import type { Candidate } from './candidates.ts';
import {
  CLOSE_QUOTE,
  COLON,
  COMMA,
  DASH,
  LINE_END,
  type MarkedText,
  OPEN_QUOTE,
  otherEndOfQuotation,
  SENTENCE_END,
  textBetween,
} from './punctuation.ts';
import { VERB_FORMS, type VerbUse } from './verb-forms.ts';

const SPLITTERS = new Set(['ise', 'de', 'da']);
const GOVERNORS = wordSet(`
  ile ve veya ya için gibi kadar tarafından hakkında aleyhine adına adlı isimli dönemi döneminde hükümeti yönetimi
  ailesi davası
`);

/** Whether a name stands where a subject does: before a pause or at the head of its sentence, and governed by nothing. */
export function standsAsSubject({ forms, marks }: MarkedText, { roleFirst }: Candidate, end: number): boolean {
  if (marks[end] !== 0) return (marks[end] & (COMMA | COLON | OPEN_QUOTE | SENTENCE_END)) !== 0;
  const next = forms[end].word;
  if (SPLITTERS.has(next)) return true;
  if (GOVERNORS.has(next)) return false;
  // A participle before a name describes it: bunu söyleyen Ali.
  return (marks[roleFirst] & SENTENCE_END) !== 0 || /[ae]n$/.test(forms[roleFirst - 1].word);
}

/** Whether a name takes over from an earlier subject in its sentence: `Ali susarken, Ayşe ise "Hayır" dedi`. */
export function takesTheFloor({ forms, marks }: MarkedText, end: number): boolean {
  const next = marks[end] === 0 ? forms[end].word : '';
  return next === 'ise' || (marks[SPLITTERS.has(next) ? end + 1 : end] & OPEN_QUOTE) !== 0;
}

/** The direct speech that a verb reports, or the empty string if the speech is indirect. */
export function quotationOf(text: MarkedText, use: VerbUse): string {
  const { forms, marks } = text;
  if (marks[use.end] & COLON) return speechAfter(text, use.end);
  if (use.forms & VERB_FORMS.VERB4) return '';
  const linked = /^(?:diye|şeklinde|sözleriyle)$/.test(forms[use.first - 1]?.word ?? '') && marks[use.first] === 0;
  const close = linked ? use.first - 1 : use.first;
  const open = marks[close] & CLOSE_QUOTE ? otherEndOfQuotation(marks, close, -1) : -1;
  return open < 0 ? '' : textBetween(text, open, close);
}

/** The quotation that opens at a colon, or the line that a dash opens after it. */
function speechAfter(text: MarkedText, colon: number): string {
  const { marks } = text;
  if (colon + 1 === marks.length || !(marks[colon] & (OPEN_QUOTE | DASH))) return '';
  let close = otherEndOfQuotation(marks, colon, 1);
  if (close < 0) {
    close = colon + 1;
    while (!(marks[close] & (LINE_END | COLON))) close++;
  }
  return textBetween(text, colon, close);
}
