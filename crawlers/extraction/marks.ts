import type { Element } from 'domhandler';
import * as vocabulary from './vocabulary.ts';

/** What an element's tag, class, id and role say of it, as bits. */
export const Mark = {
  foreign: 1,
  insert: 2,
  hidden: 4,
  body: 8,
  byline: 16,
  notName: 32,
  date: 64,
  update: 128,
  today: 256,
} as const;

const WORD_MARKS = new Map<string, number>();
for (const [words, mark] of [
  [vocabulary.FOREIGN_WORDS, Mark.foreign],
  [vocabulary.INSERT_WORDS, Mark.insert],
  [vocabulary.HOVER_WORDS, Mark.hidden],
  [vocabulary.BODY_WORDS, Mark.body],
  [vocabulary.BYLINE_WORDS, Mark.byline],
  [vocabulary.NOT_NAME_WORDS, Mark.notName],
  [vocabulary.DATE_WORDS, Mark.date],
  [vocabulary.UPDATE_WORDS, Mark.update],
  [vocabulary.TODAY_WORDS, Mark.today],
] as const) {
  for (const word of words) WORD_MARKS.set(word, (WORD_MARKS.get(word) ?? 0) | mark);
}

/** Classes that tell of a state, a topic or a style rule, such as has-sidebar, tag-social or md:hidden. */
const NOT_A_NAME = /^(?:has|no|not|non|with|without|is|tag|category|format|type)[-_]|[:[]/;
const HIDING_CLASS = /^(?:hidden|hide|d-none|sr-only|visually-?hidden|screen-reader-text|gizli)$/;
const SHOWN_WHEN_WIDE = /(?:^|\s)(?:(?:sm|md|lg|xl):(?:block|flex|inline|grid)|d-(?:sm|md|lg|xl)-(?!none))/;
const HIDING_STYLE = /display\s*:\s*none|visibility\s*:\s*hidden/i;

function marksOfName(name: string): number {
  if (NOT_A_NAME.test(name)) return 0;
  let marks = HIDING_CLASS.test(name) ? Mark.hidden : 0;
  let previous = '';
  for (const part of name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []) {
    const word = part.toLowerCase();
    marks |= (WORD_MARKS.get(word) ?? 0) | (previous ? (WORD_MARKS.get(previous + word) ?? 0) : 0);
    previous = word;
  }
  return marks;
}

/** Reads the marks of one page's elements. Pages repeat their classes, so each is judged once. */
export class MarkReader {
  readonly #known = new Map<string, number>();

  of({ name, attribs, children }: Element): number {
    const isEmpty = children.length === 0 && name !== 'meta' && name !== 'time';
    if (isEmpty || name === 'body' || name === 'html') return 0;
    let marks = this.#named(attribs.class) | this.#named(attribs.id) | this.#named(attribs.itemprop);
    marks |= this.#named(attribs['data-testid']) | this.#named(attribs.rel) | this.#named(attribs.property);
    // Rows and subheadings borrow the classes of other parts for their looks.
    if (marks & Mark.insert && /^(?:tr|h[2-4])$/.test(name)) marks &= ~Mark.insert;
    if (vocabulary.FOREIGN_TAGS.has(name) || vocabulary.FOREIGN_ROLES.has(attribs.role ?? '')) marks |= Mark.foreign;
    if (vocabulary.INSERT_TAGS.has(name)) marks |= Mark.insert;
    if (name === 'time') marks |= Mark.date;
    if (attribs.hidden !== undefined || (attribs.style && HIDING_STYLE.test(attribs.style))) marks |= Mark.hidden;
    return marks;
  }

  #named(names: string | undefined): number {
    if (names === undefined) return 0;
    let marks = this.#known.get(names);
    if (marks === undefined) {
      const list = names.split(/\s+/);
      marks = list.length === 1 ? marksOfName(names) : list.reduce((all, name) => all | this.#named(name), 0);
      if (marks & Mark.hidden && SHOWN_WHEN_WIDE.test(names)) marks &= ~Mark.hidden;
      this.#known.set(names, marks);
    }
    return marks;
  }
}
