import type { Suffix } from '../parse.ts';
import { GRAMMAR, type Rule } from './grammar.ts';
import { type Follower, isVowel, type Sound, softened, soundOf, spell } from './sounds.ts';

export interface Edge {
  readonly suffix: Suffix;
  /** The suffix's UTF-16 units. */
  readonly units: readonly number[];
  readonly cost: number;
  readonly target: Junction;
}

const BUCKETS = 64;
const NO_EDGES: readonly Edge[] = [];

/** A state of the grammar after a certain sound. Its suffixes are spelled out once, when first asked for. */
export class Junction {
  /** The cost of ending the word here, or Infinity. */
  readonly endCost: number;
  readonly #state: string;
  readonly #sound: Sound;
  #edges: (readonly Edge[])[] | undefined;

  constructor(state: string, sound: Sound) {
    this.#state = state;
    this.#sound = sound;
    this.endCost = sound.follower === 'any' || sound.follower === 'notVowel' ? endCostOf(state) : Infinity;
  }

  /** Includes every suffix that opens with this UTF-16 unit. */
  edgesAt(unit: number): readonly Edge[] {
    this.#edges ??= this.#spellEdges();
    return this.#edges[unit % BUCKETS];
  }

  #spellEdges(): (readonly Edge[])[] {
    const buckets = new Array<readonly Edge[]>(BUCKETS).fill(NO_EDGES);
    const sound = this.#sound;
    for (const [[name, template, next, , after], cost] of rulesOf(this.#state)) {
      const full = spell(template, sound);
      if (after?.includes(sound.ending) === false || !mayFollow(sound.follower, name, full)) continue;
      for (const [text, follower] of spellingsOf(full, next)) {
        const target = junctionAt(next, soundOf(text, follower, sound.harmony));
        const bucket = text.charCodeAt(0) % BUCKETS;
        buckets[bucket] = [
          ...buckets[bucket],
          { suffix: { name, text }, units: Array.from(text, (letter) => letter.charCodeAt(0)), cost, target },
        ];
      }
    }
    return buckets;
  }
}

const junctions = Object.fromEntries(Object.keys(GRAMMAR).map((state): [string, Junction[]] => [state, []]));
const HARMONIES = 'ıiuü';
const ENDINGS = ['lowVowel', 'highVowel', 'l', 'r', 'voiced', 'voiceless'];
const FOLLOWERS = ['any', 'vowel', 'notVowel', 'y', 'progressive', 'passive'];

export function junctionAt(state: string, sound: Sound): Junction {
  const ofState = junctions[state];
  const kind = FOLLOWERS.indexOf(sound.follower) * ENDINGS.length + ENDINGS.indexOf(sound.ending);
  const index = kind * HARMONIES.length + HARMONIES.indexOf(sound.harmony);
  ofState[index] ??= new Junction(state, sound);
  return ofState[index];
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
