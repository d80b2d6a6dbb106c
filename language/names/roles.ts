import { FORMS_OF_ADDRESS, ROLE_MODIFIERS } from './lists/titles.ts';
import {
  CLOSE_BRACKET,
  FULL_STOP,
  HYPHEN,
  type MarkedText,
  OPEN_BRACKET,
  opensClause,
  SENTENCE_END,
} from './punctuation.ts';
import type { Vocabulary } from './vocabulary.ts';
import { EVERYDAY, Kind, NAME_LIKE, OTHER_NAME } from './word-kinds.ts';

const LONGEST_ROLE = 16;
const LONGEST_COMPOUND = 2;
const modifiers = new Set(ROLE_MODIFIERS);
const formsOfAddress = new Set(FORMS_OF_ADDRESS);

/** A name's role as written. Being someone's relative, or being addressed politely, is no role. */
export function roleOf(
  { text, forms, starts }: MarkedText,
  { roleFirst, first, title }: { roleFirst: number; first: number; title: number },
): string {
  if (roleFirst === first || (title & (Kind.title | Kind.relation)) === Kind.relation) return '';
  const end = formsOfAddress.has(forms[first - 1].word) ? first - 1 : first;
  return text.slice(starts[roleFirst], starts[end]).trim();
}

/**
 * The first word of the role that ends in the title before word `name`, no earlier than `floor`:
 * `Enerji ve Tabii Kaynaklar Bakanı`, `Ticaret Odası (TO) Başkanı Prof. Dr.`, `eski teknik direktör`.
 */
export function roleStart(text: MarkedText, vocabulary: Vocabulary, name: number, floor: number): number {
  const { forms, marks } = text;
  const kindsAt = (at: number): number => (forms[at]?.capitalised ? vocabulary.wordOf(text, at).kinds : 0);
  // In lower case only the possessive shows how far a role reaches: örgüt lideri, Kuzeyspor'un kaptanı.
  const followsPossessor = (at: number): boolean => {
    if (forms[at].capitalised || name - at > LONGEST_COMPOUND) return false;
    const possessed = (vocabulary.wordOf(text, at).kinds & (Kind.possessed | Kind.common)) === Kind.possessed;
    return possessed && (vocabulary.wordOf(text, at - 1).kinds & (NAME_LIKE | Kind.common | Kind.possessed)) !== 0;
  };
  let first = name - 1;
  while (first > floor && name - first < LONGEST_ROLE) {
    const kinds = kindsAt(first - 1);
    const { word } = forms[first - 1];
    const mark = marks[first] & ~(kinds & (Kind.abbreviation | Kind.initial) ? FULL_STOP | SENTENCE_END : 0);
    if (mark === CLOSE_BRACKET && marks[first - 1] === OPEN_BRACKET && kindsAt(first - 2)) first -= 2;
    else if (mark !== 0 && !(mark & HYPHEN)) break;
    else if (followsPossessor(first)) first--;
    else if (kinds !== 0) {
      if (kinds & Kind.suffixed || (opensClause(marks, first - 1) && onlyOpensSentence(kinds, kindsAt(first)))) break;
      first--;
    } else if (modifiers.has(word)) first--;
    else if (word === 've' && marks[first - 1] === 0 && first - 2 >= floor && kindsAt(first)) {
      const before = kindsAt(first - 2);
      if (!(before & (EVERYDAY | Kind.title)) || before & (Kind.suffixed | Kind.firstName | OTHER_NAME)) break;
      first -= 2;
    } else break;
  }
  return first;
}

/** Ancak, Toplantıda and Dün have their capital from their place; Sağlık, in Sağlık Bakanı, belongs to the role. */
function onlyOpensSentence(kinds: number, next: number): boolean {
  if (kinds & (Kind.title | Kind.head | Kind.acronym | OTHER_NAME) || next & Kind.possessed) return false;
  return (kinds & (Kind.adverb | Kind.never)) !== 0 || (kinds & (EVERYDAY | Kind.proper)) === Kind.inflected;
}
