/**
 * Crawls a generated archive on loopback into a new embedded store, and shows memory as the pages go by.
 *
 *   node --expose-gc dist/bench/crawl.js [ARTICLES]
 */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Context } from '../app/context.ts';
import { readColumns } from '../app/demo/columns.ts';
import { columnPage } from '../app/demo/pages.ts';
import { Crawler } from '../crawlers/crawl/crawler.ts';
import { createLog } from '../infra/log.ts';
import { settingsSchema } from '../schemas/settings/settings.ts';
import { scratchFolder } from './measure.ts';

const ARCHIVE = '/yazarlar/ay-dede/';
const LINKS_A_PAGE = 25;
const SAMPLES = 10;
const total = Number(process.argv[2] ?? 20_000);
const columns = readColumns();
const samples: object[] = [];
const megabytes = (bytes: number): number => Math.round(bytes / 1e5) / 10;

function archivePage(page: number): string {
  const numbers = Array.from({ length: LINKS_A_PAGE }, (_, index) => (page - 1) * LINKS_A_PAGE + index + 1);
  const links = numbers.filter((number) => number <= total).map((number) => `<li><a href="yazi-${number}">Yazı</a>`);
  return `<h1>Ay Dede</h1><ul>${links.join('')}</ul><a href="?p=${page + 1}">Sonraki</a>`;
}

function articlePage(number: number): string {
  if (number % Math.ceil(total / SAMPLES) === 0) {
    globalThis.gc?.();
    const { heapUsed, rss } = process.memoryUsage();
    const { user, system } = process.cpuUsage();
    const cpuSeconds = Math.round((user + system) / 1e6);
    samples.push({ articles: number, heapMB: megabytes(heapUsed), residentMB: megabytes(rss), cpuSeconds });
  }
  const column = columns[number % columns.length];
  return columnPage({ ...column, title: `Yazı ${number}`, text: `${column.text} Bu, ${number} numaralı yazıdır.` }, []);
}

const server = createServer(({ url = '' }, response) => {
  const [, article] = /yazi-(\d+)/.exec(url) ?? [];
  if (article) response.end(articlePage(Number(article)));
  else response.end(url.startsWith(ARCHIVE) ? archivePage(Number(url.split('=')[1] ?? 1)) : '');
});
await once(server.listen(0, '127.0.0.1'), 'listening');

const data = scratchFolder();
const log = createLog({ level: 'warn', format: 'text' });
const context = new Context(settingsSchema.parse({ data, crawl: { delayMs: 0 } }), log);
try {
  const [store, intake] = [await context.store(), await context.intake()];
  const { signal } = new AbortController();
  const crawler = new Crawler({ store, intake, log, signal, dataFolder: data, settings: context.settings.crawl });
  context.onClose(() => crawler.close());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${ARCHIVE}`;
  const start = performance.now();
  const { articles } = await crawler.crawl({ url, authors: [] });
  console.table(samples);
  console.log(`${articles} articles, ${Math.round((articles * 1000) / (performance.now() - start))} a second`);
} finally {
  await context.close();
  server.close();
}
