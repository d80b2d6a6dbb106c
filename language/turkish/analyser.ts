import type { UserRoot } from '../../schemas/settings/morphology.ts';
import { memoise } from '../memoise.ts';
import type { Analyser, Parse, Suffix, WordClass } from '../parse.ts';
import { DERIVATIONS, PREDICATES } from './grammar.ts';
import { type Lexicon, prefixHash, RECORD_SIZE, standardLexicon, userLexicon } from './lexicon.ts';
import { hasCircumflex, type Sound, soundOf, withoutCircumflex } from './sounds.ts';
import type { Stem } from './stems.ts';
import { COST_SCALE, junctionAt, LONGEST_WORD, SuffixWalk } from './suffix-graph.ts';

/** The cost of taking what stands before an apostrophe for a name that the lexicon does not have. */
const UNLISTED_NAME_COST = 9.5;

/** After so few letters, an apostrophe that no suffix follows is part of the name: O'Neill, Kur'an. */
const SHORT_HEAD = 3;

/** A name may end in a possessive of its own, as Kocaeli does. */
const NAME_STATES = ['noun', 'possessed3'];

const DERIVED_CLASSES = new Map(
  Object.entries(DERIVATIONS).flatMap(([wordClass, names]) => names.map((name) => [name, wordClass as WordClass])),
);

/** Abbreviations, numbers and foreign names take their suffixes by a pronunciation that the spelling does not show. */
const ANY_SOUNDS = ['e', 'a', 'u', 'ü', 'en', 'an', 'un', 'ün', 'et', 'at', 'ut', 'üt'].map((text) => soundOf(text));

/** Roots by maximal match with backtracking, each checked against the suffix grammar (Solak and Can 1994, §3.2). */
export class TurkishAnalyser implements Analyser {
  readonly #userRoots: readonly UserRoot[];
  #lexicons: readonly Lexicon[] | undefined;
  readonly #prefixHashes = new Int32Array(LONGEST_WORD + 1);
  readonly #tails = new TailReader();
  readonly #headsOf = memoise((head) => this.#heads(head));
  readonly #walk = new SuffixWalk((cost, length) => this.#accept(cost, length));
  // The search in progress: the word, and the stem whose suffixes are being walked.
  #word = '';
  #stems: readonly Stem[] = [];
  #stemIndex = 0;
  #stemLength = 0;
  /** Where readings are collected. Without it only the cheapest is sought. */
  #parses: Parse[] | undefined;
  #bestRoot: string | undefined;

  constructor(userRoots: readonly UserRoot[]) {
    this.#userRoots = userRoots;
  }

  analyse(word: string): Parse[] {
    if (word.length > LONGEST_WORD) return [];
    if (word.includes("'") || isDigit(word)) return this.#analyseApart(word);
    const parses: Parse[] = [];
    this.#search(word, parses);
    if (parses.length === 0 && hasCircumflex(word)) return this.analyse(withoutCircumflex(word));
    return parses.sort(byCost);
  }

  bestRoot(word: string): string {
    if (word.length > LONGEST_WORD) return word;
    const apostrophe = word.lastIndexOf("'");
    if (isDigit(word)) return numberOf(word) ?? word;
    if (apostrophe > SHORT_HEAD) return this.#headsOf(word.slice(0, apostrophe))[0].root;
    if (apostrophe >= 0) return this.#analyseApart(word)[0]?.root ?? word;
    this.#search(word, undefined);
    return this.#bestRoot ?? (hasCircumflex(word) ? this.analyse(word)[0]?.root : undefined) ?? word;
  }

