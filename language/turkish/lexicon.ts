import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { UserRoot } from '../../schemas/settings/morphology.ts';
import { lowerCase } from '../casing.ts';
import { grown } from '../grown.ts';
import { memoise } from '../memoise.ts';
import type { WordClass } from '../parse.ts';
import { COMMON_ROOTS } from './common-roots.ts';
import { IRREGULAR_STEMS } from './irregular.ts';
import { type Entry, type Stem, spellingsOf, stemsOf, type Traits } from './stems.ts';
import { COST_SCALE, IMPOSSIBLE } from './suffix-graph.ts';

/** The dictionary's flags for each class. A line of it is a root and its flags, with spaces between. */
const CLASS_FLAGS: Readonly<Record<WordClass, readonly string[]>> = {
  noun: ['CL_ISIM'],
  adjective: ['IS_ADJ', 'IS_PUREADJ'],
  verb: ['CL_FIIL'],
  name: ['IS_OA', 'IS_KIS'],
  adverb: ['IS_ADVERB', 'IS_DUP'],
  pronoun: ['IS_ZM'],
  determiner: ['IS_DET'],
  number: ['IS_SAYI'],
  postposition: ['IS_POSTP'],
  conjunction: ['IS_CONJ'],
  interjection: ['IS_INTERJ', 'CL_NONE'],
  question: ['IS_QUES'],
};

/** Matches in each line whose root may have a second spelling. */
const CHANGEABLE =
  /(?:[âîû]|[aeıioöuü][kpç] |[aet] [^\n]*(?:CL_FIIL|OWN)| (?:IS_(?:SD|KG|UD|ST|BILEŞ)|F_[SU]D|LISTED))[^\n]*/g;

/** A record is a stem's cost, its junction and its index. A run of records, cheapest first, ends at an impossible cost. */
export const RECORD_SIZE = 3;

export function prefixHash(hash: number, unit: number): number {
  return (Math.imul(hash, 0x2f0b4c47) + unit) | 0;
}

function hashOf(text: string, start: number, end: number): number {
  let hash = 0;
  for (let at = start; at < end; at++) hash = prefixHash(hash, text.charCodeAt(at));
  return hash;
}

/**
 * Finds roots by the hash of any spelling they take. Loading only notes where each line starts: a line is read when a
 * word first needs it, and most never are.
 */
export class Lexicon {
  readonly #text: string;
  /** Pairs of a hash and its newest link: 0 in a free slot, and minus where its records start once they are read. */
  readonly #slots: Int32Array;
  readonly #shift: number;
  /** A link is where a line starts and the link before it with the same hash. */
  readonly #lineStarts: number[] = [0];
  readonly #earlierLinks: number[] = [0];
  /** Each run is preceded by its newest link. `recordsAt` may replace the array. */
  records = new Int32Array(1024).fill(IMPOSSIBLE, 0, 1);
  #recordsLength = 1;
  readonly stems: Stem[] = [];
  /** Keeps the compiler from dropping the reads of `warm`. */
  readonly #warmed = new Int32Array(1);

