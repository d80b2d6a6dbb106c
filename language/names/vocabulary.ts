import type { NameSettings } from '../../schemas/settings/names.ts';
import { lowerCase } from '../casing.ts';
import type { Morphology } from '../morphology.ts';
import type { Parse, WordClass } from '../parse.ts';
import type { Form } from '../tokens.ts';
import { COMMON_ROOTS } from '../turkish/common-roots.ts';
import { withoutCircumflex } from '../turkish/sounds.ts';
import { FormTable } from './form-table.ts';
import { FOREIGN_FIRST_NAMES, TURKISH_FIRST_NAMES } from './lists/first-names.ts';
import { CALENDAR_WORDS, FOREIGN_FUNCTION_WORDS, PEOPLES_AND_FAITHS } from './lists/non-names.ts';
import { BARE_HEADS, ORGANISATION_HEADS, ORGANISATIONS, THING_NOUNS } from './lists/organisations.ts';
import { COUNTRIES, CURRENCIES, TURKISH_PLACES, WORLD_PLACES } from './lists/places.ts';
import { ABBREVIATED_TITLES, HONORIFICS, PARTICLES, RELATIONS, TITLES } from './lists/titles.ts';
import { EVERYDAY, Kind, OTHER_NAME, type Word } from './word-kinds.ts';

