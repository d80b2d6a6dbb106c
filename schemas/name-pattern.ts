import { UsageError } from './errors.ts';

const PATTERN_MARKS = [',', '.', ':', ';', '(', ')', '-', '"'] as const;
const PATTERN_CLASSES = ['TITLE', 'VERB1', 'VERB2', 'VERB3', 'VERB4'] as const;
const MOST_ELEMENTS = 12;

/** One place in a pattern: any run of words, or one of some marks, classes and words. */
export type PatternElement = 'gap' | { choices: string[]; optional: boolean };

/** A pattern's elements on each side of NAME, nearest first. */
export interface ParsedPattern {
  before: PatternElement[];
  after: PatternElement[];
}

/** Reads a pattern such as `VERB2 TITLE? NAME ,|ise`. docs/people.md describes the notation. */
export function parsePattern(pattern: string): ParsedPattern {
  const parts = pattern
    .trim()
    .replace(/\s*\|\s*/g, '|')
    .split(/\s+/);
  const name = parts.indexOf('NAME');
  if (name < 0 || name !== parts.lastIndexOf('NAME'))
    throw new UsageError(`The pattern "${pattern}" must hold NAME exactly once.`);
  if (parts.length > MOST_ELEMENTS)
    throw new UsageError(`The pattern "${pattern}" has more than ${MOST_ELEMENTS} elements.`);
  const before = parts.slice(0, name).reverse().map(parseElement);
  const after = parts.slice(name + 1).map(parseElement);
  if ([...before, ...after].every((element) => element === 'gap' || element.optional))
    throw new UsageError(`The pattern "${pattern}" needs a word, mark or class that is not optional.`);
  return { before, after };
}

function parseElement(part: string): PatternElement {
  if (part === '...' || part === '…') return 'gap';
  const optional = part.endsWith('?');
  const choices = (optional ? part.slice(0, -1) : part).split('|');
  const symbols: readonly string[] = [...PATTERN_MARKS, ...PATTERN_CLASSES];
  for (const choice of choices) {
    if (symbols.includes(choice) || (/^[\p{L}\p{M}\d'’]+$/u.test(choice) && !/^[A-Z]{2,}\d*$/.test(choice))) continue;
    throw new UsageError(
      `"${choice}" has no meaning in a pattern. Use NAME, "...", a word in lower case, or one of ${symbols.join(' ')}, with spaces between them.`,
    );
  }
  return { choices, optional };
}
