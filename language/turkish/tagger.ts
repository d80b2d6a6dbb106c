import { memoise } from '../memoise.ts';
import type { Analyser, Parse, WordClass } from '../parse.ts';
import type { SentenceTagger, Tag, TaggedWord } from '../tags.ts';
import { adjoinsNext } from '../tokens.ts';
import { wordSet } from '../word-list.ts';

const TAGS: Readonly<Record<WordClass, Tag>> = {
  noun: 'NOUN',
  name: 'PROPN',
  adjective: 'ADJ',
  adverb: 'ADV',
  verb: 'VERB',
  pronoun: 'PRON',
  determiner: 'DET',
  number: 'NUM',
  postposition: 'ADP',
  conjunction: 'CCONJ',
  interjection: 'INTJ',
  question: 'AUX',
};
const AUXILIARIES = wordSet('i değil');
const SUBORDINATORS = wordSet('ki eğer şayet madem mademki');
/** Words that follow a finished clause. */
const CLAUSE_LINKS = wordSet('de diye ki ama fakat ancak çünkü');
/** Postpositions that are also adverbs, adjectives or nouns, and the case that they ask of the word before. */
const GOVERNED_CASES = new Map([
  ...['önce', 'sonra', 'evvel', 'başka', 'yana'].map((word) => [word, 'ablative'] as const),
  ...['doğru', 'karşı'].map((word) => [word, 'dative'] as const),
  ...['birlikte', 'beraber'].map((word) => [word, 'instrumental'] as const),
]);
const TIME_UNITS = wordSet('saniye dakika saat gün hafta ay yıl sene süre müddet zaman asır yüzyıl');
const INFLECTION = /^(?:plural|possessive|accusative|dative|locative|ablative|genitive|instrumental)/;
const VERB_MAKERS = wordSet('become acquire apply');
/** The cost of reading a word as a name that the lexicon does not have. */
const UNLISTED_NAME_COST = 17;

/** Context never outweighs more than this. */
const CONTEXT_REACH = 7;

interface Reading extends TaggedWord {
  readonly cost: number;
  readonly bare: boolean;
  readonly finite: boolean;
  readonly possessed: boolean;
  /** Whether it is a noun or can stand in a noun phrase before one. */
  readonly nominal: boolean;
  /** The name of its last suffix. */
  readonly ending: string;
}

interface Context {
  /** The reading chosen for the word before, unless punctuation stands between. */
  readonly before: Reading | undefined;
  /** The best reading out of context of the word after, unless punctuation stands between. */
  readonly after: Reading | undefined;
  readonly first: boolean;
  readonly last: boolean;
  readonly capitalised: boolean;
  /** Whether the word is best read as a possessed or plural noun, as the Birliği of Avrupa Birliği is. */
  readonly endsTitle: boolean;
}

function tagOf({ root, rootClass, wordClass, suffixes, finite }: Parse): Tag {
  if (rootClass === 'verb' && AUXILIARIES.has(root)) return 'AUX';
  if (rootClass === 'conjunction' && SUBORDINATORS.has(root)) return 'SCONJ';
  const names = suffixes.map((suffix) => suffix.name);
  // Participles, verbal nouns and converbs are verbs in Universal Dependencies.
  if (rootClass === 'verb' || names.some((name) => VERB_MAKERS.has(name))) {
    return names.includes('doer') || names.includes('state') ? TAGS[wordClass] : 'VERB';
  }
  const ending = names.at(-1) ?? '';
  if (ending === 'equative' && wordClass === 'adjective') return 'ADV';
  if (rootClass === 'number' && /^(?:ordinal|distributive)$/.test(ending)) return 'NUM';
  if (names.includes('relative') || ending === 'while') return rootClass === 'adverb' ? 'ADJ' : TAGS[rootClass];
  // Diri and Amasyalı's second rule: an inflected adjective stands for a noun.
  const standsForNoun = !finite && INFLECTION.test(ending) && /^(?:adjective|adverb|postposition)$/.test(wordClass);
  return standsForNoun ? 'NOUN' : TAGS[wordClass];
}

function readingOf(pos: Tag, root: string, cost: number, parse?: Parse): Reading {
  const suffixes = parse?.suffixes ?? [];
  return {
    pos,
    root,
    parse,
    cost,
    bare: suffixes.length === 0,
    finite: parse?.finite ?? false,
    possessed: suffixes.some(({ name }) => name.startsWith('possessive')),
    nominal: pos === 'NOUN' || pos === 'PROPN' || pos === 'ADJ' || pos === 'NUM',
    ending: suffixes.at(-1)?.name ?? '',
  };
}

