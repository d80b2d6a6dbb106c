import { type PatternElement, parsePattern } from '../../schemas/name-pattern.ts';
import type { NamePattern } from '../../schemas/settings/names.ts';
import { lowerCase } from '../casing.ts';
import type { Candidate } from './candidates.ts';
import {
  CLOSE_BRACKET,
  CLOSE_QUOTE,
  COLON,
  COMMA,
  DASH,
  type MarkedText,
  OPEN_BRACKET,
  OPEN_QUOTE,
  otherEndOfQuotation,
  SEMICOLON,
  SENTENCE_END,
} from './punctuation.ts';
import { type ReportingVerbs, VERB_FORMS, type VerbUse } from './verb-forms.ts';

interface Element {
  gap: boolean;
  optional: boolean;
  title: boolean;
  marks: number;
  verbs: number;
  words: string[];
}

/** One side of a pattern, read outwards from the name. */
interface Side {
  step: 1 | -1;
  elements: Element[];
}

export interface Grammar {
  rule: string;
  /** Whether the pattern holds a reporting verb, which makes the name its speaker. */
  reports: boolean;
  /** The verb forms of which one must follow the name, or 0. */
  verbAfter: number;
  before: Side;
  after: Side;
}

/** No match, a match, or a match and the reporting verb in it. */
export type Match = false | true | VerbUse;

const MARKS: Record<string, number> = {
  ',': COMMA,
  '.': SENTENCE_END,
  ':': COLON,
  ';': SEMICOLON,
  '(': OPEN_BRACKET,
  ')': CLOSE_BRACKET,
  '-': DASH,
  '"': OPEN_QUOTE | CLOSE_QUOTE,
};
const LONGEST_VERB = 3;
const MEMO_SPACING = 8;

export function compilePattern({ rule, pattern }: NamePattern): Grammar {
  const parsed = parsePattern(pattern);
  const before = parsed.before.map(compileElement);
  const after = parsed.after.map(compileElement);
  return {
    rule,
    reports: [...before, ...after].some((element) => element.verbs !== 0),
    verbAfter: after.find(needsVerb)?.verbs ?? 0,
    before: { step: -1, elements: before },
    after: { step: 1, elements: after },
  };
}

function needsVerb({ verbs, optional, marks, words }: Element): boolean {
  return verbs !== 0 && !optional && marks === 0 && words.length === 0;
}

function compileElement(parsed: PatternElement): Element {
  const element: Element = { gap: parsed === 'gap', optional: false, title: false, marks: 0, verbs: 0, words: [] };
  if (parsed === 'gap') return element;
  element.optional = parsed.optional;
  for (const choice of parsed.choices) {
    if (choice === 'TITLE') element.title = true;
    else if (Object.hasOwn(MARKS, choice)) element.marks |= MARKS[choice];
    else if (Object.hasOwn(VERB_FORMS, choice)) element.verbs |= VERB_FORMS[choice as keyof typeof VERB_FORMS];
    else element.words.push(lowerCase(choice.normalize('NFC'), 'tr').replaceAll('’', "'"));
  }
  return element;
}

/**
 * Matches patterns outwards from the candidates of one text. Positions are boundaries between words.
 * A gap remembers its answer at the punctuation and at every eighth word it crosses, so time is linear in the text
 * however many names it holds.
 */
export class PatternMatcher {
  readonly #text: MarkedText;
  readonly #verbs: ReportingVerbs;
  readonly #answers = new Map<Element, Map<number, Match>>();
  #candidate: Candidate | undefined;
  #ahead = { from: 0, to: 0, verbs: 0 };

  constructor(text: MarkedText, verbs: ReportingVerbs) {
    this.#text = text;
    this.#verbs = verbs;
  }

