import type { Correction } from '../schemas/correction.ts';
import type { Form, Sentence, TokenisedText, Tokeniser } from './tokens.ts';

type Corrector = (text: TokenisedText) => TokenisedText;
type Edit = { start: number; end: number; text: string };
type Pass = (text: TokenisedText) => Edit[];

/**
 * Applies the rules in order, each to the text as the earlier ones left it. The result is the same object when no rule
 * applies, and may have no words left.
 */
export function createCorrector(corrections: Correction[], tokenise: Tokeniser): Corrector {
  const passes = groupIntoPasses(corrections, tokenise).map((rules) =>
    rules[0].kind === 'drop-sentence' ? sentencePass(rules) : wordPass(rules, tokenise),
  );
  return (original) =>
    passes.reduce((text, pass) => {
      const edits = pass(text);
      return edits.length === 0 ? text : tokenise(edited(text.text, edits));
    }, original);
}

/** The words of a text as the corpus counts them. */
export function wordsOf(text: string, tokenise: Tokeniser): string[] {
  return tokenise(text).forms.map((form) => form.word);
}

/** A sentence as a rule names it. */
export function spellingOf({ forms }: TokenisedText, { firstWord, endWord }: Sentence): string {
  return forms
    .slice(firstWord, endWord)
    .map((form) => form.word)
    .join(' ');
}

/** Neighbouring rules share one reading of the text, unless one could act on what another writes. */
function groupIntoPasses(corrections: Correction[], tokenise: Tokeniser): Correction[][] {
  const passes: Correction[][] = [];
  const touched = new Set<string>();
  for (const rule of corrections) {
    const last = passes.at(-1)?.[0];
    const joins =
      'word' in rule
        ? last && 'word' in last && !touched.has(rule.word)
        : 'sentence' in rule && last?.kind === rule.kind;
    if (!joins) {
      passes.push([]);
      touched.clear();
    }
    passes[passes.length - 1].push(rule);
    if ('word' in rule) touched.add(rule.word);
    if ('replacement' in rule) for (const word of wordsOf(rule.replacement, tokenise)) touched.add(word);
  }
  return passes;
}

function sentencePass(rules: Correction[]): Pass {
  const unwanted = new Set(rules.flatMap((rule) => ('sentence' in rule ? [rule.sentence] : [])));
  const openings = new Set([...unwanted].map((sentence) => sentence.split(' ', 1)[0]));
  return (text) =>
    text.sentences
      .filter(
        (sentence) => openings.has(text.forms[sentence.firstWord].word) && unwanted.has(spellingOf(text, sentence)),
      )
      .map(({ start, end }) => ({ start, end, text: '' }));
}

function wordPass(rules: Correction[], tokenise: Tokeniser): Pass {
  const maxLength = rules[0].kind === 'drop-long-words' ? rules[0].maxLength : Number.POSITIVE_INFINITY;
  const replacements = new Map<string, string>();
  for (const rule of rules)
    if ('word' in rule) replacements.set(rule.word, 'replacement' in rule ? rule.replacement : '');
  const replacementOf = (word: string): string | undefined =>
    word.length > maxLength && [...word].length > maxLength ? '' : replacements.get(word);

  const phrase = rules[0].kind === 'drop-phrase' ? rules[0].phrase.split(' ') : [];
  const opensPhrase = (forms: Form[], at: number, endWord: number): boolean =>
    forms[at].word === phrase[0] &&
    at + phrase.length <= endWord &&
    phrase.every((word, i) => forms[at + i].word === word);

  function editsIn({ text, forms, starts, ends }: TokenisedText, sentence: Sentence): Edit[] {
    const edits: Edit[] = [];
    let opening = true;
    for (let i = sentence.firstWord; i < sentence.endWord; i++) {
      const inPhrase = opensPhrase(forms, i, sentence.endWord);
      const replacement = inPhrase ? '' : replacementOf(forms[i].word);
      if (replacement === '') {
        const start = starts[i] - Number(!opening && text[starts[i] - 1] === ' ');
        if (inPhrase) i += phrase.length - 1;
        edits.push({ start, end: ends[i], text: '' });
        continue;
      }
      // The word that now opens the sentence takes over its capital, by which the sentence's start is found again.
      const inherits = opening && i > sentence.firstWord && forms[sentence.firstWord].capitalised;
      opening = false;
      if (replacement === undefined && !inherits) continue;
      const spelling = replacement ?? forms[i].surface;
      const cased = inherits || forms[i].capitalised ? capitalised(spelling, tokenise) : spelling;
      edits.push({ start: starts[i], end: ends[i], text: cased });
    }
    return opening ? [{ start: sentence.start, end: sentence.end, text: '' }] : edits;
  }
  return (text) => text.sentences.flatMap((sentence) => editsIn(text, sentence));
}

/** Takes the capital that the tokeniser's language reads back as the same letter: İ for i only in Turkish. */
function capitalised(text: string, tokenise: Tokeniser): string {
  const [initial] = text;
  const [letter] = wordsOf(initial, tokenise);
  const capitals = [initial.toUpperCase(), initial.toLocaleUpperCase('tr')];
  return (capitals.find((capital) => wordsOf(capital, tokenise)[0] === letter) ?? initial) + text.slice(initial.length);
}

/** Leaves no doubled space and no empty paragraph, as normalised text has none. */
function edited(text: string, edits: Edit[]): string {
  const pieces = edits.map((edit, i) => text.slice(edits[i - 1]?.end ?? 0, edit.start) + edit.text);
  return (pieces.join('') + text.slice(edits[edits.length - 1].end))
    .replace(/[ \n]{2,}/g, (gap) => (gap.includes('\n') ? '\n' : ' '))
    .trim();
}
