import type { WordClass } from '../parse.ts';
import type { Ending } from './sounds.ts';

/**
 * A suffix that may come next, and the state it leads to.
 *
 * In a template A is a or e, I is ı, i, u or ü, D is d or t, and C is c or ç. A bracketed letter is there only to keep
 * two vowels or two consonants apart. A final k softens before a vowel, and a final A gives way to -Iyor.
 * The cost says how rare the suffix is at this point: roughly the negative logarithm of its probability.
 */
export type Rule = readonly [name: string, template: string, next: string, cost: number, after?: readonly Ending[]];

interface State {
  /** The cost of ending the word here. Without it the word must go on. */
  readonly end?: number;
  /** States whose rules and end hold here too, each at an added cost. */
  readonly also?: Readonly<Record<string, number>>;
  readonly rules?: readonly Rule[];
}

const VOWEL: readonly Ending[] = ['lowVowel', 'highVowel'];

/** root + plural + possessive + case + relative (Solak and Can 1994, §3.1), then the copula. */
const NOMINAL: Record<string, State> = {
  noun: { also: { nounStem: 0, derivable: 0 } },
  name: { end: 0, also: { nounStem: 3.5, derivable: 0 } },
  adjective: { end: 0, also: { nounStem: 1.5, copula: 1.5, derivable: 0 } },
  number: {
    end: 0,
    also: { noun: 1.5 },
    rules: [
      ['ordinal', '(I)ncI', 'adjective', 2],
      ['distributive', '(ş)Ar', 'adjective', 4],
    ],
  },
  adverb: { end: 0, also: { copula: 3, nounStem: 5 } },
  postposition: { end: 0, also: { copula: 2, nounStem: 4 } },
  question: { end: 0, also: { copula: 0 } },
  /** Dear enough that a derived word in the lexicon is its own root. */
  derivable: {
    rules: [
      ['with', 'lI', 'adjective', 7.5],
      ['without', 'sIz', 'adjective', 8],
      ['state', 'lIk', 'noun', 8],
      ['agent', 'CI', 'noun', 8.5],
      ['related', 'sAl', 'adjective', 9.5],
      ['like', '(I)msI', 'adjective', 10.5],
      ['diminutive', 'CIk', 'noun', 9.5],
      ['become', 'lAş', 'verb', 8.5],
      ['acquire', 'lAn', 'verb', 8.5],
      ['apply', 'lA', 'verb', 10.5],
    ],
  },
  nounStem: { also: { possessable: 0, singular: 0 } },
  singular: {
    rules: [
      ['plural', 'lAr', 'possessable', 1],
      ['possessive3pl', 'lArI', 'possessed3', 2.5],
    ],
  },
  possessable: { also: { possessive: 0, case: 0 } },
  possessive: { also: { ownPossessive: 0 }, rules: [['possessive3sg', '(s)I', 'possessed3', 0.8]] },
  ownPossessive: {
    rules: [
      ['possessive1sg', '(I)m', 'case', 2.8],
      ['possessive2sg', '(I)n', 'case', 4.2],
      ['possessive1pl', '(I)mIz', 'case', 2.5],
      ['possessive2pl', '(I)nIz', 'case', 3],
    ],
  },
  case: {
    end: 0,
    also: { copula: 1.5 },
    rules: [
      ['accusative', '(y)I', 'closed', 1.6],
      ['dative', '(y)A', 'inflected', 1.4],
      ['locative', 'DA', 'located', 1.4],
      ['ablative', 'DAn', 'inflected', 1.8],
      ['genitive', '(n)In', 'located', 1.4],
      ['instrumental', '(y)lA', 'inflected', 2.4],
      ['equative', 'CA', 'inflected', 4.5],
    ],
  },
  /** After a third-person possessive, and some pronouns, an n comes before the case. */
  possessed3: {
    end: 0,
    also: { copula: 1.5 },
    rules: [
      ['accusative', 'nI', 'closed', 1],
      ['dative', 'nA', 'inflected', 1],
      ['locative', 'ndA', 'located', 0.8],
      ['ablative', 'ndAn', 'inflected', 1.2],
      ['genitive', 'nIn', 'located', 1.2],
      ['instrumental', 'ylA', 'inflected', 1.6],
      ['equative', 'ncA', 'inflected', 4],
    ],
  },
  /** A compound without its own possessive: ayakucu, ayakuçları. */
  compoundStem: { also: { ownPossessive: 0 }, rules: [['possessive3pl', 'lArI', 'possessed3', 1]] },
  /** Place words that lose their last vowel in speech: orda, içerden. */
  elidedPlace: {
    rules: [
      ['locative', 'DA', 'located', 2],
      ['ablative', 'DAn', 'inflected', 2],
    ],
  },
  time: { rules: [['relative', 'ki', 'relative', 2]] },
  roundedTime: { rules: [['relative', 'kü', 'relative', 2]] },
  located: { also: { inflected: 0 }, rules: [['relative', 'ki', 'relative', 1.5]] },
  relative: { end: 0, also: { possessed3: 1 }, rules: [['plural', 'lAr', 'case', 2]] },
  inflected: { end: 0, also: { copula: 2 } },
  closed: { end: 0 },

  firstPerson: { also: { pronoun: 0 }, rules: [['genitive', 'Im', 'pronounGenitive', 0.5]] },
  pronoun: { also: { nounStem: 0 }, rules: [['genitive', '(n)In', 'pronounGenitive', 1]] },
  demonstrative: {
    also: { possessed3: 0 },
    rules: [
      ['genitive', 'nIn', 'pronounGenitive', 1],
      ['instrumental', 'nlA', 'inflected', 3],
      ['plural', 'nlAr', 'case', 1],
      ['without', 'nsIz', 'inflected', 3],
    ],
  },
  reflexive: { also: { possessed3: 0, possessive: 0, singular: 0 } },
  pronounGenitive: { also: { located: 0 }, rules: [['instrumental', 'lA', 'inflected', 1]] },
  pronounDative: { rules: [['dative', 'A', 'inflected', 0]] },
};

