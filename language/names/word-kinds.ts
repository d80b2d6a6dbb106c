import type { NameSettings } from '../../schemas/settings/names.ts';
import { lowerCase } from '../casing.ts';
import type { Morphology } from '../morphology.ts';
import type { Parse, WordClass } from '../parse.ts';
import type { Form } from '../tokens.ts';
import { FOREIGN_FIRST_NAMES, TURKISH_FIRST_NAMES } from './lists/first-names.ts';
import { CALENDAR_WORDS, FOREIGN_FUNCTION_WORDS, PEOPLES_AND_FAITHS } from './lists/non-names.ts';
import { BARE_HEADS, ORGANISATION_HEADS, ORGANISATIONS } from './lists/organisations.ts';
import { COUNTRIES, CURRENCIES, TURKISH_PLACES, WORLD_PLACES } from './lists/places.ts';
import { ABBREVIATED_TITLES, HONORIFICS, RELATIONS, TITLES } from './lists/titles.ts';

export const FIRST_NAME = 1;
/** The lexicon lists it as a proper noun. */
export const PROPER = 1 << 1;
/** The lexicon lists it as an everyday word. */
export const COMMON = 1 << 2;
/** An everyday word with suffixes. */
export const INFLECTED = 1 << 3;
export const UNKNOWN = 1 << 4;
/** A place or a currency. */
export const PLACE = 1 << 5;
export const ORGANISATION = 1 << 6;
/** A month, a nation, a faith, or a native of some place. */
export const OTHER_PROPER = 1 << 7;
/** A word that no name holds: a pronoun, a conjunction, anything with a digit. */
export const NEVER = 1 << 8;
export const TITLE = 1 << 9;
export const RELATION = 1 << 10;
export const HONORIFIC = 1 << 11;
/** Ends the name of a body or a place. */
export const HEAD = 1 << 12;
export const INITIAL = 1 << 13;
export const ABBREVIATION = 1 << 14;
export const ALL_CAPITALS = 1 << 15;
export const SUFFIXED = 1 << 16;
/** Has a suffix that places and bodies take and people seldom do: -DA, -DAki, -lI, -CA. */
export const PLACE_SUFFIX = 1 << 17;
/** Starts a name of several words that the lists hold. */
export const OPENS_PHRASE = 1 << 18;
export const SURNAME_ENDING = 1 << 19;
export const LISTED_PERSON = 1 << 20;
export const POSSESSED = 1 << 21;

/** What is known of a spelling out of context. */
export interface Word {
  readonly kinds: number;
  /** The part before the apostrophe suffix, as spelt, and as a key that is the same in any letter case. */
  readonly stem: string;
  readonly key: string;
}

export interface Vocabulary {
  wordOf(form: Form): Word;
  /** The kinds of a listed name of several words, given as keys joined by spaces. */
  kindsOfPhrase(keys: string): number;
  /** Whether a lower-case word is a title or a relation. Much cheaper than `wordOf` when it is not. */
  isRole(form: Form): boolean;
}

