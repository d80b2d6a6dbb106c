import type { NamePattern } from '../../../schemas/settings/names.ts';

/** The four final patterns of Bayraktar (2007), §3.5.4, less the optional words at their edges, which match anything. */
export const THESIS_PATTERNS: NamePattern[] = [
  { rule: 'pattern-1', pattern: 'TITLE? NAME ... ,|ise|de|da ... VERB1 .' },
  { rule: 'pattern-2', pattern: 'VERB2 TITLE? NAME ,|ise|de|da' },
  { rule: 'pattern-3', pattern: 'TITLE NAME ,|ise|de|da ... VERB3' },
  { rule: 'pattern-4', pattern: 'TITLE? NAME ,|ise|de|da ... VERB4 :' },
];

/** What general news adds: the same clauses without the comma or the title, inverted ones, and agents. */
export const NEWS_PATTERNS: NamePattern[] = [
  { rule: 'speaker-after-verb', pattern: 'VERB2 TITLE? NAME' },
  { rule: 'speaker-before-verb', pattern: 'NAME ... VERB1|VERB3|VERB4' },
  { rule: 'inverted-clause', pattern: '" VERB1 TITLE? NAME .' },
  { rule: 'agent', pattern: 'NAME tarafından' },
];
