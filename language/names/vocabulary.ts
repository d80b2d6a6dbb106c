import type { NameSettings } from '../../schemas/settings/names.ts';
import { APOSTROPHE, kindOf } from '../characters.ts';
import type { Form, TokenisedText } from '../tokens.ts';
import { FormSet } from './form-set.ts';
import { FormTable } from './form-table.ts';
import { StemKnowledge } from './stems.ts';
import { Kind, type Word } from './word-kinds.ts';

const PLACE_SUFFIX = /'(?:n?[dt][ae](?:ki.*|y[dk].*)?|l[ıiuü](?:l[ae]r.*|n[ıiuü]n|y[aeıiuü])?|n?[cç][ae])$/;
const LONGEST_ACRONYM = 4;

/** Classifies each spelling once. */
export class Vocabulary {
  readonly #stems: StemKnowledge;
  readonly #words = new FormTable((form) => this.#classify(form));
  readonly #telling = new FormSet(({ root, word }) => this.#stems.knowsRoot(root) || this.#stems.knowsRoot(word));
  readonly #inflected = new FormSet(
    ({ capitalised, root, word }) => capitalised && word.length > root.length && word[root.length] !== "'",
  );

  constructor(settings: NameSettings) {
    this.#stems = new StemKnowledge(settings);
  }

  wordOf(text: TokenisedText, at: number): Word {
    return this.#words.of(text, at);
  }

  /** The kinds of a word beside a name, or 0 if its root shows that it says nothing of the name. */
  kindsOfNeighbour(text: TokenisedText, at: number): number {
    return this.#telling.has(text, at) ? this.wordOf(text, at).kinds : 0;
  }

  /** Whether a capitalised word has suffixes that no apostrophe sets apart. */
  isInflected(text: TokenisedText, at: number): boolean {
    return this.#inflected.has(text, at);
  }

  /** The kinds that the lists give to words in a row. */
  listedAs(words: readonly Word[]): number {
    return this.#stems.listedAs(words.map((word) => word.key).join(' '));
  }

  #classify({ surface, word, root }: Form): Word {
    // An apostrophe opens the suffix, except in O'Neill, D'Alema and their like.
    const prefix = word[1] === "'" && /^[ODL].\p{Lu}\p{L}{2}/u.test(surface) ? 2 : 0;
    const apostrophe = word.indexOf("'", prefix);
    const suffixed = apostrophe >= 0;
    const stem = suffixed ? surface.slice(0, apostropheIn(surface, prefix)) : surface;
    let bare = suffixed ? word.slice(0, apostrophe) : word;
    let { kinds, key } = this.#stems.of(bare, suffixed ? bare : root);
    if (kinds & Kind.unknown && stem.includes('I')) {
      const dotted = this.#stems.of(key).kinds;
      if (!(dotted & Kind.unknown) || /[qwx]/.test(key)) [kinds, bare] = [dotted, key];
    }
    let spelling = stem.length === bare.length ? stem : stem.normalize('NFC').replace(/\p{Cf}/gu, '');
    if (prefix) spelling = `${spelling[0]}'${spelling.slice(2)}`;
    if (bare.length > 1 && stem.at(-1) !== bare.at(-1) && stem === stem.toUpperCase()) {
      kinds |= Kind.allCapitals;
      const readable = kinds & (Kind.firstName | Kind.frequent) || (kinds & Kind.common && kinds & Kind.proper);
      if (bare.length <= LONGEST_ACRONYM && !readable) kinds |= Kind.acronym;
      const capitals = prefix + 1;
      spelling = spelling.slice(0, capitals) + bare.slice(capitals);
    }
    if (suffixed) kinds |= PLACE_SUFFIX.test(word) ? Kind.suffixed | Kind.placeSuffix : Kind.suffixed;
    return { kinds, key, length: stem.length, spelling };
  }
}

function apostropheIn(surface: string, from: number): number {
  let at = from;
  while (at < surface.length && kindOf(surface.charCodeAt(at)) !== APOSTROPHE) at++;
  return at;
}
