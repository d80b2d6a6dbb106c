import type { Suffix } from '../parse.ts';
import { GRAMMAR, type Rule } from './grammar.ts';
import { type Follower, isVowel, SOUNDS, type Sound, softened, soundIndex, soundOf, spell } from './sounds.ts';

/*
 * The grammar with its suffixes spelled out, in two integer tables that stay in the processor's cache. A junction is a
 * state of the grammar after a certain sound, and its edges are spelled when a word first reaches it.
 */

const ALPHABET = 'abcçdefgğhıijklmnoöprsştuüvyz';
const OTHER_LETTER = ALPHABET.length + 1;
const LETTER_BITS = 5;
const LETTER_MASK = (1 << LETTER_BITS) - 1;
/** A window is the codes of this many letters in one integer, the first in the lowest bits. No suffix is longer. */
const WINDOW_LETTERS = 6;
const WINDOW_MASK = (1 << (LETTER_BITS * WINDOW_LETTERS)) - 1;
const CODES = new Uint8Array(0x10000);
for (const [index, letter] of [...ALPHABET].entries()) CODES[letter.charCodeAt(0)] = index + 1;

/** Costs in the tables are whole tenths. */
export const COST_SCALE = 10;
export const IMPOSSIBLE = 1 << 24;

const STATES = Object.keys(GRAMMAR);
const STATE_INDEXES = new Map(STATES.map((state, index) => [state, index]));
const RULES = STATES.map((state) => rulesOf(state));

/** A junction's row: the cost of ending there, then where the edges of each letter code begin, then where they end. */
const ROW_SIZE = OTHER_LETTER + 2;
const rows = new Int32Array(STATES.length * SOUNDS.length * ROW_SIZE);
/** An edge: its suffix as a window, its length, its cost and the junction it leads to. A rule gives at most two. */
const EDGE_SIZE = 4;
const edges = new Int32Array((RULES.reduce((sum, rules) => sum + rules.size, 0) * 2 * SOUNDS.length + 1) * EDGE_SIZE);
const suffixes: Suffix[] = [{ name: '', text: '' }];

export function junctionAt(state: string, sound: Sound): number {
  return (STATE_INDEXES.get(state) as number) * SOUNDS.length + soundIndex(sound);
}

/** The longest word that can be walked. The longest ever shown off in Turkish has 70 letters. */
export const LONGEST_WORD = 100;
/** Suffixes can repeat, so a made-up word could have millions of readings. Real ones take some dozens of steps. */
const MOST_STEPS = 2000;

/** Finds the chains of suffixes that spell the rest of a word. */
export class SuffixWalk {
  /** Chains that cost this much or more are given up. `onChain` may lower it. */
  bound = IMPOSSIBLE;
  readonly #onChain: (cost: number, length: number) => void;
  readonly #windows = new Int32Array(LONGEST_WORD + 1);
  readonly #chain = new Int32Array(LONGEST_WORD);
  #stepsLeft = 0;

  constructor(onChain: (cost: number, length: number) => void) {
    this.#onChain = onChain;
  }

  begin(word: string): void {
    const windows = this.#windows;
    this.bound = IMPOSSIBLE;
    windows[word.length] = 0;
    for (let at = word.length - 1; at >= 0; at--) windows[at] = prepend(word.charCodeAt(at), windows[at + 1]);
  }

  /** Calls `onChain` for each chain from this junction that covers the word from `at` to its end. */
  from(at: number, junction: number, cost: number): void {
    this.#stepsLeft = MOST_STEPS;
    this.#step(at, junction, cost, 0);
  }

