import { type AnyNode, type Document, type Element, isTag, isText } from 'domhandler';
import { Mark, MarkReader } from './marks.ts';
import { INLINE_TAGS, UNREAD_TAGS } from './vocabulary.ts';

/** An element, with the lines it reaches over: `first` to `last`, none if `last` is the smaller. */
export interface Box {
  /** Null for the document itself. */
  element: Element | null;
  tag: string;
  parent: Box | null;
  /** Its place in `Outline.boxes`, and that of the last box inside it. */
  index: number;
  end: number;
  marks: number;
  first: number;
  last: number;
}

/** Text that a browser would show between two line breaks. */
export interface Line {
  text: string;
  /** How many of its characters are inside links. */
  linked: number;
  /** The innermost box around all of it. */
  box: Box;
}

/** A page as lines of text in a tree of boxes, made in one walk so that no later rule has to walk the document. */
export interface Outline {
  lines: Line[];
  /** In document order, so a box comes before those inside it. */
  boxes: Box[];
  /** Elements that speak of the page: meta, link, base, title and JSON-LD scripts. */
  declarations: Element[];
}

const DECLARING_TAGS = new Set(['meta', 'link', 'base', 'title']);
/** Preformatted text that could pass this many lines stays one, which bounds the memory of a page of line breaks. */
const MAX_PRE_LINES = 500_000;
const SENTENCE_EDGE = /^[\p{Ll}.!?:…]\p{Lu}|^[:!?]\p{L}/u;

export function contains(outer: Box, inner: Box): boolean {
  return outer.index <= inner.index && inner.index <= outer.end;
}

export function collapse(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
}

class OutlineBuilder {
  readonly outline: Outline = { lines: [], boxes: [], declarations: [] };
  readonly #marks = new MarkReader();
  readonly #removed: ReadonlySet<AnyNode>;
  #text = '';
  #lastCharacter = '';
  #linked = 0;
  /** The box around the open line's text so far, or null before it has any. */
  #around: Box | null = null;
  #openLinks = 0;
  #openPres = 0;

  constructor(removed: ReadonlySet<AnyNode>) {
    this.#removed = removed;
  }

  build(nodes: AnyNode[]): Outline {
    const root = this.#open(null, null);
    this.#visit(nodes, root);
    this.#endLine();
    this.#close(root);
    return this.outline;
  }

  #open(element: Element | null, parent: Box | null): Box {
    const { boxes, lines } = this.outline;
    const marks = element ? this.#marks.of(element) : 0;
    // A box ends nowhere while it is open, so that it contains whatever comes next.
    const end = Number.MAX_SAFE_INTEGER;
    const box = {
      element,
      tag: element?.name ?? '',
      parent,
      index: boxes.length,
      end,
      marks,
      first: lines.length,
      last: 0,
    };
    boxes.push(box);
    return box;
  }

  #close(box: Box): void {
    box.end = this.outline.boxes.length - 1;
    box.last = this.outline.lines.length - (this.#around ? 0 : 1);
  }

  #visit(nodes: AnyNode[], parent: Box): void {
    for (const node of nodes) {
      if (isText(node)) this.#addText(node.data, parent);
      else if (isTag(node) && !this.#removed.has(node)) this.#addElement(node, parent);
    }
  }

  #addElement(element: Element, parent: Box): void {
    const { name, attribs } = element;
    if (DECLARING_TAGS.has(name) || (name === 'script' && attribs.type?.includes('ld+json'))) {
      this.outline.declarations.push(element);
    }
    if (UNREAD_TAGS.has(name)) return;
    // Word leaves tags such as st1:place inside sentences.
    const isInline = INLINE_TAGS.has(name) || name.includes(':') || (this.#around !== null && name.includes('-'));
    if (!isInline) this.#endLine();
    if (name === 'td' || name === 'th') this.#addText(' ', parent);
    const box = this.#open(element, parent);
    const isLink = name === 'a' && attribs.href !== undefined ? 1 : 0;
    const isPre = name === 'pre' ? 1 : 0;
    this.#openLinks += isLink;
    this.#openPres += isPre;
    // Tooltips and labels for screen readers would land in the middle of a sentence.
    if (!(isInline && this.#around && box.marks & Mark.hidden)) this.#visit(element.children, box);
    this.#openLinks -= isLink;
    this.#openPres -= isPre;
    // A cell that lays out a page holds lines of its own; a cell of data shares its row's.
    if (!isInline || (name === 'td' && (this.outline.lines.length > box.first || this.#text.length > 200)))
      this.#endLine();
    this.#close(box);
  }

  #addText(text: string, box: Box): void {
    if (this.#openPres > 0 && text.includes('\n') && this.outline.lines.length + text.length < MAX_PRE_LINES) {
      for (const [index, part] of text.split('\n').entries()) {
        if (index > 0) this.#endLine();
        this.#addText(part, box);
      }
      return;
    }
    if (/\S/.test(text)) {
      // Style sheets often set spans apart that the markup leaves touching: "...bitti.</span><span>Sonra".
      if (this.#around && SENTENCE_EDGE.test(this.#lastCharacter + text[0])) this.#text += ' ';
      this.#around ??= box;
      while (this.#around.parent && !contains(this.#around, box)) this.#around = this.#around.parent;
      if (this.#openLinks > 0) this.#linked += collapse(text).length;
    }
    if (!this.#around) return;
    this.#text += text;
    this.#lastCharacter = text.at(-1) ?? '';
  }

  #endLine(): void {
    if (!this.#around) return;
    this.outline.lines.push({ text: collapse(this.#text), linked: this.#linked, box: this.#around });
    this.#text = '';
    this.#linked = 0;
    this.#around = null;
  }
}

export function outlineOf(root: Document, removed: ReadonlySet<AnyNode> = new Set()): Outline {
  return new OutlineBuilder(removed).build(root.children);
}

/** The lines of one element by themselves, less any parts of it that are `removed`. */
export function linesOf(element: Element, removed: ReadonlySet<AnyNode> = new Set()): string[] {
  return new OutlineBuilder(removed).build(element.children).lines.map((line) => line.text);
}

/** The nearest box, from `box` outwards, that passes a test. */
export function closest(box: Box, test: (box: Box) => boolean): Box | null {
  let at: Box | null = box;
  while (at && !test(at)) at = at.parent;
  return at;
}

/** A copy of a text that does not keep the page alive: V8 holds the whole of a string for any slice of it. */
export function detached(text: string): string {
  return Buffer.from(text, 'utf16le').toString('utf16le');
}
