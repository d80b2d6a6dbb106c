import { kindOf, LINE_BREAK, QUOTE, STOP } from './characters.ts';
import type { SentenceRules } from './sentence-rules.ts';
import type { Sentence, TokenisedText } from './tokens.ts';

type Words = Pick<TokenisedText, 'text' | 'forms' | 'starts' | 'ends'>;

/** The text between two words, when it holds a stop or a line break. */
interface Gap {
  /** Where a sentence would end, and the next begin, in the whole text. */
  end: number;
  start: number;
  kind: 'line' | 'period' | 'ellipsis' | 'exclamation' | 'inner';
  /** Whether the stop is one period straight after the word, as an abbreviation's is. */
  attached: boolean;
  /** Whether a closing quote or bracket follows the stop. */
  closed: boolean;
  spaced: boolean;
}

const STOPS_AND_CLOSERS = /[.!?…](?:\s?[.!?…]|['"’”»)\]]|\s[”»)\]])*/y;
const CAPITAL = /\p{Lu}/uy;
const LONGEST_ABBREVIATION = 5;
const ROMAN_NUMERAL = /^(?=[IVX]{2})X{0,3}(?:IX|IV|V?I{0,3})$/;
const ADDRESS_END = /^(?:com|net|org|gov|edu|info|tr|ua|html?|php|aspx?|pdf|jpg|png)$/;

/**
 * Splits at line breaks, and at stops that are not part of a title, an initial, an abbreviation, a number or an
 * address (after Bayraktar 2007, §3.4.1).
 */
export class SentenceSplitter {
  readonly #rules: SentenceRules;
  readonly #isPredicate: (word: string) => boolean;

  constructor(rules: SentenceRules, isPredicate: (word: string) => boolean) {
    this.#rules = rules;
    this.#isPredicate = isPredicate;
  }

  /** `wordsAfterStops` lists, in order, each word that has a stop or a line break between it and the word before. */
  split(words: Words, wordsAfterStops: readonly number[]): Sentence[] {
    const { text, forms, starts, ends } = words;
    const sentences: Sentence[] = [];
    if (forms.length === 0) return sentences;
    let start = startOfLine(text, 0, starts[0]);
    let firstWord = 0;
    for (const next of wordsAfterStops) {
      const gap = readGap(text, ends[next - 1], starts[next]);
      if (!this.#endsSentence(words, next, gap)) continue;
      sentences.push({ start, end: gap.end, firstWord, endWord: next });
      start = gap.start;
      firstWord = next;
    }
    sentences.push({
      start,
      end: endOfLine(text, ends[forms.length - 1], text.length),
      firstWord,
      endWord: forms.length,
    });
    return sentences;
  }

  #endsSentence(words: Words, next: number, gap: Gap): boolean {
    if (gap.kind === 'line' || gap.kind === 'inner') return gap.kind === 'line';
    const { text, starts, ends } = words;
    const afterLongWord = ends[next - 1] - starts[next - 1] > LONGEST_ABBREVIATION && !isNumber(text[starts[next - 1]]);
    // The commonest case is settled from the text alone, since the forms are seldom in the processor's cache.
    CAPITAL.lastIndex = starts[next];
    if (afterLongWord && gap.spaced && !gap.closed && CAPITAL.test(text)) return true;
    const rules = this.#rules;
    const after = words.forms[next];
    if (!after.capitalised && !isNumber(after.word)) {
      // Text typed without capitals: only a period after a predicate is sure enough.
      return (
        gap.kind === 'period' &&
        gap.spaced &&
        !gap.closed &&
        !rules.quotative.test(after.word) &&
        this.#isPlainPredicate(words, next - 1)
      );
    }
    if (gap.closed && rules.quotative.test(after.word) && after.surface === after.surface.toUpperCase()) return false;
    if (!gap.spaced && isAddress(words, next)) return false;
    if (!gap.attached) return true;
    if (!gap.spaced && isNumber(after.word)) return this.#isPlainPredicate(words, next - 1);
    return afterLongWord || gap.closed || this.#periodEndsSentence(words, next, gap);
  }

  /** Decides for a period on a short word or a number, before a capital or a number. */
  #periodEndsSentence(words: Words, next: number, gap: Gap): boolean {
    const rules = this.#rules;
    const { word, surface, capitalised } = words.forms[next - 1];
    const after = words.forms[next];
    const opens = rules.openers.has(after.word) && words.text[words.ends[next]] !== '.';
    if (/^\d+$/.test(word)) {
      if (isNumber(after.word)) return word.length > 2 && gap.spaced;
      return (
        opens || word.length > 3 || endsFigure(words, next - 1) || !(rules.ordinalStop || opensLine(words, next - 1))
      );
    }
    if ((capitalised && word.length === 1) || ROMAN_NUMERAL.test(surface)) return opens;
    if (rules.trailing.has(word) && !(capitalised && rules.leadingIfCapitalised.has(word))) return after.capitalised;
    if (rules.leading.has(word) || (capitalised && rules.leadingIfCapitalised.has(word))) {
      // A domain such as .org may end a sentence.
      return !capitalised && ADDRESS_END.test(word) && words.text[words.starts[next - 1] - 1] === '.';
    }
    if (rules.inner.has(word) && (capitalised || !rules.ordinalStop)) return opens;
    if (word.length === 1) return after.capitalised && gap.spaced;
    return gap.spaced || !capitalised || opens || this.#isPredicate(word);
  }

  #isPlainPredicate({ forms }: Words, index: number): boolean {
    const { word } = forms[index];
    return word.length > 3 && !this.#rules.inner.has(word) && this.#isPredicate(word);
  }
}

