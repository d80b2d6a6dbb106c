import { createHash } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { afterAll } from 'vitest';
import { readColumns } from '../../app/demo/columns.ts';
import { crawlSettings } from '../../schemas/settings/crawl.ts';

const servers = [];
afterAll(() => {
  for (const server of servers) server.close().closeAllConnections();
});

// A proxy of the machine's would take these tests' requests off loopback.
for (const name of Object.keys(process.env)) if (/^(https?|no)_proxy$/i.test(name)) delete process.env[name];

/** Resolves every name to loopback, so that no test can open a connection to anywhere else. */
export const toLoopback = async () => [{ address: '127.0.0.1', family: 4 }];

export const quickSettings = (overrides = {}) => crawlSettings.parse({ delayMs: 0, backoff: '5ms', ...overrides });

/**
 * A site on loopback. `pages` maps a path, with or without its query, to a body or to a request handler, and may be
 * changed at any time. Bodies carry an ETag. With a certificate it speaks HTTPS.
 */
export async function serveSite(pages = {}, certificate = undefined) {
  const requests = [];
  const server = (certificate ? https : http).createServer({ ...certificate }, (request, response) => {
    const entry = { path: request.url, at: Date.now(), headers: request.headers, status: 0 };
    requests.push(entry);
    const page = pages[request.url] ?? pages[request.url.split('?')[0]];
    const body = typeof page === 'function' ? page(request, response) : page;
    if (page === undefined) response.writeHead(404).end();
    else if (typeof body === 'string' || Buffer.isBuffer(body)) {
      const etag = `"${createHash('sha1').update(body).digest('hex')}"`;
      response.writeHead(request.headers['if-none-match'] === etag ? 304 : 200, { etag }).end(body);
    }
    entry.status = response.statusCode;
  });
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const paths = () => requests.map(({ path }) => path);
  return { origin: `${certificate ? 'https' : 'http'}://127.0.0.1:${port}`, port, pages, requests, paths };
}

export const answer =
  (status, headers = {}) =>
  (_request, response) =>
    response.writeHead(status, headers).end();

const texts = readColumns().map(({ text }) => text);

/** A text of its own for each number. */
export const textOf = (number) => `${texts[number % texts.length]}\nBu köşenin ${number} numaralı yazısını okudunuz.`;

export function columnPage({ number, author = 'Ay Dede', day = '2020-01-01', text = textOf(number), head = '' }) {
  const paragraphs = text.split('\n').map((paragraph) => `<p>${paragraph}</p>`);
  return `<html><head><meta name="author" content="${author}">${head}
    <meta property="article:published_time" content="${day}T09:00:00+03:00"></head>
    <body><article><h1>Yazı ${number}</h1>${paragraphs.join('')}</article></body></html>`;
}

/** A columnist whose archive lists five columns a page, newest first. Column n is of the nth day of 2020. */
export async function serveColumnist(count, { pager = true, oldestFirst = false, certificate = undefined } = {}) {
  const site = await serveSite({}, certificate);
  const archive = '/yazarlar/ay-dede/';
  const numbers = [];
  const pathOf = (number) => `${archive}yazi-${1000 + number}`;
  const publish = (more, fields = {}) => {
    for (let added = 0; added < more; added++) {
      const number = numbers.length + 1;
      const day = new Date(Date.UTC(2020, 0, number)).toISOString().slice(0, 10);
      site.pages[pathOf(number)] = columnPage({ number, day, ...fields });
      numbers.push(number);
    }
  };
  site.pages[archive] = (request) => {
    const page = Number(new URL(request.url, site.origin).searchParams.get('sayfa') ?? 1);
    const listed = (oldestFirst ? numbers : numbers.toReversed()).slice(page * 5 - 5, page * 5);
    const items = listed.map((number) => `<li><a href="${pathOf(number)}">Yazı ${number}</a></li>`);
    const next = pager && page * 5 < numbers.length ? `<a href="?sayfa=${page + 1}">Sonraki</a>` : '';
    return `<h1>Ay Dede</h1><ul>${items.join('')}</ul>${next}`;
  };
  publish(count);
  const columnRequests = () => site.paths().filter((path) => path.includes('/yazi-'));
  return { ...site, url: site.origin + archive, archive, publish, pathOf, columnRequests };
}
