/** What never serves as evidence: bylines, addresses, and passages that recur from article to article. */

import type { Form, Sentence, TokenisedText, Tokeniser } from '../../language/tokens.ts';
import { combine, hashOf } from './hashing.ts';
import { GroupCounter, KeyIndex } from './key-index.ts';

/** A sentence is boilerplate if a run of this many of its words stands in `MIN_REPEATS` articles. */
const RUN_WORDS = 8;
const MIN_REPEATS = 3;
/** A longer sentence loses only the runs themselves, since it may be a whole text without punctuation. */
const LONGEST_NOTICE = 40;
/** A shorter sentence may be a mere turn of phrase, so it must also stand in this share of one author's articles. */
const SIGN_OFF_SHARE = 0.1;
/** A sentence that names an author or gives an address, with no more other words than this, is a byline. */
const BYLINE_WORDS = 6;
const ADDRESS_SIGN = /@[\p{L}\p{N}_]|:\/\/|www\.|\.(?:com|net|org)\b/giu;

/** Dates and telephone numbers change while the notice around them stays, so all numbers are alike. */
function wordHash({ word }: Form): number {
  return word[0] <= '9' ? 0 : hashOf(word);
}

/** The hashes of a sentence's runs, or the one hash of a sentence shorter than a run. */
function runsOf(forms: Form[], { firstWord, endWord }: Sentence): number[] {
  const hashes = forms.slice(firstWord, endWord).map(wordHash);
  const length = Math.min(RUN_WORDS, hashes.length);
  const runs: number[] = [];
  for (let first = 0; first + length <= hashes.length; first++) {
    let hash = length;
    for (let word = first; word < first + length; word++) hash = combine(hash, hashes[word]);
    runs.push(hash);
  }
  return runs;
}

/** The hashes that mark boilerplate, in ascending order, with those already `known`. */
export function findBoilerplate(textsByAuthor: TokenisedText[][], known: Iterable<number> = []): Int32Array {
  const found = new Set(known);
  const runs = new GroupCounter();
  let article = 0;
  for (const texts of textsByAuthor) {
    const shortSentences = new GroupCounter();
    const signOffRepeats = Math.max(MIN_REPEATS, texts.length * SIGN_OFF_SHARE);
    for (const { forms, sentences } of texts) {
      for (const sentence of sentences) {
        const isShort = sentence.endWord - sentence.firstWord < RUN_WORDS;
        const counter = isShort ? shortSentences : runs;
        for (const hash of runsOf(forms, sentence)) {
          const number = counter.add(hash, article);
          if (counter.counts[number] >= (isShort ? signOffRepeats : MIN_REPEATS)) found.add(hash);
        }
      }
      article++;
    }
  }
  return Int32Array.from(found).sort();
}

/** Marks the words of a text that are no evidence. Where its author is known, any part of that name is marked too. */
export type Masker = (tokens: TokenisedText, author?: number) => Uint8Array;

export function createMasker(authors: string[], boilerplate: Int32Array, tokenise: Tokeniser): Masker {
  const repeated = KeyIndex.of(boilerplate);
  const names = authors.map((author) => tokenise(author).forms.map(({ word }) => word));
  const namesByFirstWord = new Map<string, string[][]>();
  for (const name of names) namesByFirstWord.getOrInsert(name[0], []).push(name);

  return (tokens, author) => {
    const { forms, sentences } = tokens;
    const masked = new Uint8Array(forms.length);
    const bare = (word: number): string | undefined => forms[word]?.word.split("'")[0];
    maskAddresses(tokens, masked);
    forms.forEach((form, word) => {
      for (const name of namesByFirstWord.get(form.word) ?? []) {
        // A name of one word may be a common word too, so it needs its capital.
        const matches = name.every(
          (part, offset) => part === bare(word + offset) || part === forms[word + offset]?.word,
        );
        if (matches && (name.length > 1 || form.capitalised)) masked.fill(1, word, word + name.length);
      }
    });
    for (const sentence of sentences) {
      const words = masked.subarray(sentence.firstWord, sentence.endWord);
      const isByline = words.includes(1) && words.filter((mark) => mark === 0).length <= BYLINE_WORDS;
      if (isByline) words.fill(1);
      runsOf(forms, sentence).forEach((hash, first) => {
        if (repeated.find(hash) < 0) return;
        if (words.length <= LONGEST_NOTICE) words.fill(1);
        else words.fill(1, first, first + RUN_WORDS);
      });
    }
    const ownName = author === undefined ? [] : names[author].filter((part) => part.length > 2);
    forms.forEach((form, word) => {
      if (form.capitalised && ownName.some((part) => form.word.startsWith(part) && part === bare(word)))
        masked[word] = 1;
    });
    return masked;
  };
}

/** Marks every word of an e-mail address, a web address or a handle: all that no white space parts from its sign. */
function maskAddresses({ text, starts, ends }: TokenisedText, masked: Uint8Array): void {
  const joinsNext = (word: number): boolean => !/\s/.test(text.slice(ends[word], starts[word + 1]));
  let word = 0;
  for (const { index } of text.matchAll(ADDRESS_SIGN)) {
    while (word < masked.length && ends[word] <= index) word++;
    if (word === masked.length || masked[word]) continue;
    masked[word] = 1;
    for (let before = word - 1; before >= 0 && joinsNext(before); before--) masked[before] = 1;
    for (let after = word + 1; after < masked.length && joinsNext(after - 1); after++) masked[after] = 1;
  }
}
