import type { WordClass } from '../parse.ts';
import { COMMON_ROOTS } from './common-roots.ts';
import { EXTRA_STATES, IRREGULAR_STEMS, NARROW_VERBS } from './irregular.ts';
import {
  type Follower,
  fronted,
  hasCircumflex,
  isVowel,
  type Sound,
  softened,
  soundOf,
  syllableCount,
  withoutCircumflex,
} from './sounds.ts';
import { junctionAt } from './suffix-graph.ts';

/** What a lexicon says of a root. */
export interface Traits {
  readonly classes: readonly WordClass[];
  readonly softens: boolean;
  readonly verbSoftens: boolean;
  readonly dropsVowel: boolean;
  readonly verbDropsVowel: boolean;
  readonly doubles: boolean;
  readonly frontSuffixes: boolean;
  /** A homonym follows the regular rules: kalbi, but kalpı. */
  readonly alsoRegular: boolean;
  /** It once ended in a consonant, and may take suffixes as if it still did: camii. */
  readonly lostConsonant: boolean;
  /** It may end in a possessive of its own: cumhurbaşkanı. */
  readonly compound: boolean;
  /** It is among the common or irregular roots. */
  readonly listed: boolean;
  /** The user added it. */
  readonly own: boolean;
}

export interface Entry {
  readonly root: string;
  readonly traits: Traits;
}

/** One spelling of a root in one class, and where it enters the grammar. */
export interface Stem {
  readonly spelling: string;
  readonly root: string;
  readonly rootClass: WordClass;
  readonly cost: number;
  readonly junction: number;
}

/** The cost of a root that is not among the common ones, on the scale of the grammar's costs. */
const RARE_COSTS: Partial<Record<WordClass, number>> = { noun: 8, adjective: 8, adverb: 7.8, verb: 7.5, name: 9 };
const RARE_COST = 8.5;
const OWN_COST = 2;
/** Short rare roots fit the start of many words by chance. */
const SHORT_ROOT_COSTS = [0, 6, 3, 1];
/** The lexicon lists many verbal nouns and causatives, which are better read as forms of their verb. */
const VERB_FORM = { noun: /..m[ae]$/, verb: /...[dt][ıiuü]r$|..[aeıiuür]t$/ };
const VERB_FORM_COST = 2.5;
/** For a spelling that the lexicon does not ask for but writers use: burunu, hikaye. */
const VARIANT_COST = 3;

const STATES: Partial<Record<WordClass, string>> = {
  determiner: 'closed',
  conjunction: 'closed',
  interjection: 'closed',
};

function withoutLastVowel(root: string): string {
  return root.slice(0, -2) + root.slice(-1);
}

/** How a nominal root is spelled before a vowel. */
function beforeVowel({ root, traits }: Entry): string {
  let text = traits.dropsVowel ? withoutLastVowel(root) : root;
  if (traits.softens || mostlySoftens(root)) text = softened(text);
  return traits.doubles ? text + text[text.length - 1] : text;
}

/** The lexicon leaves the flag off many longer words in -k, -p and -ç. */
function mostlySoftens(root: string): boolean {
  return root.length > 4 && 'kpç'.includes(root[root.length - 1]) && isVowel(root[root.length - 2]);
}

/** zeytinyağı → zeytinyağ; ateşböceği → ateşböcek; köyodası → köyoda; beyoğlu → beyoğul. */
function compoundStems({ root, traits }: Entry): string[] {
  if (!traits.compound || !/[ıiuü]$/.test(root)) return [];
  const bare = root.slice(0, -1);
  const restored = bare
    .replace(/(?<=[aeıioöuü])s$/, '')
    .replace(/oğl$/, 'oğul')
    .replace(/(?<=[eıiuü]|..[^dby]a)ğ$/, 'k')
    .replace(/c$/, 'ç');
  return restored === bare ? [bare] : [bare, restored];
}

/** A verb's changed spelling, and what must follow it. */
function changedVerb({ root, traits }: Entry): [string, Follower] | undefined {
  if (traits.verbSoftens || root.endsWith('det') || (root.length > 4 && /[^aeıioöuülnr]et$/.test(root)))
    return [softened(root), 'vowel'];
  if (traits.verbDropsVowel) return [withoutLastVowel(root), 'passive'];
  if (root.length > 2 && (root.endsWith('a') || root.endsWith('e'))) return [root.slice(0, -1), 'progressive'];
  return undefined;
}

/** Every spelling with which a word of this root can begin. */
export function spellingsOf(entry: Entry): string[] {
  const { root, traits } = entry;
  const spellings = [root];
  const add = (spelling: string | undefined): void => {
    if (spelling && !spellings.includes(spelling)) spellings.push(spelling);
  };
  add(beforeVowel(entry));
  if (traits.classes.includes('verb') || traits.listed) add(changedVerb(entry)?.[0]);
  if (traits.compound) compoundStems(entry).forEach(add);
  if (traits.listed) for (const { spelling } of IRREGULAR_STEMS.get(root) ?? []) add(spelling);
  if (hasCircumflex(root)) spellings.map(withoutCircumflex).forEach(add);
  return spellings;
}

