import type { NameSettings } from '../../schemas/settings/names.ts';
import { lowerCase } from '../casing.ts';
import { memoise } from '../memoise.ts';
import type { Parse, WordClass } from '../parse.ts';
import { TurkishAnalyser } from '../turkish/analyser.ts';
import { COMMON_ROOTS } from '../turkish/common-roots.ts';
import { withoutCircumflex } from '../turkish/sounds.ts';
import { FOREIGN_FIRST_NAMES, TURKISH_FIRST_NAMES } from './lists/first-names.ts';
import { CALENDAR_WORDS, FOREIGN_FUNCTION_WORDS, PEOPLES_AND_FAITHS } from './lists/non-names.ts';
import { BARE_HEADS, ORGANISATION_HEADS, ORGANISATIONS, THING_NOUNS } from './lists/organisations.ts';
import { COUNTRIES, CURRENCIES, TURKISH_PLACES, WORLD_PLACES } from './lists/places.ts';
import { ABBREVIATED_TITLES, HONORIFICS, PARTICLES, RELATIONS, TITLES } from './lists/titles.ts';
import { EVERYDAY, Kind, OTHER_NAME, type Word } from './word-kinds.ts';

type Stem = Pick<Word, 'kinds' | 'key'>;

const FUNCTION_CLASSES: WordClass[] = ['pronoun', 'determiner', 'postposition', 'conjunction', 'question'];
const OF_THINGS = Kind.head | Kind.thingNoun;
const SURNAME =
  /..(?:oğlu|gil|soy|türk|zade|[oe]va?|vi[çc]h?|sk[iy]|yan|şvili|s[eo]n|mann?|stein|berg|escu|ulos|[ad]is)$/;
const BODY = /...(?:spor|bank|gücü|sport|net|tv|land|istan|köy|kent|şehir|burg|izm)$/;
const NATIVE = /^(.{3,}?)(?:l[iuü](?:l[ae]r.*|[kğ].*)?|l[ae]r.*|[cç][ae])$/;
const CONSONANTS = /^[b-df-hj-np-tv-xzçğş]+$/;
const POSSESSIVE = /(?:l[ae]r|s|[^aeıioöuüdtln])[ıiuü]$/;
/** Shorter words that look inflected are often names: Güler, Tunca. */
const SHORTEST_PLAINLY_INFLECTED = 7;

/** Dotted and dotless i are one letter in a key, as capitals do not tell CLINTON's from IŞIK's. */
export function keyOf(lowerCased: string): string {
  return /[ıâîû]/.test(lowerCased) ? withoutCircumflex(lowerCased).replaceAll('ı', 'i') : lowerCased;
}

