import type { Reading } from '../../schemas/article.ts';
import { GiveUpError } from '../../schemas/errors.ts';
import { extractArticle, NOT_AN_ARTICLE, toArticle } from '../extraction/article.ts';
import { parsePage } from '../extraction/page.ts';
import type { ArticleFile } from './options.ts';
import { checkText, hashOf } from './records.ts';
import { type Bytes, collect } from './stream.ts';

/** The article on a page. Throws GiveUpError if the page is past a limit, and gives the reason if it holds none. */
export function readPage(bytes: Uint8Array, file: ArticleFile, url = '', contentType?: string): Reading | string {
  const { encoding, timeZone, defaults } = file.options;
  const page = parsePage(bytes, { contentType: encoding ? `text/html; charset=${encoding}` : contentType });
  const extraction = extractArticle(page, { url, zone: timeZone });
  if (extraction.kind === 'not-an-article') return NOT_AN_ARTICLE[extraction.reason];
  const article = toArticle(extraction);
  checkText(article.text);
  article.id ||= file.path ?? hashOf(article.authors, article.text);
  if (article.authors.length === 0 && defaults?.author) article.authors = [defaults.author];
  article.source = defaults?.source ?? article.source;
  article.category ||= defaults?.category ?? '';
  return { kind: 'article', article, origin: file.name };
}

/** A saved page. */
export async function* readHtml(source: Bytes, file: ArticleFile): AsyncIterable<Reading[]> {
  const bytes = await collect(source);
  let outcome: Reading | string;
  try {
    outcome = readPage(bytes, file);
  } catch (error) {
    if (!(error instanceof GiveUpError)) throw error;
    outcome = error.message;
  }
  const fileName = file.path ?? 'page.html';
  yield [
    typeof outcome === 'string' ? { kind: 'rejected', origin: file.name, reason: outcome, bytes, fileName } : outcome,
  ];
}