const FUNCTION_CLASSES: WordClass[] = ['pronoun', 'determiner', 'postposition', 'conjunction', 'question'];
const APOSTROPHE = /(?<!^[ODL])['’‘`´ʼ′]|['’‘`´ʼ′](?!\p{Lu}\p{L}{2})/u;
const PLACE_ENDING = /^(?:n?[dt][ae](?:ki.*|y[dk].*)?|l[ıiuü](?:l[ae]r.*|n[ıiuü]n|y[aeıiuü])?|n?[cç][ae])$/;
const POSSESSIVE = /^(?:l[ae]r)?s?[ıiuü]$/;
const POSSESSIVE_AND_CASE = /^(?:l[ae]r)?s?[ıiuü](?:n.+|yl[ae])?$/;
const OWN_RELATION = /^(?:l[ae]r)?(?:s?[ıiuü]|[ıiuü]?m(?:[ıiuü]z)?)$/;
const SURNAME =
  /..(?:oğlu|gil|soy|türk|zade|[oe]va?|vi[çc]h?|sk[iy]|yan|shvili|şvili|s[eo]n|mann?|stein|berg|escu|[iu]los|[ad]is)$/;
const BODY = /...(?:spor|bank|gücü|sport|net|tv|land|istan|köy|şehir|burg|izm)$/;

/** Dotted and dotless i are one letter in a key, as capitals do not tell CLINTON's from IŞIK's. */
export function keyOf(name: string): string {
  return lowerCase(name, 'tr').replace(/[ıî]/g, 'i').replaceAll('â', 'a').replaceAll('û', 'u');
}

export function createVocabulary(morphology: Morphology, settings: NameSettings): Vocabulary {
  const listed = listedKinds(settings);
  const titles = new Set([...TITLES, ...(settings.titles ?? []).map((title) => lowerCase(title, 'tr'))]);
  const relations = new Set(RELATIONS);
  const heads = new Set(ORGANISATION_HEADS);
  const words = new WeakMap<Form, Word>();

  function kindsOfParse({ root, rootClass, suffixes }: Parse): number {
    if (suffixes.length === 0) {
      if (rootClass === 'name') return PROPER;
      return FUNCTION_CLASSES.includes(rootClass) ? COMMON | NEVER : COMMON;
    }
    const ending = suffixes.map((suffix) => suffix.text).join('');
    let kinds = rootClass === 'name' ? 0 : INFLECTED;
    if (POSSESSIVE.test(ending)) kinds |= titles.has(root) ? TITLE | POSSESSED : POSSESSED;
    if (heads.has(root) && POSSESSIVE_AND_CASE.test(ending)) kinds |= HEAD;
    if (relations.has(root) && OWN_RELATION.test(ending)) kinds |= RELATION;
    return kinds;
  }

  function kindsOfStem(word: string, key: string): number {
    let kinds = listed.get(key) ?? 0;
    for (const parse of morphology.analyse(word)) kinds |= kindsOfParse(parse);
    if (titles.has(word)) kinds |= TITLE;
    if (relations.has(word)) kinds |= RELATION;
    if (heads.has(word) && /(?:evi|alanı|limanı|okulu?|kulübü)$/.test(word)) kinds |= HEAD;
    if (kinds & (FIRST_NAME | LISTED_PERSON)) return kinds & ~(HEAD | (kinds & COMMON ? 0 : INFLECTED));
    if (SURNAME.test(word)) kinds |= SURNAME_ENDING;
    else if (BODY.test(word)) kinds |= ORGANISATION;
    const origin = /^(.{3,}?)(?:l[ıiuü](?:l[ae]r.*)?|l[ae]r.*|[cç][ae])$/.exec(key);
    if (origin && (listed.get(origin[1]) ?? 0) & (PLACE | ORGANISATION | OTHER_PROPER)) kinds |= OTHER_PROPER;
    return kinds & (PROPER | COMMON | INFLECTED) ? kinds : kinds | UNKNOWN;
  }

  function classify({ surface, word }: Form): Word {
    const cut = word.includes("'") ? surface.search(APOSTROPHE) : -1;
    const stem = cut < 0 ? surface : surface.slice(0, cut);
    const parts = word.split("'");
    const inner = cut < 0 ? parts.length : cut > 1 && APOSTROPHE.test(`.${stem}`) ? 2 : 1;
    const bare = parts.slice(0, inner).join("'");
    const key = keyOf(bare);
    let kinds = bare.length === 1 ? INITIAL : kindsOfStem(bare, key);
    if (kinds & UNKNOWN && stem.includes('I')) kinds = kindsOfStem(bare.replaceAll('ı', 'i'), key);
    if (/\d/.test(bare)) kinds = NEVER;
    if (bare.length > 1 && !/\p{Ll}/u.test(stem)) kinds |= ALL_CAPITALS;
    if (cut >= 0) kinds |= PLACE_ENDING.test(parts[inner]) ? SUFFIXED | PLACE_SUFFIX : SUFFIXED;
    return { kinds, stem, key };
  }

  function wordOf(form: Form): Word {
    let word = words.get(form);
    if (word === undefined) {
      word = classify(form);
      words.set(form, word);
    }
    return word;
  }

  return {
    wordOf,
    kindsOfPhrase: (keys) => listed.get(keys) ?? 0,
    isRole: (form) =>
      (titles.has(form.root) || relations.has(form.root) || titles.has(form.word)) &&
      (wordOf(form).kinds & (TITLE | RELATION)) !== 0,
  };
}

function listedKinds(settings: NameSettings): Map<string, number> {
  const listed = new Map<string, number>();
  const add = (kinds: number, ...lists: (readonly string[] | undefined)[]): void => {
    for (const entry of lists.flatMap((list) => list ?? [])) {
      const keys = keyOf(entry).match(/[\p{L}\p{M}\d']+/gu) as string[];
      const key = keys.join(' ');
      listed.set(key, (listed.get(key) ?? 0) | kinds);
      if (keys.length > 1) listed.set(keys[0], (listed.get(keys[0]) ?? 0) | OPENS_PHRASE);
    }
  };
  add(FIRST_NAME, TURKISH_FIRST_NAMES, FOREIGN_FIRST_NAMES, settings.firstNames);
  add(PLACE, COUNTRIES, TURKISH_PLACES, WORLD_PLACES, CURRENCIES);
  add(ORGANISATION, ORGANISATIONS);
  add(OTHER_PROPER, CALENDAR_WORDS, PEOPLES_AND_FAITHS);
  add(NEVER, FOREIGN_FUNCTION_WORDS);
  add(HEAD, BARE_HEADS);
  add(HONORIFIC, HONORIFICS);
  add(
    TITLE | ABBREVIATION,
    ABBREVIATED_TITLES,
    settings.titles?.filter((title) => title.endsWith('.')),
  );
  add(LISTED_PERSON, settings.people);
  add(ORGANISATION | NEVER, settings.notPeople);
  return listed;
}
