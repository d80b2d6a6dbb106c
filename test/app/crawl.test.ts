import { expect, test } from 'vitest';
import { commandLine, jsonLinesFile } from '../support/derlem.ts';
import { answer, serveColumnist, textOf } from '../support/site.ts';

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

test('after kill -9 a crawl goes on from its last batch', async () => {
  const [derlem, site] = [commandLine(), await serveColumnist(230)];
  const crawling = derlem.start('crawl', site.url, '--delay', '0');
  const page = site.pages[site.pathOf(20)];
  site.pages[site.pathOf(20)] = () => crawling.child.kill('SIGKILL');
  await crawling.exited;
  site.pages[site.pathOf(20)] = page;
  site.requests.length = 0;
  await derlem.run('crawl', site.url, '--delay', '0');
  expect(await derlem.sql('SELECT count() AS articles FROM articles')).toEqual([{ articles: 230 }]);
  expect(site.columnRequests()).not.toContain(site.pathOf(230));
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