  /** Every line of `text` ends in a line break. */
  constructor(text: string) {
    this.#text = text;
    const lineStarts: number[] = [];
    for (let start = 0; start < text.length; start = text.indexOf('\n', start) + 1) lineStarts.push(start);
    const changed: { start: number; spelling: string }[] = [];
    for (const { index } of text.matchAll(CHANGEABLE)) {
      const start = text.lastIndexOf('\n', index) + 1;
      const entry = entryOf(this.#lineAt(start));
      for (const spelling of spellingsOf(entry)) if (spelling !== entry.root) changed.push({ start, spelling });
    }
    const bits = Math.ceil(Math.log2((lineStarts.length + changed.length) * 1.5 + 2));
    this.#shift = 32 - bits;
    this.#slots = new Int32Array(2 << bits);
    for (const start of lineStarts) this.#link(hashOf(text, start, text.indexOf(' ', start)), start);
    for (const { start, spelling } of changed) this.#link(hashOf(spelling, 0, spelling.length), start);
  }

  /** Reads what `recordsAt` will for these hashes. With no branch between, the processor waits for them all at once. */
  warm(hashes: Int32Array, count: number): void {
    const { records } = this;
    const slots = this.#slots;
    let sum = 0;
    for (let at = 1; at <= count; at++) {
      const held = slots[this.#homeOf(hashes[at]) + 1];
      sum ^= records[(0 - held) & (held >> 31)];
    }
    this.#warmed[0] = sum;
  }

  /** Where the records start of the stems whose spelling has this `prefixHash`. */
  recordsAt(hash: number): number {
    const slot = this.#slotOf(hash) + 1;
    const held = this.#slots[slot];
    if (held <= 0) return 0 - held;
    const start = this.#addRecords(held, this.#readStems(held, hash));
    this.#slots[slot] = -start;
    return start;
  }

  #addRecords(newest: number, stems: readonly Stem[]): number {
    const run = [newest];
    for (const stem of stems) run.push(Math.round(stem.cost * COST_SCALE), stem.junction, this.stems.push(stem) - 1);
    run.push(IMPOSSIBLE);
    const start = this.#recordsLength;
    this.#recordsLength += run.length;
    this.records = grown(this.records, this.#recordsLength);
    this.records.set(run, start);
    return start + 1;
  }

  #readStems(newest: number, hash: number): Stem[] {
    const lines = new Map<string, string>();
    for (let link = newest; link !== 0; link = this.#earlierLinks[link]) {
      const { root } = entryOf(this.#lineAt(this.#lineStarts[link]));
      lines.getOrInsertComputed(root, () => this.#mergedLine(root));
    }
    return [...lines.values()]
      .flatMap((line) => stemsOf(entryOf(line)))
      .filter(({ spelling }) => hashOf(spelling, 0, spelling.length) === hash)
      .sort((one, other) => one.cost - other.cost);
  }

  /** A root may have several lines, and has the flags of them all. */
  #mergedLine(root: string): string {
    let merged = root;
    const held = this.#slots[this.#slotOf(hashOf(root, 0, root.length)) + 1];
    const newest = held < 0 ? this.records[-held - 1] : held;
    for (let link = newest; link !== 0; link = this.#earlierLinks[link]) {
      const line = this.#lineAt(this.#lineStarts[link]);
      if (line.startsWith(`${root} `)) merged += line.slice(root.length);
    }
    return merged;
  }

  #lineAt(start: number): string {
    return this.#text.slice(start, this.#text.indexOf('\n', start));
  }

  #link(hash: number, lineStart: number): void {
    const slot = this.#slotOf(hash);
    this.#earlierLinks.push(this.#slots[slot + 1]);
    this.#slots[slot] = hash;
    this.#slots[slot + 1] = this.#lineStarts.push(lineStart) - 1;
  }

  #homeOf(hash: number): number {
    return (Math.imul(hash, 0x9e3779b1) >>> this.#shift) * 2;
  }

  /** The slot that holds the hash, or the free one where it belongs. */
  #slotOf(hash: number): number {
    const slots = this.#slots;
    let slot = this.#homeOf(hash);
    while (slots[slot + 1] !== 0 && slots[slot] !== hash) slot = (slot + 2) & (slots.length - 1);
    return slot;
  }
}

const traitsOf = memoise((line): Traits => {
  const flags = new Set(line.split(' '));
  const has = (...names: readonly string[]): boolean => names.some((name) => flags.has(name));
  return {
    classes: (Object.keys(CLASS_FLAGS) as WordClass[]).filter((wordClass) => has(...CLASS_FLAGS[wordClass])),
    softens: has('IS_SD', 'IS_KG'),
    verbSoftens: has('F_SD'),
    dropsVowel: has('IS_UD'),
    verbDropsVowel: has('F_UD'),
    doubles: has('IS_ST'),
    frontSuffixes: has('IS_UU'),
    alsoRegular: has('IS_SDD', 'IS_UDD', 'IS_STT', 'IS_UUU'),
    lostConsonant: has('IS_SI'),
    compound: has('IS_BILEŞ'),
    listed: has('LISTED'),
    own: has('OWN'),
  };
});

function entryOf(line: string): Entry {
  const space = line.indexOf(' ');
  return { root: line.slice(0, space), traits: traitsOf(line.slice(space + 1)) };
}

let standard: Lexicon | undefined;

/** The roots of the nlptoolkit-dictionary package, with the common and irregular roots listed here. Read once. */
export function standardLexicon(): Lexicon {
  if (!standard) {
    const path = createRequire(import.meta.url).resolve('nlptoolkit-dictionary/turkish_dictionary.txt');
    const listed = [...COMMON_ROOTS.keys(), ...IRREGULAR_STEMS.keys()].map((root) => `${root} LISTED\n`);
    standard = new Lexicon(`${readFileSync(path, 'utf8').trimEnd()}\n${listed.join('')}`);
  }
  return standard;
}

export function userLexicon(roots: readonly UserRoot[]): Lexicon {
  const lines = roots.map(({ root, class: wordClass, softens, dropsVowel, doubles, frontSuffixes }) => {
    const word = lowerCase(root.normalize('NFC'), 'tr');
    const fields = [
      wordClass === 'verb' ? word.replace(/(?<=..)m[ae]k$/, '') : word,
      CLASS_FLAGS[wordClass][0],
      softens && 'IS_SD F_SD',
      dropsVowel && 'IS_UD F_UD',
      doubles && 'IS_ST',
      frontSuffixes && 'IS_UU',
    ];
    return `${fields.filter(Boolean).join(' ')} OWN\n`;
  });
  return new Lexicon(lines.join(''));
}
