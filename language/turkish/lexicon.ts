import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { UserRoot } from '../../schemas/settings/morphology.ts';
import { lowerCase } from '../casing.ts';
import { memoise } from '../memoise.ts';
import type { WordClass } from '../parse.ts';
import { COMMON_ROOTS } from './common-roots.ts';
import { IRREGULAR_STEMS } from './irregular.ts';
import { type Entry, type Stem, spellingsOf, stemsOf, type Traits } from './stems.ts';

const CLASS_FLAGS: Readonly<Record<string, WordClass>> = {
  CL_ISIM: 'noun',
  IS_OA: 'name',
  IS_KIS: 'name',
  IS_ADJ: 'adjective',
  IS_PUREADJ: 'adjective',
  IS_ADVERB: 'adverb',
  IS_DUP: 'adverb',
  CL_FIIL: 'verb',
  IS_ZM: 'pronoun',
  IS_DET: 'determiner',
  IS_SAYI: 'number',
  IS_POSTP: 'postposition',
  IS_CONJ: 'conjunction',
  IS_INTERJ: 'interjection',
  CL_NONE: 'interjection',
  IS_QUES: 'question',
};

const NO_STEMS: readonly Stem[] = [];

interface Shelf {
  readonly spelling: string;
  readonly entry: Entry;
  readonly next: Shelf | undefined;
  /** The stems of the whole chain, made when a word first needs them. */
  stems: readonly Stem[] | undefined;
}

export function prefixHash(hash: number, unit: number): number {
  return (Math.imul(hash, 0x2f0b4c47) + unit) | 0;
}

/** Roots by every spelling they take, found from a word's prefix without cutting the word. */
export class Lexicon {
  readonly #hashes: Int32Array;
  readonly #shelves: (Shelf | undefined)[];
  readonly #shift: number;

  constructor(entries: readonly Entry[]) {
    const bits = Math.ceil(Math.log2(entries.length * 4 + 4));
    this.#shift = 32 - bits;
    this.#hashes = new Int32Array(1 << bits);
    this.#shelves = new Array(1 << bits).fill(undefined);
    for (const entry of entries) for (const spelling of spellingsOf(entry)) this.#add(spelling, entry);
  }

  /** The stems spelled as the first `length` letters of the word, whose `prefixHash` is `hash`. */
  stemsAt(word: string, length: number, hash: number): readonly Stem[] {
    const slot = this.#slotOf(word, length, hash);
    if (this.#hashes[slot] === 0) return NO_STEMS;
    const first = this.#shelves[slot] as Shelf;
    if (first.stems === undefined) {
      const stems: Stem[] = [];
      for (let shelf: Shelf | undefined = first; shelf; shelf = shelf.next)
        stems.push(...stemsOf(shelf.entry, shelf.spelling));
      first.stems = stems;
    }
    return first.stems;
  }

  #add(spelling: string, entry: Entry): void {
    let hash = 0;
    for (let at = 0; at < spelling.length; at++) hash = prefixHash(hash, spelling.charCodeAt(at));
    const slot = this.#slotOf(spelling, spelling.length, hash);
    this.#hashes[slot] = hash | 1;
    this.#shelves[slot] = { spelling, entry, next: this.#shelves[slot], stems: undefined };
  }

  /** The slot that holds the prefix, or the free one where it belongs. */
  #slotOf(word: string, length: number, hash: number): number {
    const hashes = this.#hashes;
    let slot = Math.imul(hash, 0x9e3779b1) >>> this.#shift;
    while (hashes[slot] !== 0) {
      if (hashes[slot] === (hash | 1)) {
        const { spelling } = this.#shelves[slot] as Shelf;
        if (spelling.length === length && word.startsWith(spelling)) break;
      }
      slot = (slot + 1) & (hashes.length - 1);
    }
    return slot;
  }
}

function traitsOf(line: string): Traits {
  const flags = new Set(line.split(' '));
  const has = (...names: string[]): boolean => names.some((name) => flags.has(name));
  return {
    classes: [...new Set([...flags].flatMap((flag) => CLASS_FLAGS[flag] ?? []))],
    softens: has('IS_SD', 'IS_KG'),
    verbSoftens: has('F_SD'),
    dropsVowel: has('IS_UD'),
    verbDropsVowel: has('F_UD'),
    doubles: has('IS_ST'),
    frontSuffixes: has('IS_UU'),
    alsoRegular: has('IS_SDD', 'IS_UDD', 'IS_STT', 'IS_UUU'),
    compound: has('IS_BILEŞ'),
    own: false,
  };
}

function readEntries(): Entry[] {
  const text = readFileSync(
    createRequire(import.meta.url).resolve('nlptoolkit-dictionary/turkish_dictionary.txt'),
    'utf8',
  );
  const cachedTraitsOf = memoise(traitsOf);
  const unlisted = new Set([...COMMON_ROOTS.keys(), ...IRREGULAR_STEMS.keys()]);
  const entries: Entry[] = [];
  for (const line of text.split('\n')) {
    const space = line.indexOf(' ');
    if (space < 0) continue;
    const root = line.slice(0, space);
    const flags = line.slice(space + 1);
    entries.push({ root, traits: cachedTraitsOf(flags) });
    unlisted.delete(root);
  }
  const regular = traitsOf('');
  for (const root of unlisted) entries.push({ root, traits: regular });
  return entries;
}

let standard: Lexicon | undefined;

/** The roots of the nlptoolkit-dictionary package, and the common roots that it lacks. Read once. */
export function standardLexicon(): Lexicon {
  standard ??= new Lexicon(readEntries());
  return standard;
}

export function userLexicon(roots: readonly UserRoot[]): Lexicon {
  return new Lexicon(
    roots.map(({ root, class: wordClass, ...changes }) => {
      const word = lowerCase(root.normalize('NFC'), 'tr');
      return {
        root: wordClass === 'verb' ? word.replace(/(?<=..)m[ae]k$/, '') : word,
        traits: {
          ...traitsOf(''),
          ...changes,
          classes: [wordClass],
          verbSoftens: changes.softens,
          verbDropsVowel: changes.dropsVowel,
          own: true,
        },
      };
    }),
  );
}
