import * as fc from 'fast-check';

const PIECES = [
  ...[
    'ev',
    'Ali',
    'IŞIK',
    'İzmir',
    'geldi',
    'dedi',
    'Prof',
    'vb',
    'A',
    'o',
    'Bu',
    'www',
    'com',
    '3',
    '1990',
    'хата',
    'Кіт',
    'i',
  ],
  ...[' ', ' ', ' ', ' ', '\u00a0', '\t', '\n', '\r\n', '\u2028'],
  ...['.', '. ', '...', '…', '!', '?', ',', ':', '-', '(', ')', '"', '“', '”', '«', "'", '’', '`', 'ʼ', '@', '/', '★'],
  ...['\u00ad', '\u200b', '\ufeff', '\0', '\u{e0041}', 's\u0327', '\u0301', '𐐀', '😀', '\ud83d', '\udc00', '\ufffd'],
];

/** Short texts thick with everything that the normaliser, the tokeniser and the splitter decide on. */
export const awkwardText = fc
  .array(fc.oneof({ weight: 20, arbitrary: fc.constantFrom(...PIECES) }, fc.string({ unit: 'binary', maxLength: 2 })), {
    maxLength: 40,
    size: 'max',
  })
  .map((pieces) => pieces.join(''));

export const seeded = { seed: 1994, numRuns: 1500 };

/** Breaks each paragraph greedily at a width, as `fold -s` does. */
export function wrap(paragraphs: string[], width: number, lineBreak = '\n') {
  const lines = new RegExp(`\\S.{0,${width - 1}}(?= |$)`, 'g');
  return paragraphs.map((paragraph) => paragraph.match(lines)?.join(lineBreak)).join(lineBreak + lineBreak);
}