/** The user's entries, spelt as the built-in lists spell theirs. */
function typed(entries: string[] = []): string[] {
  const wordsOf = (entry: string): string[] =>
    lowerCase(entry.normalize('NFC'), 'tr')
      .replaceAll('’', "'")
      .match(/[\p{L}\p{M}\d']+/gu) ?? [];
  return entries.map((entry) => wordsOf(entry).join(' '));
}

/** What the lists, the user's settings and the morphology know of a lower-case word without an apostrophe suffix. */
export class StemKnowledge {
  // Only the kinds are worth keeping, so the readings do not go through the morphology's cache.
  readonly #analyser = new TurkishAnalyser([]);
  readonly #listed = new Map<string, number>();
  /** Roots that tell of a name beside them, with the kinds that they keep under a possessive. */
  readonly #roots = new Map<string, number>();
  readonly #read = memoise((word): Stem => {
    const key = keyOf(word);
    return { kinds: this.#kindsOf(word, key), key };
  });

  constructor(settings: NameSettings) {
    const abbreviations = settings.titles?.filter((title) => title.endsWith('.'));
    this.#list(Kind.firstName, TURKISH_FIRST_NAMES, FOREIGN_FIRST_NAMES, typed(settings.firstNames));
    this.#list(Kind.place, COUNTRIES, TURKISH_PLACES, WORLD_PLACES, CURRENCIES);
    this.#list(Kind.organisation, ORGANISATIONS);
    this.#list(Kind.otherProper, CALENDAR_WORDS, PEOPLES_AND_FAITHS);
    this.#list(Kind.never, FOREIGN_FUNCTION_WORDS);
    this.#list(Kind.head, BARE_HEADS);
    this.#list(Kind.honorific, HONORIFICS);
    this.#list(Kind.particle, PARTICLES);
    this.#list(Kind.title | Kind.abbreviation, ABBREVIATED_TITLES, typed(abbreviations));
    this.#list(Kind.person, typed(settings.people));
    this.#list(Kind.notPerson, typed(settings.notPeople));
    for (const root of [...TITLES, ...typed(settings.titles)]) addKinds(this.#roots, root, Kind.title);
    for (const root of RELATIONS) addKinds(this.#roots, root, Kind.relation);
    for (const root of ORGANISATION_HEADS) addKinds(this.#roots, root, Kind.head);
    for (const root of HONORIFICS) addKinds(this.#roots, root, 0);
    for (const root of THING_NOUNS) addKinds(this.#roots, root, Kind.thingNoun);
  }

  /** `root` is the word's likeliest root. Where that shows a long word to be inflected, no other reading is sought. */
  of(word: string, root: string = word): Stem {
    if (root === word || word.length < SHORTEST_PLAINLY_INFLECTED || this.knowsRoot(root) || this.knowsRoot(word))
      return this.#read(word);
    const key = keyOf(word);
    if (!COMMON_ROOTS.has(root) || this.#listed.has(key) || this.#listed.has(root)) return this.#read(word);
    return { kinds: Kind.inflected | Kind.frequent | (POSSESSIVE.test(word) ? Kind.possessed : 0), key };
  }

  /** The kinds that the lists give to keys joined by spaces. */
  listedAs(keys: string): number {
    return this.#listed.get(keys) ?? 0;
  }

  knowsRoot(root: string): boolean {
    return this.#roots.has(root);
  }

  #list(kinds: number, ...lists: (readonly string[])[]): void {
    for (const entry of lists.flat()) {
      const key = keyOf(entry);
      addKinds(this.#listed, key, kinds);
      if (key.includes(' ')) addKinds(this.#listed, key.slice(0, key.indexOf(' ')), Kind.opensPhrase);
    }
  }

  #kindsOf(word: string, key: string): number {
    if (/\d/.test(word)) return Kind.never;
    let kinds = this.listedAs(key);
    if (word.length === 1) return Kind.initial | (kinds & Kind.opensPhrase);

    const parses = this.#analyser.analyse(word);
    for (const parse of parses) kinds |= this.#kindsOfParse(parse);
    const [best] = parses;
    if (best && best.rootClass !== 'name' && COMMON_ROOTS.get(best.root)?.[best.rootClass] !== undefined)
      kinds |= Kind.frequent;
    if (best?.wordClass === 'adverb') kinds |= Kind.adverb;
    const asRoot = this.#roots.get(word) ?? 0;
    // A compound such as cezaevi holds its possessive already; any other bare head may be a surname.
    if (asRoot !== 0) kinds |= /(?:evi|alanı|limanı)$/.test(word) ? asRoot : asRoot & ~OF_THINGS;
    if (kinds & (Kind.firstName | Kind.person)) return kinds & ~(Kind.head | Kind.possessed);

    if (CONSONANTS.test(word)) kinds |= Kind.never;
    else if (SURNAME.test(word)) kinds |= Kind.surnameEnding;
    else if (BODY.test(word)) kinds |= Kind.organisation;
    const origin = NATIVE.exec(key);
    if (origin && this.listedAs(origin[1]) & OTHER_NAME) kinds |= Kind.otherProper;
    return kinds & (Kind.proper | EVERYDAY) ? kinds : kinds | Kind.unknown;
  }

  #kindsOfParse({ root, rootClass, suffixes }: Parse): number {
    if (suffixes.length === 0) {
      if (rootClass === 'name') return Kind.proper;
      return FUNCTION_CLASSES.includes(rootClass) ? Kind.common | Kind.never : Kind.common;
    }
    const inflected = rootClass === 'name' ? 0 : Kind.inflected;
    const at = suffixes[0].name === 'plural' ? 1 : 0;
    const possessive = suffixes[at]?.name ?? '';
    if (!/^possessive[13]/.test(possessive)) return inflected;
    const ofRoot = this.#roots.get(root) ?? 0;
    const third = possessive.startsWith('possessive3');
    if (suffixes.length > at + 1) return inflected | (third ? ofRoot & OF_THINGS : 0);
    return inflected | (third ? ofRoot | Kind.possessed : ofRoot & ~OF_THINGS);
  }
}

function addKinds(kinds: Map<string, number>, key: string, added: number): void {
  kinds.set(key, (kinds.get(key) ?? 0) | added);
}