  /** The suffixes of the chain that `onChain` is being told of. */
  suffixes(length: number): Suffix[] {
    const chain: Suffix[] = [];
    for (let index = 0; index < length; index++) chain.push(suffixes[this.#chain[index] / EDGE_SIZE]);
    return chain;
  }

  #step(at: number, junction: number, cost: number, depth: number): void {
    const row = junction * ROW_SIZE;
    if (rows[row + 1] === 0) spellJunction(junction);
    const window = this.#windows[at];
    if (window === 0) {
      if (cost + rows[row] < this.bound) this.#onChain(cost + rows[row], depth);
      return;
    }
    const letter = row + (window & LETTER_MASK);
    for (let edge = rows[letter], end = rows[letter + 1]; edge < end; edge += EDGE_SIZE) {
      const length = edges[edge + 1];
      if ((window & ((1 << (length * LETTER_BITS)) - 1)) !== edges[edge]) continue;
      const reached = cost + edges[edge + 2];
      if (reached >= this.bound || --this.#stepsLeft < 0) continue;
      this.#chain[depth] = edge;
      this.#step(at + length, edges[edge + 3], reached, depth + 1);
    }
  }
}

function prepend(unit: number, window: number): number {
  return ((window << LETTER_BITS) | (CODES[unit] || OTHER_LETTER)) & WINDOW_MASK;
}

function spellJunction(junction: number): void {
  const state = Math.floor(junction / SOUNDS.length);
  const sound = SOUNDS[junction % SOUNDS.length];
  const spelled: { suffix: Suffix; fields: number[] }[] = [];
  for (const [[name, template, next, , after], cost] of RULES[state]) {
    const full = spell(template, sound);
    if (after?.includes(sound.ending) === false || !mayFollow(sound.follower, name, full)) continue;
    if (full.length > WINDOW_LETTERS) throw new RangeError(`The suffix ${template} is too long: write it as two`);
    for (const [text, follower] of spellingsOf(full, next)) {
      const window = [...text].reduceRight((rest, letter) => prepend(letter.charCodeAt(0), rest), 0);
      const target = junctionAt(next, soundOf(text, follower, sound.harmony));
      spelled.push({ suffix: { name, text }, fields: [window, text.length, Math.round(cost * COST_SCALE), target] });
    }
  }
  const row = junction * ROW_SIZE;
  const mayEnd = sound.follower === 'any' || sound.follower === 'notVowel';
  rows[row] = mayEnd ? Math.min(Math.round(endCostOf(STATES[state]) * COST_SCALE), IMPOSSIBLE) : IMPOSSIBLE;
  for (let code = 1; code < ROW_SIZE; code++) {
    rows[row + code] = suffixes.length * EDGE_SIZE;
    for (const { suffix, fields } of spelled) {
      if ((fields[0] & LETTER_MASK) === code) edges.set(fields, (suffixes.push(suffix) - 1) * EDGE_SIZE);
    }
  }
}

function endCostOf(state: string): number {
  const { end = Infinity, also = {} } = GRAMMAR[state];
  return Math.min(end, ...Object.entries(also).map(([other, cost]) => cost + endCostOf(other)));
}

/** Each rule that holds in a state, at its lowest cost. */
function rulesOf(state: string, added = 0, found = new Map<Rule, number>()): Map<Rule, number> {
  const { rules = [], also = {} } = GRAMMAR[state];
  for (const rule of rules) found.set(rule, Math.min(added + rule[3], found.get(rule) ?? Infinity));
  for (const [other, cost] of Object.entries(also)) rulesOf(other, added + cost, found);
  return found;
}

function mayFollow(follower: Follower, name: string, text: string): boolean {
  if (follower === 'any') return true;
  if (follower === 'y') return text[0] === 'y';
  if (follower === 'vowel') return isVowel(text[0]);
  if (follower === 'notVowel') return !isVowel(text[0]);
  return name === follower;
}

function spellingsOf(text: string, next: string): [string, Follower][] {
  if (next !== 'closed' && text.endsWith('k')) {
    return [
      [text, 'notVowel'],
      [softened(text), 'vowel'],
    ];
  }
  if ((next === 'verb' || next === 'negative') && /[ae]$/.test(text)) {
    return [
      [text, 'any'],
      [text.slice(0, -1), 'progressive'],
    ];
  }
  return [[text, 'any']];
}