function costOf({ root, traits }: Entry, wordClass: WordClass): number {
  if (traits.own) return OWN_COST;
  const common = traits.listed ? COMMON_ROOTS.get(root)?.[wordClass] : undefined;
  if (common !== undefined) return common;
  const verbForm = VERB_FORM[wordClass === 'verb' ? 'verb' : 'noun'].test(root) && wordClass !== 'name';
  return (RARE_COSTS[wordClass] ?? RARE_COST) + (SHORT_ROOT_COSTS[root.length] ?? 0) + (verbForm ? VERB_FORM_COST : 0);
}

type Entrance = readonly [spelling: string, state: string, sound: Sound, cost: number];

function verbEntrances(entry: Entry): Entrance[] {
  const { root } = entry;
  const changed = changedVerb(entry);
  const short = syllableCount(root) === 1 || (changed?.[1] === 'vowel' && root.endsWith('et'));
  const state = NARROW_VERBS.has(root) ? 'narrowVerb' : short ? 'shortVerb' : 'verb';
  const entrances: Entrance[] = [[root, state, soundOf(root, entry.traits.verbSoftens ? 'notVowel' : 'any'), 0]];
  if (changed) {
    const [spelling, follower] = changed;
    const sound = follower === 'passive' ? soundOf(root, follower) : soundOf(spelling, follower);
    entrances.push([spelling, state, sound, 0]);
    if (short && root !== 'et') entrances.push([spelling, 'narrowAorist', sound, VARIANT_COST]);
  }
  return entrances;
}

function nominalEntrances(entry: Entry, wordClass: WordClass): Entrance[] {
  const { root, traits } = entry;
  const state = STATES[wordClass] ?? wordClass;
  const changed = beforeVowel(entry);
  const entrances: Entrance[] = [];
  const enter = (spelling: string, sound: Sound, cost: number): void => {
    if (traits.frontSuffixes) entrances.push([spelling, state, fronted(sound), cost]);
    if (!traits.frontSuffixes || traits.alsoRegular) entrances.push([spelling, state, sound, cost]);
    else if (root.endsWith('l')) entrances.push([spelling, state, sound, cost + VARIANT_COST]);
    // Loans in -l and -at are often written with front suffixes that the lexicon does not list.
    if (!traits.frontSuffixes && /(?:[aâou]l|[aâ]t)$/.test(root))
      entrances.push([spelling, state, fronted(sound), cost + VARIANT_COST + 2]);
  };
  if (changed === root || wordClass === 'name') enter(root, soundOf(root), 0);
  else {
    const unflagged = !(traits.softens || traits.dropsVowel || traits.doubles);
    enter(root, soundOf(root, 'notVowel'), 0);
    enter(changed, soundOf(root, 'vowel'), 0);
    if (traits.alsoRegular || unflagged) enter(root, soundOf(root, 'vowel'), 1);
    else if (traits.dropsVowel || syllableCount(root) === 1) enter(root, soundOf(root, 'vowel'), VARIANT_COST);
  }
  if (wordClass === 'noun') {
    if (traits.lostConsonant) entrances.push([root, 'possessive', { ...soundOf(root, 'vowel'), ending: 'voiced' }, 1]);
    const stems = compoundStems(entry);
    if (stems.length > 0) entrances.push([root, 'possessed3', soundOf(root), 0]);
    for (const stem of stems) entrances.push([stem, 'compoundStem', soundOf(stem), 0]);
  }
  return entrances;
}

function entrancesOf(entry: Entry, wordClass: WordClass): Entrance[] {
  const { root, traits } = entry;
  const regular = wordClass === 'verb' ? verbEntrances(entry) : nominalEntrances(entry, wordClass);
  if (!traits.listed) return regular;
  const irregular = (IRREGULAR_STEMS.get(root) ?? []).filter((stem) => stem.wordClass === wordClass);
  const entrances: Entrance[] = irregular.map(({ spelling, state, follower }) => [
    spelling,
    state,
    soundOf(spelling, follower),
    0,
  ]);
  if (!irregular.some(({ spelling }) => spelling === root)) {
    entrances.push(...regular);
  }
  for (const [ofClass, state, roots] of EXTRA_STATES) {
    if (ofClass === wordClass && roots.has(root))
      entrances.push([root, state, traits.frontSuffixes ? fronted(soundOf(root)) : soundOf(root), 0]);
  }
  return entrances;
}

function classesOf({ root, traits }: Entry): Iterable<WordClass> {
  if (!traits.listed) return traits.classes;
  return new Set([
    ...traits.classes,
    ...(Object.keys(COMMON_ROOTS.get(root) ?? {}) as WordClass[]),
    ...(IRREGULAR_STEMS.get(root) ?? []).map((stem) => stem.wordClass),
  ]);
}

/** The stems of a root, each in one of its `spellingsOf`. */
export function stemsOf(entry: Entry): Stem[] {
  const { root } = entry;
  const circumflexed = hasCircumflex(root);
  const stems: Stem[] = [];
  for (const rootClass of classesOf(entry)) {
    const rootCost = costOf(entry, rootClass);
    for (const [spelling, state, sound, added] of entrancesOf(entry, rootClass)) {
      const stem = { spelling, root, rootClass, cost: rootCost + added, junction: junctionAt(state, sound) };
      stems.push(stem);
      if (circumflexed) stems.push({ ...stem, spelling: withoutCircumflex(spelling), cost: stem.cost + VARIANT_COST });
    }
  }
  return stems;
}