  #search(word: string, parses: Parse[] | undefined): void {
    this.#lexicons ??=
      this.#userRoots.length > 0 ? [userLexicon(this.#userRoots), standardLexicon()] : [standardLexicon()];
    this.#word = word;
    this.#parses = parses;
    this.#bestRoot = undefined;
    const walk = this.#walk;
    const hashes = this.#prefixHashes;
    walk.begin(word);
    for (let at = 0; at < word.length; at++) hashes[at + 1] = prefixHash(hashes[at], word.charCodeAt(at));
    for (const lexicon of this.#lexicons) {
      this.#stems = lexicon.stems;
      lexicon.warm(hashes, word.length);
      for (let length = word.length; length > 0; length--) {
        let record = lexicon.recordsAt(hashes[length]);
        for (const { records } = lexicon; records[record] < walk.bound; record += RECORD_SIZE) {
          this.#stemIndex = records[record + 2];
          this.#stemLength = length;
          walk.from(length, records[record + 1], records[record]);
        }
      }
    }
  }

  #accept(cost: number, suffixCount: number): void {
    const stem = this.#stems[this.#stemIndex];
    // So far only its hash has matched.
    if (stem.spelling.length !== this.#stemLength || !this.#word.startsWith(stem.spelling)) return;
    if (this.#parses) this.#parses.push(parseOf(stem, this.#walk.suffixes(suffixCount), cost / COST_SCALE));
    else {
      this.#walk.bound = cost;
      this.#bestRoot = stem.root;
    }
  }

  /** What can stand before an apostrophe: a name, or a noun that ends one, as in Sağlık Bakanlığı'na. */
  #heads(head: string): Parse[] {
    const parses = this.analyse(head);
    const listed = parses.find((parse) => parse.suffixes.length === 0 && parse.rootClass !== 'verb');
    const name = parseOf({ root: head, rootClass: 'name' }, [], Math.min(listed?.cost ?? Infinity, UNLISTED_NAME_COST));
    const nouns = parses.filter(
      ({ rootClass, suffixes, root }) =>
        rootClass !== 'verb' &&
        root.length > 2 &&
        /^(?:possessive3|plural)/.test(suffixes.at(-1)?.name ?? '') &&
        suffixes.length < 3,
    );
    return [name, ...nouns].sort(byCost);
  }

  /** A name or a number, and the suffixes set apart from it. Its root stands even if they cannot be read. */
  #analyseApart(word: string): Parse[] {
    const number = isDigit(word) ? numberOf(word) : undefined;
    if (isDigit(word) && number === undefined) return [];
    const head = number ?? word.slice(0, word.lastIndexOf("'"));
    const tail = word.slice(head.length).replaceAll("'", '');
    const heads = number ? [parseOf({ root: number, rootClass: 'number' }, [], 0)] : this.#headsOf(head);
    if (!number && head.length <= SHORT_HEAD && !this.#tails.read(tail, NAME_STATES, undefined)) return [];
    return heads.map((parse) => {
      const possessed = parse.suffixes.at(-1)?.name.startsWith('possessive3');
      const states = number ? ['number'] : possessed ? ['possessed3'] : NAME_STATES;
      const suffixes = this.#tails.read(tail, states, number ? undefined : soundOf(head)) ?? [
        { name: 'unknown', text: tail },
      ];
      return parseOf(parse, [...parse.suffixes, ...suffixes], parse.cost);
    });
  }
}

/** Reads the suffixes after an apostrophe. */
class TailReader {
  #cheapest: Suffix[] | undefined;
  readonly #walk: SuffixWalk = new SuffixWalk((cost, length) => {
    this.#cheapest = this.#walk.suffixes(length);
    this.#walk.bound = cost;
  });

  /** Tries the sound that the head is spelled with first, and then any. */
  read(tail: string, states: readonly string[], spelled: Sound | undefined): Suffix[] | undefined {
    this.#cheapest = undefined;
    this.#walk.begin(tail);
    if (spelled) for (const state of states) this.#walk.from(0, junctionAt(state, spelled), 0);
    if (this.#cheapest) return this.#cheapest;
    for (const state of states) for (const sound of ANY_SOUNDS) this.#walk.from(0, junctionAt(state, sound), 0);
    return this.#cheapest;
  }
}

function isDigit(word: string): boolean {
  return word.charCodeAt(0) >= 0x30 && word.charCodeAt(0) <= 0x39;
}

/** 1990 and 1990'da are numbers; 3g is not. */
function numberOf(word: string): string | undefined {
  return /^\d+(?='|$)/.exec(word)?.[0];
}

function byCost(one: Parse, other: Parse): number {
  return one.cost - other.cost;
}

function parseOf({ root, rootClass }: Pick<Stem, 'root' | 'rootClass'>, suffixes: Suffix[], cost: number): Parse {
  let wordClass = rootClass;
  let finite = rootClass === 'verb';
  for (const { name } of suffixes) {
    const derived = DERIVED_CLASSES.get(name);
    if (derived) {
      wordClass = derived;
      finite = derived === 'verb';
    } else finite ||= PREDICATES.test(name);
  }
  return { root, rootClass, suffixes, wordClass, finite, cost };
}