/** What makes a predicate of a noun, and a second tense on a verb. */
const PREDICATIVE: Record<string, State> = {
  copula: { also: { secondTense: 0.5, person: 2.5 }, rules: [['assertive', 'DIr', 'asserted', 1]] },
  secondTense: {
    rules: [
      ['pastCopula', '(y)DI', 'shortPerson', 1],
      ['reportedCopula', '(y)mIş', 'reported', 2.5],
      ['conditionalCopula', '(y)sA', 'shortPerson', 2],
      ['while', '(y)ken', 'closed', 2],
    ],
  },
  /** The copula written apart: idi, imiş, ise, iken. */
  freeCopula: {
    rules: [
      ['pastCopula', 'di', 'shortPerson', 0],
      ['reportedCopula', 'miş', 'reported', 0],
      ['conditionalCopula', 'se', 'shortPerson', 0],
      ['while', 'ken', 'closed', 0],
    ],
  },
  reported: { end: 0, also: { person: 0 }, rules: [['asIf', 'CAsInA', 'closed', 3]] },
  person: {
    rules: [
      ['person1sg', '(y)Im', 'personal', 1],
      ['person2sg', 'sIn', 'personal', 1.8],
      ['person1pl', '(y)Iz', 'personal', 1.2],
      ['person2pl', 'sInIz', 'personal', 1.5],
      ['person3pl', 'lAr', 'thirdPlural', 1.5],
    ],
  },
  shortPerson: {
    also: { pastPerson: 0 },
    rules: [
      ['person1sg', 'm', 'pastPerson', 1],
      ['person2sg', 'n', 'pastPerson', 2],
      ['person1pl', 'k', 'pastPerson', 1.5],
      ['person2pl', 'nIz', 'pastPerson', 2],
      ['person3pl', 'lAr', 'pastPerson', 1.5],
    ],
  },
  pastPerson: { end: 0, rules: [['conditionalCopula', '(y)sA', 'closed', 3]] },
  personal: { end: 0, rules: [['assertive', 'DIr', 'closed', 3]] },
  thirdPlural: { also: { personal: 0, secondTense: 1 } },
  asserted: { end: 0, rules: [['person3pl', 'lAr', 'closed', 2]] },
};

