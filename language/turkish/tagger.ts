import { memoise } from '../memoise.ts';
import type { Morphology } from '../morphology.ts';
import type { Parse, WordClass } from '../parse.ts';
import type { SentenceTagger, Tag, TaggedWord } from '../tags.ts';
import type { TokenisedText } from '../tokens.ts';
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
/** Postpositions that are also adverbs, adjectives or nouns, and the case that they ask of the word before. */
const GOVERNED_CASES: Readonly<Record<string, string>> = {
  önce: 'ablative',
  sonra: 'ablative',
  evvel: 'ablative',
  başka: 'ablative',
  yana: 'ablative',
  doğru: 'dative',
  karşı: 'dative',
  birlikte: 'instrumental',
  beraber: 'instrumental',
};
const TIME_UNITS = wordSet('saniye dakika saat gün hafta ay yıl sene süre müddet');
/** The cost of reading a capitalised word as a name that the lexicon does not have. */
const UNLISTED_NAME_COST = 17;

interface Reading extends TaggedWord {
  readonly cost: number;
  readonly bare: boolean;
  readonly finite: boolean;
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
  /** Whether the word is best read as a possessed or plural noun, as in Avrupa Birliği. */
  readonly endsTitle: boolean;
}

function tagOf({ root, rootClass, wordClass, suffixes, finite }: Parse): Tag {
  if (rootClass === 'verb' && AUXILIARIES.has(root)) return 'AUX';
  if (rootClass === 'conjunction' && SUBORDINATORS.has(root)) return 'SCONJ';
  const names = suffixes.map((suffix) => suffix.name);
  // Participles, verbal nouns and converbs are verbs in Universal Dependencies.
  if (rootClass === 'verb' || names.some((name) => /^(?:become|acquire|apply)$/.test(name))) {
    return names.includes('doer') || names.includes('state') ? TAGS[wordClass] : 'VERB';
  }
  if (names.at(-1) === 'equative' && wordClass === 'adjective') return 'ADV';
  if (names.includes('relative') || names.includes('while')) return rootClass === 'adverb' ? 'ADJ' : TAGS[rootClass];
  // Diri and Amasyalı's second rule: an inflected adjective stands for a noun.
  const inflected = !finite && /^(?:plural|possessive)|ative$|^(?:genitive|instrumental)$/.test(names.at(-1) ?? '');
  return inflected && /^(?:adjective|adverb|postposition)$/.test(wordClass) ? 'NOUN' : TAGS[wordClass];
}

function readingOf(parse: Parse): Reading {
  const { root, cost, finite, suffixes } = parse;
  return {
    pos: tagOf(parse),
    root,
    parse,
    cost,
    finite,
    bare: suffixes.length === 0,
    ending: suffixes.at(-1)?.name ?? '',
  };
}

function unlisted(word: string, pos: Tag, cost: number): Reading {
  return { pos, root: word, parse: undefined, cost, finite: false, bare: true, ending: '' };
}

function isNominal(reading: Reading | undefined): boolean {
  return reading?.pos === 'NOUN' || reading?.pos === 'PROPN' || reading?.pos === 'ADJ' || reading?.pos === 'NUM';
}

/** What the context adds to a reading's cost. The rules on adjectives and adverbs follow Diri and Amasyalı (2003), §III.B. */
function contextCost(reading: Reading, { before, after, first, last, capitalised, endsTitle }: Context): number {
  const { pos, bare, finite, root } = reading;
  let cost = 0;
  if (pos === 'PROPN') cost += !capitalised ? 4 : first || endsTitle ? 0 : -4;
  // Turkish clauses end in their predicate.
  if (finite && pos !== 'AUX')
    cost += last
      ? -2.5
      : after === undefined || after.pos === 'AUX' || /^(?:de|diye|ki|ama)$/.test(after.root)
        ? -1
        : 1.2;
  if (finite && capitalised && !first) cost += 2;
  if (before?.ending === 'genitive' && reading.parse?.suffixes.some(({ name }) => name.startsWith('possessive')))
    cost -= 1.5;
  if (before?.pos === 'DET' && pos === 'NOUN') cost -= 1.5;
  if (!bare) return cost;
  if (pos === 'ADJ') cost += isNominal(after) || after?.root === 'bir' ? -1 : 0;
  if (pos === 'ADV') cost += after?.pos === 'VERB' ? -1.5 : 0;
  if (pos === 'DET') cost += isNominal(after) || after?.pos === 'VERB' ? 0 : 2;
  if (pos === 'NUM' && (before?.pos === 'NUM' || after?.pos === 'NUM')) cost -= 3;
  if (pos === 'ADP' && root in GOVERNED_CASES) {
    const governed =
      before?.ending === GOVERNED_CASES[root] || (TIME_UNITS.has(before?.root ?? '') && /önce|sonra/.test(root));
    cost += governed ? -4 : 3;
  }
  if (pos === 'ADP' && before === undefined) cost += 1;
  return cost;
}

export function createTurkishTagger(morphology: Morphology): SentenceTagger {
  const readingsOf = memoise((word): Reading[] => {
    const readings = morphology.analyse(word).map(readingOf);
    if (readings.length === 0) readings.push(unlisted(word, 'NOUN', UNLISTED_NAME_COST + 1));
    if (!word.includes("'")) readings.push(unlisted(word, 'PROPN', UNLISTED_NAME_COST));
    return readings;
  });

  return (text, { firstWord, endWord }) => {
    const chosen: Reading[] = [];
    let readings = readingsOf(text.forms[firstWord].word);
    for (let index = firstWord; index < endWord; index++) {
      const last = index + 1 === endWord;
      const next = last ? readings : readingsOf(text.forms[index + 1].word);
      const { capitalised } = text.forms[index];
      const context: Context = {
        before: index > firstWord && adjoins(text, index - 1) ? chosen.at(-1) : undefined,
        after: !last && adjoins(text, index) ? next[0] : undefined,
        first: index === firstWord,
        last,
        capitalised,
        endsTitle: /^(?:possessive3|plural)/.test(readings[0].ending),
      };
      let best = readings[0];
      let lowest = Infinity;
      for (const reading of readings) {
        if (!reading.parse && reading.pos === 'PROPN' && !capitalised) continue;
        const cost = reading.cost + contextCost(reading, context);
        if (cost < lowest) [best, lowest] = [reading, cost];
      }
      chosen.push(best);
      readings = next;
    }
    return chosen;
  };
}

/** Whether only a space stands between this word and the next. */
function adjoins({ text, starts, ends }: TokenisedText, index: number): boolean {
  return starts[index + 1] === ends[index] + 1 && text[ends[index]] === ' ';
}
