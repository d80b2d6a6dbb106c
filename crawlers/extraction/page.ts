import { type CheerioAPI, load } from 'cheerio/slim';
import { type Document, DomHandler } from 'domhandler';
import { decodeBuffer } from 'encoding-sniffer';
import { decodeHTML, decodeHTMLAttribute } from 'entities';
import { Parser } from 'htmlparser2';
import { GiveUpError } from '../../schemas/errors.ts';
import { isMostlyUtf8 } from '../files/encoding.ts';

/** The heaviest news pages, with their scripts and styles inline, are about 3 MB. */
export const MAX_PAGE_BYTES = 10_000_000;
/** Browsers stop nesting at 512. Old pages that never close their font tags go past that. */
const MAX_PAGE_DEPTH = 1000;
/** Bounds the memory of a page made of nothing but tags. Long real pages have some 10,000. */
const MAX_PAGE_ELEMENTS = 250_000;

export interface Page {
  $: CheerioAPI;
  root: Document;
}

/**
 * Stops the parse at a limit, since the parser's time for a tag grows with its depth. It also decodes the entities:
 * left to the tokeniser, they make it step through every character of every text and attribute.
 */
class BoundedHandler extends DomHandler {
  #elements = 0;

  override onopentag(name: string, attributes: Record<string, string>): void {
    if (this.tagStack.length > MAX_PAGE_DEPTH) {
      throw new GiveUpError(`the page is nested more than ${MAX_PAGE_DEPTH} elements deep`);
    }
    if (++this.#elements > MAX_PAGE_ELEMENTS) {
      throw new GiveUpError(`the page has more than ${MAX_PAGE_ELEMENTS} elements`);
    }
    for (const key in attributes) {
      if (attributes[key].includes('&')) attributes[key] = decodeHTMLAttribute(attributes[key]);
    }
    super.onopentag(name, attributes);
  }

  override ontext(text: string): void {
    const parent = this.tagStack.at(-1)?.type;
    super.ontext(parent === 'script' || parent === 'style' ? text : decodeHTML(text));
  }
}

/** The text of a page, a feed or a sitemap, by its bytes, then its Content-Type, then what it declares. */
export function decodePage(bytes: Uint8Array, contentType?: string): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const isUtf8 = isMostlyUtf8(buffer);
  return decodeBuffer(buffer, {
    // Sites that moved to UTF-8, and scrapers that save in it, often keep the old declaration.
    userEncoding: isUtf8 ? 'utf-8' : undefined,
    transportLayerEncodingLabel: /charset\s*=\s*["']?([\w:.-]+)/i.exec(contentType ?? '')?.[1],
    // Old Turkish pages declare their charset late, or not at all. The search goes on even when the answer is given.
    maxBytes: isUtf8 ? 0 : 1 << 17,
    defaultEncoding: 'windows-1254',
  });
}

/** Decodes and parses a page. Throws GiveUpError for one past a limit. */
export function parsePage(bytes: Uint8Array, { contentType }: { contentType?: string } = {}): Page {
  if (bytes.length > MAX_PAGE_BYTES) throw new GiveUpError(`the page is larger than ${MAX_PAGE_BYTES / 1e6} MB`);
  const handler = new BoundedHandler();
  new Parser(handler, { decodeEntities: false, detachStrings: false }).end(decodePage(bytes, contentType));
  return { $: load(handler.root), root: handler.root };
}
