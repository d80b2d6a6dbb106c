import { hash } from 'node:crypto';
import { inParts } from '../../infra/clickhouse/list-parts.ts';
import type { Store } from '../../infra/clickhouse/store.ts';
import type { Article } from '../../schemas/article.ts';
import { siteOf } from '../address.ts';
import { type PageRecord, recordsWith } from '../state/pages.ts';

/** An article just read, with the record of the link that led to it. */
export interface Arrival {
  record: PageRecord;
  article: Article;
}

type Holder = Pick<PageRecord, 'title' | 'publishedAt'>;

/** The first 128 bits of SHA-256, as `storedTwins` computes them in SQL. */
function hashOf(text: string): string {
  return hash('sha256', text).slice(0, 32);
}

/** A mobile or renamed copy may differ a little in its text. */
function isSameArticle(holder: Holder | undefined, { title, publishedAt }: PageRecord): boolean {
  return holder?.title === title && holder.publishedAt === publishedAt && publishedAt !== '';
}

/** Imported articles have no crawl record. Their titles narrow the search, so that few stored texts are read. */
function storedTwins(store: Store, arrivals: Arrival[]): Promise<{ id: string; source: string; hash: string }[]> {
  const sites = [...new Set(arrivals.map(({ article }) => article.source))];
  const hashes = arrivals.map(({ record }) => record.textHash);
  return inParts(new Set(arrivals.map(({ record }) => record.title)), (titles) =>
    store.rows(
      `SELECT id, source, lower(left(hex(SHA256(if(received_text = '', arrayStringConcat(pieces), received_text))), 32)) AS hash
       FROM current_revisions
       WHERE revision IN (SELECT revision FROM revisions WHERE source IN {sites:Array(String)} AND title IN {titles:Array(String)})
         AND hash IN {hashes:Array(String)}`,
      { sites, titles, hashes },
    ),
  );
}

/**
 * Decides for each arrival whether it is a new article, an edit, or another address of a stored one. It completes the
 * records, and returns the arrivals that have something to store.
 */
export async function settleIdentities(store: Store, arrivals: Arrival[]): Promise<Arrival[]> {
  for (const { record, article } of arrivals) record.textHash = hashOf(article.text);
  const fresh = arrivals.filter(({ record }) => record.articleId === '');
  const crawled = [
    ...(await recordsWith(
      store,
      'article_id',
      fresh.map(({ article }) => article.id),
    )),
    ...(await recordsWith(
      store,
      'text_hash',
      fresh.map(({ record }) => record.textHash),
    )),
  ].filter(({ state }) => state === 'done');
  const holders = new Map<string, Holder>(crawled.map((record) => [record.articleId, record]));
  const idsByText = new Map(crawled.map(({ articleId, textHash }) => [siteOf(articleId) + textHash, articleId]));
  for (const twin of await storedTwins(store, fresh)) idsByText.set(twin.source + twin.hash, twin.id);

  return arrivals.filter(({ record, article }) => {
    if (record.articleId === '') {
      const holder = holders.get(article.id);
      const twin =
        idsByText.get(article.source + record.textHash) ?? (isSameArticle(holder, record) ? article.id : undefined);
      // A stored text under this very id, with no record, was imported or was being written when a crawl was killed.
      if (twin !== undefined && (twin !== article.id || holder)) {
        Object.assign(record, { state: twin === record.address ? 'known' : 'alias', articleId: twin, dueAt: 0 });
        return false;
      }
      // Some sites give many articles one canonical link. Taking it at its word would store only the last of them.
      const ownId = record.address === article.id ? `${record.address}#${record.textHash}` : record.address;
      record.articleId = holder ? ownId : article.id;
      holders.set(record.articleId, record);
      idsByText.set(article.source + record.textHash, record.articleId);
    }
    article.id = record.articleId;
    const before = record.contentHash;
    record.contentHash = hashOf(JSON.stringify([article.text, article.title, article.authors, article.publishedAt]));
    return record.contentHash !== before;
  });
}
