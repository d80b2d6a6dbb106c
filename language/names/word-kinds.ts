/** What a spelling can be, as bits. */
export const Kind = {
  firstName: 1,
  /** The lexicon lists it as a proper noun. */
  proper: 1 << 1,
  /** The lexicon lists it as an everyday word. */
  common: 1 << 2,
  /** An everyday word with suffixes. */
  inflected: 1 << 3,
  /** Its likeliest reading is a form of one of the commonest roots. */
  frequent: 1 << 4,
  /** Can be read as a noun with the possessive, which ends a compound: Hakları, Bakanı. */
  possessed: 1 << 5,
  unknown: 1 << 6,
  /** A place or a currency. */
  place: 1 << 7,
  organisation: 1 << 8,
  /** A month, a nation, a faith, or a native of some place. */
  otherProper: 1 << 9,
  /** A word that no name holds: a pronoun, a conjunction, anything with a digit or without a vowel. */
  never: 1 << 10,
  title: 1 << 11,
  abbreviation: 1 << 12,
  relation: 1 << 13,
  honorific: 1 << 14,
  /** Ends the name of a body or a place. */
  head: 1 << 15,
  initial: 1 << 16,
  particle: 1 << 17,
  surnameEnding: 1 << 18,
  allCapitals: 1 << 19,
  acronym: 1 << 20,
  /** Has a suffix after an apostrophe. */
  suffixed: 1 << 21,
  /** That suffix is one that places and bodies take and people seldom do: -DA, -DAki, -lI, -CA. */
  placeSuffix: 1 << 22,
  /** Starts a listed name of several words. */
  opensPhrase: 1 << 23,
  /** Listed by the user. */
  person: 1 << 24,
  notPerson: 1 << 25,
  /** Its likeliest reading is an adverb. */
  adverb: 1 << 26,
  /** Says that the name before it is a thing's: Buldan ilçesinde, Sabah gazetesi. */
  thingNoun: 1 << 27,
} as const;

export const EVERYDAY = Kind.common | Kind.inflected;
export const NAME_LIKE = Kind.firstName | Kind.proper | Kind.unknown | Kind.surnameEnding;
export const OTHER_NAME = Kind.place | Kind.organisation | Kind.otherProper;

/** What is known of a spelling out of context. All but `kinds` leave out the apostrophe suffix. */
export interface Word {
  readonly kinds: number;
  /** The same in any letter case. */
  readonly key: string;
  /** In UTF-16 units of the text. */
  readonly length: number;
  /** As a name is written: a word in capitals has only its first. */
  readonly spelling: string;
}