function isNumber(word: string): boolean {
  return word.charCodeAt(0) <= 0x39;
}

/** Whether a number ends a score, a time, a decimal or a percentage, so that it is no ordinal. */
function endsFigure({ text, forms, starts, ends }: Words, index: number): boolean {
  if (text[starts[index] - 1] === '%' || forms[index - 1]?.word === 'yüzde') return true;
  return index > 0 && isNumber(forms[index - 1].word) && /^[-–.,:/]$/.test(text.slice(ends[index - 1], starts[index]));
}

function opensLine({ text, starts }: Words, index: number): boolean {
  return starts[index] === 0 || kindOf(text.charCodeAt(starts[index] - 1)) === LINE_BREAK;
}

/** Whether a stop with no space after it lies inside a web or mail address. */
function isAddress({ text, forms, starts, ends }: Words, next: number): boolean {
  if (forms[next - 1].word === 'www' || ADDRESS_END.test(forms[next].word)) return true;
  if (/[@/]/.test(text[starts[next - 1] - 1] ?? '') || /[@=]/.test(text[ends[next]] ?? '')) return true;
  return starts[next + 1] === ends[next] + 1 && text[ends[next]] === '.' && ADDRESS_END.test(forms[next + 1].word);
}

function endOfLine(text: string, from: number, to: number): number {
  let end = from;
  while (end < to && kindOf(text.charCodeAt(end)) !== LINE_BREAK) end++;
  return from + text.slice(from, end).trimEnd().length;
}

function startOfLine(text: string, from: number, to: number): number {
  let start = to;
  while (start > from && kindOf(text.charCodeAt(start - 1)) !== LINE_BREAK) start--;
  return to - text.slice(start, to).trimStart().length;
}

function readGap(text: string, from: number, to: number): Gap {
  if (to === from + 2 && text.charCodeAt(from) === 0x2e && text.charCodeAt(from + 1) === 0x20) {
    return { end: from + 1, start: to, kind: 'period', attached: true, closed: false, spaced: true };
  }
  let stop = -1;
  for (let at = from; at < to; at++) {
    const kind = kindOf(text.charCodeAt(at));
    if (kind === LINE_BREAK) {
      const [end, start] = [endOfLine(text, from, to), startOfLine(text, from, to)];
      return { end, start, kind: 'line', attached: false, closed: false, spaced: true };
    }
    if (kind === STOP && stop < 0) stop = at;
  }
  STOPS_AND_CLOSERS.lastIndex = stop;
  STOPS_AND_CLOSERS.test(text);
  let end = STOPS_AND_CLOSERS.lastIndex;
  if (end === to && opensQuotation(text, end - 1)) end--;
  const marks = text.slice(stop, end);
  const rest = text.slice(end, to);
  // An aside such as (!) or (...), or a stop that other punctuation carries on from.
  const inner = /^\s?[,;:]/.test(rest) || (/[([]/.test(text[stop - 1]) && /[)\]]$/.test(marks));
  const kind = inner ? 'inner' : /[!?]/.test(marks) ? 'exclamation' : /…|\.\s?\./.test(marks) ? 'ellipsis' : 'period';
  return {
    end,
    start: to - rest.trimStart().length,
    kind,
    attached: kind === 'period' && stop === from,
    closed: kindOf(text.charCodeAt(end - 1)) !== STOP,
    spaced: /\s/.test(rest),
  };
}

/** A straight quote between a stop and a word, with no spaces, opens a quotation unless the quote before it did. */
function opensQuotation(text: string, at: number): boolean {
  if (text[at] !== '"') return false;
  let before = at - 1;
  while (before >= 0 && kindOf(text.charCodeAt(before)) !== QUOTE) before--;
  return before < 0 || !/[\p{L}\p{N}]/u.test(text[before + 1]);
}
