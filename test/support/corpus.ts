import { afterAll } from 'vitest';
import { Context } from '../../app/context.ts';
import { createLog } from '../../infra/log.ts';
import type { Article } from '../../schemas/article.ts';
import { settingsSchema } from '../../schemas/settings/settings.ts';
import { scratchFolder } from './derlem.ts';

export type TestArticle = Partial<Article> & { id: string; text: string; author?: string };

export const silentLog = createLog({ level: 'silent', format: 'text' });

export function articleOf({ author, publishedAt = null, ...fields }: TestArticle): Article {
  return {
    authors: author ? [author] : [],
    title: '',
    publishedAt: publishedAt?.length === 10 ? `${publishedAt}T00:00:00+03:00` : publishedAt,
    updatedAt: null,
    url: '',
    source: '',
    category: '',
    ...fields,
  };
}

let folder: string | undefined;
const contexts: Context[] = [];

afterAll(async () => {
  for (const context of contexts.reverse()) {
    const store = await context.store();
    await store.command(`DROP DATABASE ${store.database} SYNC`);
    await context.close();
  }
});

/**
 * A new store in this process, behind the real pipeline. It is embedded, or a new database on the server that
 * DERLEM_CLICKHOUSE_URL names. The threads run dist/, so build first.
 */
export async function openCorpus(articles: TestArticle[] = [], overrides: object = {}) {
  folder ??= scratchFolder();
  const clickhouse = { url: process.env.DERLEM_CLICKHOUSE_URL, database: `test_${process.pid}_${contexts.length}` };
  const context = new Context(settingsSchema.parse({ data: folder, clickhouse, ...overrides }), silentLog);
  contexts.push(context);
  const store = await context.store();
  const intake = await context.intake();
  const ingest = (list: TestArticle[], via: 'ingest' | 'crawl' = 'ingest') =>
    intake.submit(
      list.map((article) => ({ kind: 'article', article: articleOf(article), origin: article.id })),
      via,
    );
  await ingest(articles);
  return { context, store, intake, ingest, remove: intake.remove };
}