/** Whether every context adds the same to both, so that the dearer can never be chosen. */
function fareAlike(one: Reading, other: Reading): boolean {
  return (
    one.pos === other.pos && one.finite === other.finite && one.possessed === other.possessed && one.bare === other.bare
  );
}

/** What the context adds to the cost of any reading. */
function clauseCost({ pos, finite, possessed }: Reading, context: Context): number {
  const { before, after, first, last, capitalised } = context;
  let cost = 0;
  if (pos === 'PROPN') cost += !capitalised ? 4 : first || context.endsTitle ? 0 : -4;
  // Turkish clauses end in their predicate.
  if (finite && pos !== 'AUX') {
    if (last) cost -= 2.5;
    else cost += after === undefined || after.pos === 'AUX' || CLAUSE_LINKS.has(after.root) ? -1 : 1.2;
  }
  if (finite && capitalised && !first) cost += 2;
  if (possessed && before?.ending === 'genitive') cost -= 1.5;
  if (pos === 'NOUN' && before?.pos === 'DET') cost -= 1.5;
  return cost;
}

/** The same for a word without suffixes. Adjectives and adverbs follow Diri and Amasyalı (2003), §III.B. */
function bareCost({ pos, root }: Reading, { before, after }: Context): number {
  switch (pos) {
    case 'ADJ':
      return after?.nominal || after?.root === 'bir' ? -1 : 0;
    case 'ADV':
      return after?.pos === 'VERB' ? -1.5 : 0;
    case 'DET':
      return after?.nominal || after?.pos === 'VERB' ? 0 : 2;
    case 'NUM':
      return root !== 'bir' && (before?.pos === 'NUM' || after?.pos === 'NUM')
        ? -3
        : before?.pos === 'NUM' && before.bare
          ? -1.5
          : 0;
    case 'CCONJ':
      return before === undefined || (before.bare && before.nominal && after?.nominal) ? -0.5 : 0.5;
    case 'ADP': {
      const governed = GOVERNED_CASES.get(root);
      if (before === undefined) return governed ? 4 : 1;
      if (governed === undefined) return 0;
      return before.ending === governed || (governed === 'ablative' && TIME_UNITS.has(before.root)) ? -4 : 3;
    }
    default:
      return 0;
  }
}

function choose(readings: readonly Reading[], context: Context): Reading {
  let best = readings[0];
  let lowest = Infinity;
  for (const reading of readings) {
    if (!reading.parse && reading.pos === 'PROPN' && !context.capitalised) continue;
    const cost = reading.cost + clauseCost(reading, context) + (reading.bare ? bareCost(reading, context) : 0);
    if (cost >= lowest) continue;
    best = reading;
    lowest = cost;
  }
  return best;
}

/** Chooses among the analyser's readings of each word by their cost and by the words on either side. */
export function createTurkishTagger(analyser: Analyser): SentenceTagger {
  const readingsOf = memoise((word): Reading[] => {
    const parses = analyser.analyse(word);
    const readings: Reading[] = [];
    for (const parse of parses) {
      if (parse.cost > parses[0].cost + CONTEXT_REACH) break;
      const reading = readingOf(tagOf(parse), parse.root, parse.cost, parse);
      if (!readings.some((cheaper) => fareAlike(cheaper, reading))) readings.push(reading);
    }
    if (readings.length === 0) readings.push(readingOf('NOUN', word, UNLISTED_NAME_COST + 1));
    if (!word.includes("'") && UNLISTED_NAME_COST < readings[0].cost + CONTEXT_REACH) {
      readings.push(readingOf('PROPN', word, UNLISTED_NAME_COST));
    }
    return readings;
  });

  return (text, { firstWord, endWord }) => {
    const chosen: Reading[] = [];
    let readings = readingsOf(text.forms[firstWord].word);
    for (let index = firstWord; index < endWord; index++) {
      const last = index + 1 === endWord;
      const next = last ? readings : readingsOf(text.forms[index + 1].word);
      const { capitalised } = text.forms[index];
      chosen.push(
        readings.length === 1
          ? readings[0]
          : choose(readings, {
              before: index > firstWord && adjoinsNext(text, index - 1) ? chosen[chosen.length - 1] : undefined,
              after: !last && adjoinsNext(text, index) ? next[0] : undefined,
              first: index === firstWord,
              last,
              capitalised,
              endsTitle: capitalised && /^(?:possessive3|plural)/.test(readings[0].ending),
            }),
      );
      readings = next;
    }
    return chosen;
  };
}
