import type { UserRoot } from '../../schemas/settings/morphology.ts';
import type { Analyser, Parse, Suffix, WordClass } from '../parse.ts';
import { DERIVATIONS, PREDICATES } from './grammar.ts';
import { type Lexicon, prefixHash, standardLexicon, userLexicon } from './lexicon.ts';
import { hasCircumflex, soundOf, withoutCircumflex } from './sounds.ts';
import type { Stem } from './stems.ts';
import { type Junction, junctionAt } from './suffix-graph.ts';

/** The longest word ever shown off in Turkish has 70 letters. */
const LONGEST_WORD = 100;
/** Suffixes can repeat (-ki, causatives), so a made-up word could have millions of readings. Real ones take dozens of steps. */
const MOST_STEPS = 2000;
/** The cost of taking what stands before an apostrophe for a name that the lexicon does not have. */
const UNLISTED_NAME_COST = 9.5;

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
  #word = '';
  readonly #units = new Uint16Array(LONGEST_WORD + 1);
  readonly #path: Suffix[] = [];
  #stepsLeft = 0;
  /** Where readings are collected. Without it only the cheapest is sought, and dearer paths are given up. */
  #parses: Parse[] | undefined;
  #lowestCost = Infinity;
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
    const apostrophe = word.indexOf("'");
    if (isDigit(word)) return numberOf(word) ?? word;
    if (apostrophe >= 0) return this.#heads(word.slice(0, apostrophe))[0].root;
    this.#search(word, undefined);
    return this.#bestRoot ?? (hasCircumflex(word) ? this.analyse(word)[0]?.root : undefined) ?? word;
  }

  #search(word: string, parses: Parse[] | undefined): void {
    this.#lexicons ??=
      this.#userRoots.length > 0 ? [userLexicon(this.#userRoots), standardLexicon()] : [standardLexicon()];
    this.#begin(word, parses);
    for (const lexicon of this.#lexicons) {
      for (let length = word.length; length > 0; length--) {
        const stems = lexicon.stemsAt(this.#prefixHashes[length]);
        for (let index = 0; index < stems.length && stems[index].cost < this.#lowestCost; index++) {
          const stem = stems[index];
          this.#stepsLeft = MOST_STEPS;
          if (stem.spelling.length === length) this.#follow(length, stem, stem.junction, stem.cost, 0);
        }
      }
    }
  }

  #begin(word: string, parses: Parse[] | undefined): void {
    this.#word = word;
    this.#parses = parses;
    this.#lowestCost = Infinity;
    this.#bestRoot = undefined;
    const units = this.#units;
    const hashes = this.#prefixHashes;
    const length = word.length;
    for (let at = 0; at < length; at++) {
      units[at] = word.charCodeAt(at);
      hashes[at + 1] = prefixHash(hashes[at], units[at]);
    }
    units[length] = 0;
  }

  #follow(at: number, stem: Stem, junction: Junction, cost: number, depth: number): void {
    const word = this.#units;
    if (word[at] === 0) {
      if (cost + junction.endCost < this.#lowestCost) this.#accept(stem, cost + junction.endCost, depth);
      return;
    }
    const edges = junction.edgesAt(word[at]);
    for (let index = 0; index < edges.length; index++) {
      const edge = edges[index];
      const { units } = edge;
      let matched = 0;
      while (matched < units.length && units[matched] === word[at + matched]) matched++;
      if (matched < units.length || cost + edge.cost >= this.#lowestCost || --this.#stepsLeft < 0) continue;
      this.#path[depth] = edge.suffix;
      this.#follow(at + matched, stem, edge.target, cost + edge.cost, depth + 1);
    }
  }

  #accept(stem: Stem, cost: number, depth: number): void {
    // So far only its hash has matched.
    if (!this.#word.startsWith(stem.spelling)) return;
    if (this.#parses) this.#parses.push(parseOf(stem, this.#path.slice(0, depth), cost));
    else {
      this.#lowestCost = cost;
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
    const head = number ?? word.slice(0, word.indexOf("'"));
    const tail = word.slice(head.length).replaceAll("'", '');
    const heads = number ? [parseOf({ root: number, rootClass: 'number' }, [], 0)] : this.#heads(head);
    return heads.map((parse) => {
      const possessed = parse.suffixes.at(-1)?.name.startsWith('possessive3');
      const states = number ? ['number'] : possessed ? ['possessed3'] : ['noun', 'possessed3'];
      const suffixes = this.#readSuffixes(tail, head, states) ?? [{ name: 'unknown', text: tail }];
      return parseOf(parse, [...parse.suffixes, ...suffixes], parse.cost);
    });
  }

  #readSuffixes(tail: string, head: string, states: string[]): readonly Suffix[] | undefined {
    for (const sounds of [[soundOf(head)], ANY_SOUNDS]) {
      const parses: Parse[] = [];
      this.#begin(tail, parses);
      for (const junction of states.flatMap((state) => sounds.map((sound) => junctionAt(state, sound)))) {
        this.#stepsLeft = MOST_STEPS;
        this.#follow(0, { spelling: '', root: head, rootClass: 'name', cost: 0, junction }, junction, 0, 0);
      }
      if (parses.length > 0 && (sounds === ANY_SOUNDS || !isDigit(head))) return parses.sort(byCost)[0].suffixes;
    }
    return undefined;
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
