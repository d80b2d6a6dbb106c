import { type AnyNode, type Element, isTag } from 'domhandler';
import { collapse, linesOf } from './outline.ts';
import type { Page } from './page.ts';
import { dateAttribute } from './published.ts';

/** A site definition's CSS selectors. Each overrides the generic rule, which stands in when it finds nothing. */
export interface ExtractionRules {
  title?: string;
  author?: string;
  date?: string;
  body?: string;
  remove?: string;
}

/** What an element stands for: a meta tag's content, an image's alt, a time's datetime, or else its text. */
export function valuesOf(element: Element): string[] {
  const stated = element.name === 'img' ? element.attribs.alt : dateAttribute(element);
  return [collapse(stated ?? ''), linesOf(element).join(' ')].filter((value) => value !== '');
}

/** Applies a site's rules to one page, and remembers those that found nothing. */
export class SiteRules {
  readonly missed: (keyof ExtractionRules)[] = [];
  readonly #page: Page;
  readonly #rules: ExtractionRules;

  constructor(page: Page, rules: ExtractionRules = {}) {
    this.#page = page;
    this.#rules = rules;
  }

  /** A page with nothing to remove is no sign of a changed site, so this rule never counts as missed. */
  removed(): Set<AnyNode> {
    return new Set(this.#select('remove'));
  }

  /** What `read` makes of the elements that a rule selects. Undefined if there is no such rule, or it misses. */
  apply<T>(name: keyof ExtractionRules, read: (elements: Element[]) => T | null | undefined): T | undefined {
    if (this.#rules[name] === undefined) return undefined;
    const result = read(this.#select(name)) ?? undefined;
    if (result === undefined) this.missed.push(name);
    return result;
  }

  #select(name: keyof ExtractionRules): Element[] {
    const selector = this.#rules[name];
    return selector === undefined ? [] : this.#page.$.root().find(selector).toArray().filter(isTag);
  }
}