const FUNCTION_CLASSES: WordClass[] = ['pronoun', 'determiner', 'postposition', 'conjunction', 'question'];
/** An apostrophe opens the suffix, except in O'Neill, D'Alema and their like. */
const STEM = /^(?:[ODL]['’‘`´ʼ](?=\p{Lu}\p{L}{2}))?[\p{Lu}\p{Ll}\p{Lt}\p{Lo}\p{M}\p{N}\p{Cf}]*/u;
const PLACE_SUFFIX = /'(?:n?[dt][ae](?:ki.*|y[dk].*)?|l[ıiuü](?:l[ae]r.*|n[ıiuü]n|y[aeıiuü])?|n?[cç][ae])$/;
const SURNAME =
  /..(?:oğlu|gil|soy|türk|zade|[oe]va?|vi[çc]h?|sk[iy]|yan|şvili|s[eo]n|mann?|stein|berg|escu|ulos|[ad]is)$/;
const BODY = /...(?:spor|bank|gücü|sport|net|tv|land|istan|köy|kent|şehir|burg|izm)$/;
const NATIVE = /^(.{3,}?)(?:l[iuü](?:l[ae]r.*|[kğ].*)?|l[ae]r.*|[cç][ae])$/;
const LONGEST_ACRONYM = 4;
const OF_THINGS = Kind.head | Kind.thingNoun;

/** Dotted and dotless i are one letter in a key, as capitals do not tell CLINTON's from IŞIK's. */
export function keyOf(lowerCased: string): string {
  return /[ıâîû]/.test(lowerCased) ? withoutCircumflex(lowerCased).replaceAll('ı', 'i') : lowerCased;
}

/** Classifies each spelling once, by the lists, the user's settings and the morphology. */
export class Vocabulary {
  readonly #morphology: Morphology;
  readonly #listed = new Map<string, number>();
  /** Titles, relations and the nouns of things, which are known by their root whatever suffixes they take. */
  readonly #roots = new Map<string, number>();

  readonly #words = new FormTable((form) => this.#classify(form));
  readonly #neighbours = new FormTable((form) =>
    this.#roots.has(form.root) || this.#roots.has(form.word) ? this.wordOf(form).kinds : 0,
  );

  constructor(morphology: Morphology, settings: NameSettings) {
    this.#morphology = morphology;
    const typed = (entries: string[] = []): string[] =>
      entries.map((entry) =>
        (lowerCase(entry.normalize('NFC'), 'tr').match(/[\p{L}\p{M}\d'’]+/gu) as string[])
          .join(' ')
          .replaceAll('’', "'"),
      );
    this.#list(Kind.firstName, TURKISH_FIRST_NAMES, FOREIGN_FIRST_NAMES, typed(settings.firstNames));
    this.#list(Kind.place, COUNTRIES, TURKISH_PLACES, WORLD_PLACES, CURRENCIES);
    this.#list(Kind.organisation, ORGANISATIONS);
    this.#list(Kind.otherProper, CALENDAR_WORDS, PEOPLES_AND_FAITHS);
    this.#list(Kind.never, FOREIGN_FUNCTION_WORDS);
    this.#list(Kind.head, BARE_HEADS);
    this.#list(Kind.honorific, HONORIFICS);
    this.#list(Kind.particle, PARTICLES);
    this.#list(
      Kind.title | Kind.abbreviation,
      ABBREVIATED_TITLES,
      typed(settings.titles?.filter((title) => title.endsWith('.'))),
    );
    this.#list(Kind.person, typed(settings.people));
    this.#list(Kind.notPerson, typed(settings.notPeople));
    const byRoot: [number, string[]][] = [
      [Kind.title, [...TITLES, ...typed(settings.titles)]],
      [Kind.relation, RELATIONS],
      [Kind.head, ORGANISATION_HEADS],
      [Kind.thingNoun, THING_NOUNS],
    ];
    for (const [kind, roots] of byRoot)
      for (const root of roots) this.#roots.set(root, (this.#roots.get(root) ?? 0) | kind);
  }

  wordOf(form: Form): Word {
    return this.#words.of(form);
  }

  /** The kinds that the lists give to words in a row. */
  listedAs(words: readonly Word[]): number {
    return this.#listed.get(words.map((word) => word.key).join(' ')) ?? 0;
  }

  /** The kinds of a word beside a name, or 0 if its root shows that it says nothing of the name. */
  kindsOfNeighbour(form: Form): number {
    return this.#neighbours.of(form);
  }

  #list(kinds: number, ...lists: (readonly string[])[]): void {
    const add = (key: string, added: number): unknown => this.#listed.set(key, (this.#listed.get(key) ?? 0) | added);
    for (const entry of lists.flat()) {
      const key = keyOf(entry);
      add(key, kinds);
      if (key.includes(' ')) add(key.slice(0, key.indexOf(' ')), Kind.opensPhrase);
    }
  }

  #classify({ surface, word, root }: Form): Word {
    const stem = word.includes("'") ? (STEM.exec(surface) as RegExpExecArray)[0] : surface;
    let bare = stem === surface ? word : word.slice(0, word.indexOf("'", /^.['’‘`´ʼ]/.test(stem) ? 2 : 0));
    const key = keyOf(bare);
    let kinds = this.#kindsOf(bare, key, stem === surface ? root : bare);
    if (kinds & Kind.unknown && stem.includes('I')) {
      const dotted = this.#kindsOf(key, key, key);
      if (!(dotted & Kind.unknown) || /[qwx]/.test(key)) [kinds, bare] = [dotted, key];
    }
    let spelling = stem.length === bare.length ? stem : stem.normalize('NFC').replace(/\p{Cf}/gu, '');
    if (bare.length > 1 && !/\p{Ll}/u.test(stem)) {
      kinds |= Kind.allCapitals;
      const readable = kinds & (Kind.firstName | Kind.frequent) || (kinds & Kind.common && kinds & Kind.proper);
      if (bare.length <= LONGEST_ACRONYM && !readable) kinds |= Kind.acronym;
      spelling = spelling[0] + bare.slice(1);
    }
    if (stem !== surface) kinds |= PLACE_SUFFIX.test(word) ? Kind.suffixed | Kind.placeSuffix : Kind.suffixed;
    return { kinds, key, length: stem.length, spelling };
  }

  #kindsOf(word: string, key: string, root: string): number {
    if (/\d/.test(word)) return Kind.never;
    if (word.length === 1) return Kind.initial;
    let kinds = this.#listed.get(key) ?? 0;
    // Most capitalised spellings only open a sentence, and their root says enough.
    if (
      kinds === 0 &&
      root !== word &&
      COMMON_ROOTS.has(root) &&
      !this.#roots.has(root) &&
      !this.#roots.has(word) &&
      word.length > 7
    )
      return Kind.inflected | Kind.frequent | (/(?:l[ae]r|s|[^aeıioöuüdtln])[ıiuü]$/.test(word) ? Kind.possessed : 0);

    const parses = this.#morphology.analyse(word);
    for (const parse of parses) kinds |= this.#kindsOfParse(parse);
    const [best] = parses;
    if (best && best.rootClass !== 'name' && COMMON_ROOTS.get(best.root)?.[best.rootClass] !== undefined)
      kinds |= Kind.frequent;
    if (best?.wordClass === 'adverb') kinds |= Kind.adverb;
    const asRoot = this.#roots.get(word) ?? 0;
    // A compound such as cezaevi holds its possessive already; any other bare head may be a surname.
    kinds |= /(?:evi|alanı|limanı)$/.test(word) ? asRoot : asRoot & ~OF_THINGS;
    if (kinds & (Kind.firstName | Kind.person)) return kinds & ~(Kind.head | Kind.possessed);

    if (!/[aeiouöüyÀ-ÿĀ-ɏ]/.test(key.replace(/[çğş]/g, ''))) kinds |= Kind.never;
    else if (SURNAME.test(word)) kinds |= Kind.surnameEnding;
    else if (BODY.test(word)) kinds |= Kind.organisation;
    if ((this.#listed.get(NATIVE.exec(key)?.[1] ?? '') ?? 0) & OTHER_NAME) kinds |= Kind.otherProper;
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