  match(grammar: Grammar, candidate: Candidate, end: number): Match {
    if (grammar.verbAfter !== 0 && !(this.#verbsAhead(end) & grammar.verbAfter)) return false;
    this.#candidate = candidate;
    const before = this.#from(grammar.before, 0, candidate.first, false);
    if (before === false) return false;
    const after = this.#from(grammar.after, 0, end, false);
    return after === true ? before : after;
  }

  /** The verb forms in the rest of the sentence, and perhaps more. One look spares every pattern its own. */
  #verbsAhead(from: number): number {
    if (from >= this.#ahead.from && from < this.#ahead.to) return this.#ahead.verbs;
    const { forms, marks } = this.#text;
    let verbs = 0;
    let to = from;
    for (let quoteEnd = -1; to < forms.length && (to < quoteEnd || !(marks[to] & SENTENCE_END)); to++) {
      if (marks[to] & OPEN_QUOTE) quoteEnd = Math.max(quoteEnd, otherEndOfQuotation(marks, to, 1));
      verbs |= this.#verbs.endingAt(this.#text, to)?.forms ?? 0;
    }
    this.#ahead = { from, to, verbs };
    return verbs;
  }

  /** `marked` says that the punctuation at this boundary is accounted for, so a word may follow across it. */
  #from(side: Side, index: number, at: number, marked: boolean): Match {
    if (index === side.elements.length) return true;
    const element = side.elements[index];
    if (element.gap) return this.#acrossGap(side, index, at);
    const { forms, marks } = this.#text;
    const { step } = side;
    let match: Match = false;
    if (marks[at] & element.marks) match = this.#from(side, index + 1, at, true);
    if (match === false && element.title && step < 0) {
      const { first, roleFirst } = this.#candidate as Candidate;
      if (at === first && roleFirst < first) match = this.#from(side, index + 1, roleFirst, false);
    }
    if (match === false && (marked ? !(marks[at] & SENTENCE_END) : marks[at] === 0)) {
      if (element.words.length > 0 && element.words.includes(forms[step > 0 ? at : at - 1].word))
        match = this.#from(side, index + 1, at + step, false);
      if (match === false && element.verbs !== 0) match = this.#acrossVerb(side, index, at);
    }
    return match === false && element.optional ? this.#from(side, index + 1, at, marked) : match;
  }

  #acrossVerb(side: Side, index: number, at: number): Match {
    const { forms } = this.#text;
    let use = this.#verbs.endingAt(this.#text, side.step > 0 ? at : at - 1);
    // A verb is known by its last word. A gap reaches that by itself; anything else stands at the verb's first.
    if (side.step > 0 && !side.elements[index - 1]?.gap) {
      for (let last = at + 1; use?.first !== at && last < Math.min(at + LONGEST_VERB, forms.length); last++)
        use = this.#verbs.endingAt(this.#text, last);
      if (use?.first !== at) return false;
    }
    if (use === undefined || !(use.forms & side.elements[index].verbs)) return false;
    return this.#from(side, index + 1, side.step > 0 ? use.end : use.first, false) && use;
  }

  /** A gap stays in its sentence and in its quotation, and steps over a whole quotation however many sentences long. */
  #acrossGap(side: Side, index: number, from: number): Match {
    const { marks } = this.#text;
    const { step } = side;
    let answers = this.#answers.get(side.elements[index]);
    if (answers === undefined) {
      answers = new Map();
      this.#answers.set(side.elements[index], answers);
    }
    const crossed: number[] = [];
    let match: Match | undefined;
    let overQuotation = false;
    for (let at = from; ;) {
      const mark = marks[at];
      if (!overQuotation && at !== from && (mark !== 0 || at % MEMO_SPACING === 0)) {
        match = answers.get(at);
        if (match !== undefined) break;
        crossed.push(at);
      }
      const leaves = !overQuotation && at !== from && mark & (step > 0 ? CLOSE_QUOTE : OPEN_QUOTE);
      match = leaves && !(mark & SENTENCE_END) ? false : this.#from(side, index + 1, at, true);
      if (match !== false || leaves || mark & SENTENCE_END) break;
      const other = mark === 0 ? -1 : otherEndOfQuotation(marks, at, step);
      overQuotation = other >= 0;
      at = overQuotation ? other : at + step;
    }
    for (const at of crossed) answers.set(at, match);
    return match;
  }
}
