import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeCertificate } from '../support/certificate.ts';
import { commandLine, jsonLinesFile } from '../support/derlem.ts';
import { answer, serveColumnist, serveSite, textOf } from '../support/site.ts';

test('a dry run lists what a crawl then fetches, and a failed page makes the status 3', async () => {
  const [derlem, site] = [commandLine(), await serveColumnist(7)];
  const listed = await derlem.rows('crawl', site.url, '--delay', '0', '--dry-run');
  expect(listed.map(({ title }) => title)).toEqual([7, 6, 5, 4, 3, 2, 1].map((number) => `Yazı ${number}`));
  expect(site.columnRequests()).toEqual([]);
  site.pages[site.pathOf(3)] = answer(403);
  const { status, stdout, stderr } = await derlem.attempt('crawl', site.url, '--delay', '0');
  expect([status, stdout]).toEqual([3, expect.stringContaining('6 added')]);
  expect(stderr).toContain(`${site.pathOf(3)}: the site answered with status 403`);
});

test('after kill -9 a crawl asks only for the page that it was waiting for, and those after it', async () => {
  const [derlem, site] = [commandLine(), await serveColumnist(230)];
  const crawling = derlem.start('crawl', site.url, '--delay', '0');
  const page = site.pages[site.pathOf(20)];
  site.pages[site.pathOf(20)] = () => crawling.child.kill('SIGKILL');
  await crawling.exited;
  site.pages[site.pathOf(20)] = page;
  site.requests.length = 0;
  await derlem.run('crawl', site.url, '--delay', '0');
  expect(await derlem.sql('SELECT count() AS articles FROM articles')).toEqual([{ articles: 230 }]);
  expect(site.columnRequests().sort()).toEqual(Array.from({ length: 20 }, (_, index) => site.pathOf(index + 1)));
  expect(readdirSync(join(derlem.folder, 'fetched'))).toEqual([]);
});

test('a site is followed to HTTPS, and is crawled there only if its certificate is trusted', async () => {
  const certificate = makeCertificate();
  const site = await serveColumnist(2, { certificate });
  const plain = await serveSite({ [site.archive]: answer(301, { location: site.url }) });
  const refused = { status: 1, stderr: expect.stringContaining("the site's certificate is refused") };
  const doubting = commandLine();
  const trusting = commandLine({ NODE_EXTRA_CA_CERTS: certificate.file }, doubting.home);
  writeFileSync(join(doubting.home, 'derlem.yaml'), `crawl: {delayMs: 0, allowHosts: ['127.0.0.1:${site.port}']}`);
  expect(await doubting.attempt('crawl', site.url)).toMatchObject(refused);
  expect(site.requests).toEqual([]);
  await trusting.run('crawl', plain.origin + site.archive);
  expect(await trusting.sql('SELECT url, received_text AS text FROM articles ORDER BY url')).toEqual(
    [1, 2].map((number) => ({ url: site.origin + site.pathOf(number), text: textOf(number) })),
  );
});

test('sources are tested, added, listed and removed', async () => {
  const [derlem, site] = [commandLine(), await serveColumnist(7)];
  expect(await derlem.run('sources', 'test', site.url)).toMatch(
    /Next page +http.*sayfa=2\n.*\nTitle +Yazı 7\nAuthors +Ay Dede/,
  );
  await derlem.run('sources', 'add', `${site.url}?utm_source=x`, '--every', '2h', '--since', '2020');
  expect(await derlem.rows('sources', 'list')).toMatchObject([
    { url: site.url, every: '2h', filter: 'since 2020-01-01' },
  ]);
  await derlem.run('sources', 'remove', site.url);
  expect(await derlem.rows('sources', 'list')).toEqual([]);
});

test('later copies are removed on request', async () => {
  const derlem = commandLine();
  await derlem.run(
    'ingest',
    jsonLinesFile([1, 2, 1].map((number, index) => ({ id: `a${index}`, text: textOf(number) }))),
  );
  expect(await derlem.rows('duplicates', '--remove')).toMatchObject([{ id: 'a2', copyOf: 'a0' }]);
  expect(await derlem.sql('SELECT id FROM articles ORDER BY id')).toEqual([{ id: 'a0' }, { id: 'a1' }]);
});

test('wrong usage and a wrong address are told apart', async () => {
  const [derlem, site] = [commandLine(), await serveColumnist(1)];
  expect(await derlem.attempt('crawl', './yazilar')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('ingest'),
  });
  expect(await derlem.attempt('crawl', site.url, '--limit', 'on')).toMatchObject({ status: 2 });
  const missing = await derlem.attempt('crawl', `${site.origin}/yok`, '--delay', '0');
  expect(missing).toMatchObject({ status: 1, stderr: expect.stringContaining('status 404') });
});
