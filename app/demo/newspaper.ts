import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { CrawlSettings } from '../../schemas/settings/crawl.ts';
import { type Column, readColumns } from './columns.ts';
import { archivePage, columnPage, FEED_PATH, feed, ROBOTS, ROSTER_PATH, rosterPage } from './pages.ts';

const COLUMNS_AT_A_TIME = 2;

interface NewspaperOptions {
  /** By default, any free port. */
  port?: number;
  /** The time between editions. With 0, only `publish` brings out columns. */
  intervalMs?: number;
  /** How many columns are out at the start. `Infinity` is all of them. */
  published?: number;
  /** What the paper has to publish, oldest first. By default, the bundled columns. */
  columns?: Column[];
}

export interface Newspaper {
  /** The roster of columnists, which leads to every column. */
  url: string;
  feedUrl: string;
  /** The columns that are out, oldest first. */
  published(): Column[];
  /** Brings out the next columns now and returns them. `Infinity` is all the rest. */
  publish(count?: number): Column[];
  close(): Promise<void>;
}

/** Serves a small fictional Turkish newspaper on loopback, which publishes a few columns at a time. */
export async function startNewspaper(options: NewspaperOptions = {}): Promise<Newspaper> {
  const { port = 0, intervalMs = 15_000, columns = readColumns() } = options;
  const columnists = [...new Set(columns.map((column) => column.columnist))];
  let out = options.published ?? 10;

  function contentAt({ pathname, searchParams }: URL): [type: string, body: string] | undefined {
    const newestFirst = columns.slice(0, out).reverse();
    if (pathname === '/robots.txt') return ['text/plain', ROBOTS];
    if (pathname === FEED_PATH) return ['application/rss+xml', feed(origin, newestFirst)];
    if (pathname === '/' || pathname === ROSTER_PATH) return ['text/html', rosterPage(columnists, newestFirst)];
    const columnist = columnists.find(({ path }) => path === pathname);
    if (columnist) return ['text/html', archivePage(columnist, Number(searchParams.get('sayfa') ?? 1), newestFirst)];
    const column = newestFirst.find(({ path }) => path === pathname);
    return column && ['text/html', columnPage(column, newestFirst)];
  }

  const server = createServer((request, response) => {
    const address = URL.parse(request.url ?? '/', origin);
    const content = address && contentAt(address);
    const [type, body] = content ?? ['text/plain', 'Sayfa bulunamadı'];
    const etag = `"${createHash('sha256').update(body).digest('base64url')}"`;
    const unchanged = request.headers['if-none-match'] === etag;
    response.writeHead(content ? (unchanged ? 304 : 200) : 404, { 'content-type': `${type}; charset=utf-8`, etag });
    response.end(body);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  function publish(count = 1): Column[] {
    const edition = columns.slice(out, out + count);
    out += edition.length;
    return edition;
  }
  const timer = intervalMs > 0 ? setInterval(publish, intervalMs, COLUMNS_AT_A_TIME) : undefined;

  return {
    url: origin + ROSTER_PATH,
    feedUrl: origin + FEED_PATH,
    published: () => columns.slice(0, out),
    publish,
    async close(): Promise<void> {
      clearInterval(timer);
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

/** The settings under which the service follows this paper alone, and closely, since it is our own. */
export function demoCrawlSettings(settings: CrawlSettings, { url }: Newspaper): CrawlSettings {
  return { ...settings, delayMs: 20, sources: [{ url, every: 2000, authors: [] }] };
}
