import type { Article } from '../../schemas/article.ts';
import { messageOf } from '../../schemas/errors.ts';
import { cleanUrl, siteOf } from '../address.ts';
import { type Extraction, extractArticle, NOT_AN_ARTICLE, toArticle } from '../extraction/article.ts';
import { parsePage } from '../extraction/page.ts';
import { asFailure, FetchFailure } from '../fetching/failure.ts';
import type { FetchedPage } from '../fetching/fetcher.ts';
import { isSameName } from '../names.ts';
import type { PageRecord } from '../state/pages.ts';
import { passes } from './filter.ts';
import type { Pass } from './pass.ts';

/** Only articles this young when first read are looked at again for edits. */
const RECENT = 7 * 24 * 3_600_000;
const HTML = /^$|html|^text\/plain/i;

function download({ around, source }: Pass, record: PageRecord): Promise<FetchedPage> {
  return around.fetcher.get(record.url, { source: source.url, validators: record });
}

/** Throws for a page past a limit. */
function extract(pass: Pass, { url, body, contentType }: FetchedPage): Extraction {
  const extraction = extractArticle(parsePage(body, { contentType }), { url, rules: pass.around.findSite(url) });
  if (extraction.kind !== 'article') return extraction;
  pass.countMisses(url, extraction.missedRules);
  // A page cannot claim the identity of another site's article.
  return siteOf(extraction.url) === siteOf(url) ? extraction : { ...extraction, url };
}

/** The page's article, at the address that is known to work, with its gaps filled from what the listing said. */
function completed(article: Article, record: PageRecord, page: FetchedPage): Article {
  return {
    ...article,
    url: cleanUrl(page.url),
    title: article.title || record.title,
    authors: article.authors.length > 0 ? article.authors : record.authors,
    publishedAt: article.publishedAt ?? (record.publishedAt || null),
  };
}

function factsOf({ title, authors, publishedAt }: Article): Partial<PageRecord> {
  return { title, authors, publishedAt: publishedAt ?? '' };
}

function nextLook({ around }: Pass, looks: number): number {
  const wait = around.settings.recheckAfter.at(looks);
  return wait === undefined ? 0 : Date.now() + wait;
}

/** Keeps a page that should have held an article as a dead letter. */
function reject(pass: Pass, record: PageRecord, reason: string, bytes: Uint8Array): void {
  pass.ledger.note(record, { state: 'skipped', reason, dueAt: 0 });
  pass.ledger.reject({ kind: 'rejected', origin: record.url, reason, bytes, fileName: 'page.html' });
}

function read(pass: Pass, record: PageRecord, page: FetchedPage): Article | undefined {
  let extraction: Extraction;
  try {
    extraction = extract(pass, page);
  } catch (error) {
    reject(pass, record, messageOf(error), page.body);
    return undefined;
  }
  if (extraction.kind === 'article') return toArticle(extraction);
  const reason = NOT_AN_ARTICLE[extraction.reason];
  const isWall = extraction.reason === 'consent' || extraction.reason === 'paywall';
  if (isWall && !record.doubtful) reject(pass, record, reason, page.body);
  else pass.skip(record, reason);
  return undefined;
}

function keep(pass: Pass, record: PageRecord, page: FetchedPage): void {
  const found = read(pass, record, page);
  if (!found) return;
  const isOwners = found.authors.some((name) => record.authors.some((owner) => isSameName(name, owner)));
  if (record.doubtful && !isOwners) {
    pass.skip(record, "it is not signed by the archive's author");
    return;
  }
  const article = completed(found, record, page);
  Object.assign(record, factsOf(article), { doubtful: false });
  if (!passes(pass.source, record)) {
    pass.hold(record);
    return;
  }
  const dueAt = Date.now() - Date.parse(record.publishedAt) < RECENT ? nextLook(pass, 0) : 0;
  const { etag, lastModified } = page;
  pass.ledger.deliver(
    Object.assign(record, { state: 'done', reason: '', attempts: 0, dueAt, etag, lastModified }),
    article,
  );
}

/** Fetches a waiting article, unless its page is already in hand, and notes what came of it. */
export async function harvest(pass: Pass, record: PageRecord, inHand?: FetchedPage): Promise<void> {
  const { ledger, options } = pass;
  if (!pass.admits(record) || !ledger.claim(record.address)) return;
  pass.touch(record);
  if (options.onLink) {
    ledger.totals.articles++;
    await options.onLink(record);
    return;
  }
  const page = inHand ?? (await ledger.fetchOnce(record.address, () => download(pass, record)).catch(asFailure));
  if (page instanceof FetchFailure) {
    if (page.result === 'too_large') reject(pass, record, page.message, new Uint8Array());
    else pass.fail(record, page);
  } else {
    pass.succeed();
    if (HTML.test(page.contentType)) keep(pass, record, page);
    else pass.skip(record, `it is not a web page but ${page.contentType}`);
  }
  // Only a written batch tells aliases from new articles, and the limit counts new ones.
  await (pass.isAtLimit ? ledger.write() : ledger.writeIfDue());
}

/** Looks at a stored article again. Whatever is no longer an article there leaves the stored one as it is. */
export async function recheck(pass: Pass, record: PageRecord): Promise<void> {
  const page = await download(pass, record).catch(asFailure);
  pass.touch(record);
  pass.ledger.note(record, { attempts: record.attempts + 1, dueAt: nextLook(pass, record.attempts + 1) });
  if (page instanceof FetchFailure || !page.changed) return;
  let extraction: Extraction;
  try {
    extraction = extract(pass, page);
  } catch (error) {
    pass.around.log.warn(`${record.url}: ${messageOf(error)}`);
    return;
  }
  if (extraction.kind !== 'article') return;
  const article = completed(toArticle(extraction), record, page);
  // A withdrawn article often redirects to another one.
  if (article.id !== record.articleId && page.url !== record.url && article.title !== record.title) return;
  pass.ledger.deliver(
    Object.assign(record, factsOf(article), { etag: page.etag, lastModified: page.lastModified }),
    article,
  );
}