/** root + voice + negation + compound verb + main tense + second tense + person (Solak and Can 1994, §3.1). */
const VERBAL: Record<string, State> = {
  /** Verbs of one syllable, and compounds of etmek: yapar, yaptırır. */
  shortVerb: {
    also: { voiced: 0 },
    rules: [
      ['aorist', '(A)r', 'aorist', 1.8],
      ['causative', 'DIr', 'verb', 2],
    ],
  },
  /** The verbs of one syllable that take -Ir: gelir. */
  narrowVerb: { also: { voiced: 0, narrowAorist: 0 }, rules: [['causative', 'DIr', 'verb', 2]] },
  verb: {
    also: { voiced: 0, narrowAorist: 0 },
    rules: [
      ['causative', 't', 'verb', 2, [...VOWEL, 'l', 'r']],
      ['causative', 'DIr', 'verb', 2, ['voiced', 'voiceless']],
    ],
  },
  voiced: {
    also: { polar: 0 },
    rules: [
      ['passive', 'n', 'passive', 1.5, VOWEL],
      ['passive', 'nIl', 'passive', 3, VOWEL],
      ['passive', 'In', 'passive', 1.5, ['l']],
      ['passive', 'Il', 'passive', 1.5, ['r', 'voiced', 'voiceless']],
      ['reciprocal', '(I)ş', 'verb', 7.5],
    ],
  },
  passive: { also: { polar: 0, narrowAorist: 0 } },
  narrowAorist: { rules: [['aorist', '(I)r', 'aorist', 1.8]] },
  polar: {
    also: { tense: 0 },
    rules: [
      ['negative', 'mA', 'negative', 1.5],
      ['unable', '(y)AmA', 'negative', 2.5],
      ['able', '(y)Abil', 'compoundVerb', 2],
      ['hastily', '(y)Iver', 'compoundVerb', 4.5],
      ['ever', '(y)Agel', 'compoundVerb', 6],
      ['keep', '(y)Adur', 'compoundVerb', 6],
      ['stay', '(y)Akal', 'compoundVerb', 6],
      ['almost', '(y)Ayaz', 'shortVerb', 8],
      ['doer', '(y)IcI', 'adjective', 8],
    ],
  },
  compoundVerb: { also: { passive: 0, voiced: 3 } },
  negative: {
    also: { tense: 0 },
    rules: [
      ['aorist', 'z', 'aorist', 1],
      ['aoristParticiple', 'z', 'nounStem', 4.5],
      ['withoutDoing', 'dAn', 'inflected', 1],
      ['aorist1sg', 'm', 'closed', 2],
      ['aorist1pl', 'yIz', 'closed', 2],
      ['able', 'yAbil', 'compoundVerb', 3],
    ],
  },
  tense: {
    also: { imperative: 3, nonFinite: 0 },
    rules: [
      ['past', 'DI', 'past', 0.8],
      ['reported', 'mIş', 'perfect', 1.5],
      ['progressive', '(I)yor', 'tensed', 1, ['highVowel', 'l', 'r', 'voiced', 'voiceless']],
      ['future', '(y)AcAk', 'tensed', 1.8],
      ['continuous', 'mAktA', 'tensed', 2.5],
      ['necessitative', 'mAlI', 'tensed', 2.5],
      ['conditional', 'sA', 'past', 2.8],
      ['optative', '(y)A', 'optative', 3],
    ],
  },
  imperative: {
    end: 1,
    rules: [
      ['imperative2pl', '(y)In', 'closed', 0.8],
      ['imperative2pl', '(y)InIz', 'closed', 2],
      ['imperative3', 'sIn', 'imperative3', 0],
      ['imperative2sg', 'sAnA', 'closed', 2],
      ['imperative2pl', 'sAnIzA', 'closed', 2],
    ],
  },
  imperative3: { end: 0, rules: [['person3pl', 'lAr', 'closed', 1]] },
  past: { also: { shortPerson: 0, secondTense: 2 }, rules: [['person3pl', 'lAr', 'thirdPlural', 2]] },
  tensed: { end: 0, also: { person: 0, secondTense: 0 }, rules: [['assertive', 'DIr', 'asserted', 1.5]] },
  aorist: {
    also: { tensed: 0 },
    rules: [
      ['asIf', 'CAsInA', 'closed', 3],
      ['state', 'lIk', 'noun', 5],
    ],
  },
  perfect: { also: { aorist: 0 } },
  optative: {
    end: 3,
    also: { secondTense: 3 },
    rules: [
      ['person1sg', 'yIm', 'closed', 0],
      ['person2sg', 'sIn', 'closed', 3],
      ['person1pl', 'lIm', 'closed', 0],
      ['person2pl', 'sInIz', 'closed', 3],
      ['person3pl', 'lAr', 'closed', 4],
    ],
  },
  nonFinite: {
    rules: [
      ['infinitive', 'mAk', 'infinitive', 1.5],
      ['verbalNoun', 'mA', 'noun', 1.4],
      ['manner', '(y)Iş', 'nounStem', 4.8],
      ['presentParticiple', '(y)An', 'participle', 1.2],
      ['pastParticiple', 'DIk', 'possessedParticiple', 1],
      ['futureParticiple', '(y)AcAk', 'possessedParticiple', 1.6],
      ['perfectParticiple', 'mIş', 'nounStem', 4],
      ['wish', '(y)AsI', 'nounStem', 7],
      ['and', '(y)Ip', 'closed', 1.8],
      ['byDoing', '(y)ArAk', 'closed', 1.5],
      ['when', '(y)IncA', 'when', 2.5],
      ['asLongAs', 'DIkçA', 'closed', 3],
      ['since', '(y)AlI', 'closed', 6],
    ],
  },
  infinitive: {
    also: { case: 0 },
    rules: [
      ['state', 'lIk', 'noun', 6],
      ['withoutDoing', 'sIzIn', 'closed', 2.5],
    ],
  },
  participle: { end: 0, also: { nounStem: 2.2 } },
  possessedParticiple: {
    end: 2.5,
    also: { possessive: 0, singular: 0, case: 3 },
    rules: [['ablative', 'DAn', 'closed', 2]],
  },
  when: { end: 0, rules: [['dative', 'yA', 'closed', 2]] },
};

export const GRAMMAR: Readonly<Record<string, State>> = { ...NOMINAL, ...PREDICATIVE, ...VERBAL };

/** The suffixes that derive a word of each class. */
export const DERIVATIONS: Readonly<Partial<Record<WordClass, readonly string[]>>> = {
  noun: ['state', 'agent', 'diminutive', 'infinitive', 'verbalNoun', 'manner', 'wish'],
  adjective: [
    ...['with', 'without', 'related', 'like', 'relative', 'ordinal', 'distributive', 'doer'],
    ...['presentParticiple', 'pastParticiple', 'futureParticiple', 'perfectParticiple', 'aoristParticiple'],
  ],
  adverb: ['and', 'byDoing', 'when', 'while', 'asLongAs', 'since', 'withoutDoing', 'asIf'],
  verb: ['become', 'acquire', 'apply'],
};

/** The suffixes that make a predicate of a word that is not a verb. */
export const PREDICATES = /^(?:person|assertive$)|Copula$/;
