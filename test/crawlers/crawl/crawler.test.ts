import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { startNewspaper } from '../../../app/demo/newspaper.ts';
import { Crawler } from '../../../crawlers/crawl/crawler.ts';
import { answer, columnPage, serveColumnist, serveSite, textOf } from '../../support/site.ts';
import { openCrawledCorpus } from '../crawling.ts';

const corpus = await openCrawledCorpus();
const { store } = corpus;

async function crawl(
  url,
  { settings, intake = corpus.intake, signal = new AbortController().signal, ...options } = {},
) {
  const { since, until, authors = [] } = options;
  const crawler = new Crawler(corpus.optionsWith(settings, { intake, signal }));
  return crawler.crawl({ url, since, until, authors }, options).finally(() => crawler.close());
}

const stored = ({ port }) =>
  store.rows(
    `SELECT id, url, title, author, received_text AS text FROM articles WHERE endsWith(source, ':${port}') ORDER BY published_at, title`,
  );
const titles = async (site) => (await stored(site)).map(({ title }) => Number(title.slice(5)));
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
const sitemap = (...urls) => `<urlset>${urls.map((url) => `<url><loc>${url}</loc></url>`).join('')}</urlset>`;

test('a roster leads to every column of the demo newspaper, word for word', async () => {
  const paper = await startNewspaper({ published: Infinity, intervalMs: 0 });
  const [fromRoster, fromFeed] = [await crawl(paper.url), await crawl(paper.feedUrl)];
  await paper.close();
  expect([fromRoster.articles, fromFeed.articles]).toEqual([50, 0]);
  expect(await stored(new URL(paper.url))).toMatchObject(
    paper.published().map(({ path, title, columnist, text }) => ({
      url: new URL(path, paper.url).href,
      title,
      author: columnist.name,
      text,
    })),
  );
});

describe('a later crawl', () => {
  test('of an unchanged archive is one conditional request', async () => {
    const site = await serveColumnist(12);
    await crawl(site.url);
    site.requests.length = 0;
    await crawl(site.url);
    expect(site.requests.slice(1)).toMatchObject([{ path: site.archive, status: 304 }]);
  });

  test('stops at the first page of known columns', async () => {
    const site = await serveColumnist(30);
    await crawl(site.url);
    site.publish(7);
    site.requests.length = 0;
    expect(await crawl(site.url)).toMatchObject({ articles: 7, listings: 3 });
    expect(site.columnRequests()).toHaveLength(7);
  });

  test('finds new columns at the end of an archive that runs from old to new', async () => {
    const site = await serveColumnist(15, { oldestFirst: true });
    await crawl(site.url);
    site.publish(7);
    await crawl(site.url);
    expect(await titles(site)).toEqual(range(1, 22));
  });

  test('loses nothing and fetches nothing twice, wherever earlier ones stopped and whatever was published', async () => {
    const steps = fc.array(fc.record({ limit: fc.integer({ min: 1, max: 14 }), published: fc.nat(14) }), {
      minLength: 2,
      maxLength: 4,
    });
    const property = fc.property(fc.boolean(), steps, async (isComplete, plan) => {
      const site = await serveColumnist(18);
      if (isComplete) await crawl(site.url);
      for (const { limit, published } of plan) {
        site.publish(published);
        await crawl(site.url, { limit });
      }
      await crawl(site.url);
      const total = plan.reduce((sum, { published }) => sum + published, 18);
      expect(await titles(site)).toEqual(range(1, total));
      expect(site.columnRequests()).toHaveLength(total);
    });
    await fc.assert(property, { seed: 1, numRuns: 3, endOnFailure: true });
  });

  test('goes on past a page that was blank for a while', async () => {
    const site = await serveColumnist(12);
    site.pages[`${site.archive}?sayfa=2`] = '<p>Bakım çalışması yapıyoruz.</p>';
    await crawl(site.url);
    delete site.pages[`${site.archive}?sayfa=2`];
    await crawl(site.url);
    expect(await titles(site)).toEqual(range(1, 12));
  });

  test('goes on after an interruption', async () => {
    const site = await serveColumnist(20);
    const stop = new AbortController();
    const page = site.pages[site.pathOf(12)];
    site.pages[site.pathOf(12)] = () => stop.abort();
    expect(await crawl(site.url, { signal: stop.signal })).toMatchObject({ articles: 8 });
    site.pages[site.pathOf(12)] = page;
    expect(await crawl(site.url)).toMatchObject({ articles: 12 });
  });

  test('fetches again what the intake did not take', async () => {
    const site = await serveColumnist(3);
    const intake = { submit: () => Promise.reject(new Error('no broker')) };
    await expect(crawl(site.url, { intake })).rejects.toThrow('no broker');
    expect(await crawl(site.url)).toMatchObject({ articles: 3 });
  });

  test('does not bring back a removed article', async () => {
    const site = await serveColumnist(2);
    await crawl(site.url);
    await corpus.remove([(await stored(site))[0].id]);
    await crawl(site.url, { full: true });
    expect(await titles(site)).toEqual([2]);
  });

  test('tries failed pages again, and skipped ones only when it is full', async () => {
    const site = await serveColumnist(4);
    const healthy = { ...site.pages };
    Object.assign(site.pages, { [site.pathOf(1)]: answer(500), [site.pathOf(2)]: answer(404) });
    expect(await crawl(site.url)).toMatchObject({
      articles: 2,
      failed: 1,
      skipped: { 'the site answered with status 404': 1 },
    });
    Object.assign(site.pages, healthy);
    await crawl(site.url);
    expect(await titles(site)).toEqual([1, 3, 4]);
    await crawl(site.url, { full: true });
    expect(await titles(site)).toEqual([1, 2, 3, 4]);
  });

  test('looks at a recent article for edits a set number of times, and never at an old one', async () => {
    const site = await serveColumnist(1);
    const day = new Date().toISOString().slice(0, 10);
    const settings = { recheckAfter: ['1ms', '1ms'] };
    site.publish(1, { day });
    await crawl(site.url, { settings });
    site.pages[site.pathOf(2)] = columnPage({ number: 2, day, text: textOf(9) });
    expect(await crawl(site.url, { settings })).toMatchObject({ articles: 0, edits: 1 });
    await crawl(site.url, { settings });
    await crawl(site.url, { settings });
    expect((await stored(site)).map(({ text }) => text)).toEqual([textOf(1), textOf(9)]);
    const statuses = (number) =>
      site.requests.filter(({ path }) => path === site.pathOf(number)).map(({ status }) => status);
    expect([statuses(1), statuses(2)]).toEqual([[200], [200, 200, 304]]);
  });
});

describe('pages', () => {
  test('that no link leads to are found by their usual queries', async () => {
    const site = await serveColumnist(13, { pager: false });
    await crawl(site.url);
    site.publish(8);
    await crawl(site.url);
    expect(await titles(site)).toEqual(range(1, 21));
  });

  test('that repeat for ever end the walk', async () => {
    const site = await serveColumnist(3);
    const first = site.pages[site.archive]({ url: '/' });
    site.pages[site.archive] = ({ url }) => `${first}<a href="?p=${Number(url.split('=')[1] ?? 1) + 1}">Sonraki</a>`;
    expect(await crawl(site.url)).toMatchObject({ articles: 3, listings: 2 });
  });

  test('by month are walked across a gap', async () => {
    const site = await serveColumnist(2);
    const link = (number) => `<h1>Ay Dede</h1><a href="${site.pathOf(number)}">Yazı</a>`;
    site.pages[site.archive] = ({ url }) => (url.includes('?') ? '<h1>Ay Dede</h1>' : link(2));
    site.pages[`${site.archive}?ay=3&yil=${new Date().getFullYear() - 1}`] = link(1);
    await crawl(site.url, {
      settings: { sites: [{ host: `127.0.0.1:${site.port}`, pages: '?ay={month}&yil={year}' }] },
    });
    expect(await titles(site)).toEqual([1, 2]);
  });

  test('of a sitemap index are read again only when it dates them anew', async () => {
    const site = await serveColumnist(3);
    const index = (day) => `<sitemapindex><sitemap><loc>/1.xml.gz</loc><lastmod>2020-01-01</lastmod></sitemap>
      <sitemap><loc>/2.xml</loc><lastmod>${day}</lastmod></sitemap><sitemap><loc>/index.xml</loc></sitemap></sitemapindex>`;
    Object.assign(site.pages, {
      '/index.xml': index('2020-01-02'),
      '/1.xml.gz': gzipSync(sitemap(site.pathOf(1))),
      '/2.xml': sitemap(site.pathOf(2)),
    });
    await crawl(`${site.origin}/index.xml`);
    Object.assign(site.pages, { '/index.xml': index('2020-01-03'), '/2.xml': sitemap(site.pathOf(2), site.pathOf(3)) });
    site.requests.length = 0;
    await crawl(`${site.origin}/index.xml`);
    expect(site.paths()).toEqual(['/robots.txt', '/index.xml', '/2.xml', site.pathOf(3)]);
    expect(await titles(site)).toEqual([1, 2, 3]);
  });

  test('with news come first when a scheduled pass has no time for its backlog', async () => {
    const site = await serveColumnist(12);
    const index = (...parts) =>
      `<sitemapindex>${parts.map((part) => `<sitemap><loc>${part}</loc></sitemap>`).join('')}</sitemapindex>`;
    Object.assign(site.pages, {
      '/index.xml': index('/old.xml'),
      '/old.xml': sitemap(site.pathOf(1)),
      '/new.xml': sitemap(site.pathOf(2)),
    });
    const noTime = { budgetMs: -1 };
    await crawl(`${site.origin}/index.xml`, noTime);
    site.pages['/index.xml'] = index('/old.xml', '/new.xml');
    await crawl(`${site.origin}/index.xml`, noTime);
    await crawl(site.url, noTime);
    expect(await titles(site)).toEqual([2, ...range(8, 12)]);
    await crawl(site.url, { budgetMs: 60_000 });
    expect(await titles(site)).toEqual(range(1, 12));
  });

  test('of a roster are all read, and its columnists remembered', async () => {
    const site = await serveColumnist(2);
    site.pages['/yazarlar/'] = '<a href="/yazarlar/gun-ana/">Gün Ana</a><p><a href="?p=2">2</a></p>';
    site.pages['/yazarlar/?p=2'] = `<a href="${site.archive}">Ay Dede</a>`;
    await crawl(`${site.origin}/yazarlar/`);
    site.pages['/yazarlar/?p=2'] = site.pages['/yazarlar/'];
    site.publish(1);
    await crawl(`${site.origin}/yazarlar/`);
    expect(await titles(site)).toEqual([1, 2, 3]);
  });
});

describe('filters', () => {
  test('a period ends the walk early, and hides nothing from a later crawl', async () => {
    const site = await serveColumnist(30);
    const period = { since: '2020-01-23', until: '2020-01-27' };
    expect(await crawl(site.url, period)).toMatchObject({ listings: 2 });
    expect(await titles(site)).toEqual(range(23, 27));
    site.requests.length = 0;
    await crawl(site.url, period);
    expect(site.paths()).toEqual(['/robots.txt', site.archive]);
    await crawl(site.url);
    expect(await titles(site)).toEqual(range(1, 30));
  });

  test('an author is known in any case, with or without Turkish letters', async () => {
    const site = await serveColumnist(1);
    site.publish(1, { author: 'Işık Göğüş' });
    site.pages['/s.xml'] = sitemap(site.pathOf(1), site.pathOf(2));
    await crawl(`${site.origin}/s.xml`, { authors: ['ISIK GOGUS'] });
    expect(await titles(site)).toEqual([2]);
  });

  test('a doubtful link is kept only under the right byline', async () => {
    const item = (number) => `<a href="/makale/yazi-100${number}">Yazı</a>`;
    const site = await serveSite({
      '/profil/ay-dede': `<div><h1>Ay Dede</h1><p>${item(1)}${item(2)}</p></div><div class="sag">${item(3)}${item(4)}</div>`,
    });
    for (const number of range(1, 4))
      site.pages[`/makale/yazi-100${number}`] = columnPage({ number, author: number === 4 ? 'Gün Ana' : 'Ay DEDE' });
    await crawl(`${site.origin}/profil/ay-dede`);
    expect(await titles(site)).toEqual([1, 2, 3]);
  });
});

describe('one article at several addresses', () => {
  const aliasesOf = ({ port }) =>
    store.rows(`SELECT url, article_id FROM article_aliases WHERE url LIKE '%:${port}/%' ORDER BY url`);

  test('www, AMP and tracking addresses are fetched and stored once', async () => {
    const site = await serveSite({ '/yazi': columnPage({ number: 1 }) });
    const hosts = ['www.', '', 'm.'].map((prefix) => `${prefix}gazete.example:${site.port}`);
    site.pages['/s.xml'] = sitemap(
      ...hosts.map((host) => `http://${host}/yazi?utm_source=x`),
      '/yazi/amp',
      '/yazi?amp=1',
    );
    await crawl(`http://${hosts[0]}/s.xml`, { settings: { allowHosts: hosts } });
    expect((await stored(site)).map(({ url }) => url)).toEqual([`http://${hosts[0]}/yazi`]);
    expect(site.paths()).toEqual(['/robots.txt', '/s.xml', '/yazi']);
  });

  test('a stored text becomes an alias, in the same crawl, a later one, or after an import', async () => {
    const [one, two] = [columnPage({ number: 1 }), columnPage({ number: 2 })];
    const site = await serveSite({
      '/s.xml': sitemap('/a', '/b'),
      '/a': one,
      '/b': one,
      '/c': columnPage({ number: 3, text: textOf(1) }),
      '/d': two,
    });
    await corpus.ingest([{ id: 'imported', title: 'Yazı 2', text: textOf(2), source: `127.0.0.1:${site.port}` }]);
    await crawl(`${site.origin}/s.xml`);
    site.pages['/s.xml'] = sitemap('/c', '/d');
    expect(await crawl(`${site.origin}/s.xml`)).toMatchObject({ articles: 0, aliases: 2 });
    const [{ id }] = await stored(site);
    expect((await aliasesOf(site)).map((alias) => alias.article_id)).toEqual([id, id, 'imported']);
    expect(await titles(site)).toEqual([1, 2]);
  });

  test('the same text on another site is an article of its own', async () => {
    const sites = [await serveColumnist(1), await serveColumnist(1)];
    for (const site of sites) expect(await crawl(site.url)).toMatchObject({ articles: 1 });
  });

  test('articles that all claim one canonical address do not replace each other', async () => {
    const site = await serveColumnist(0);
    site.publish(3, { head: `<link rel="canonical" href="${site.origin}${site.pathOf(1)}">` });
    await crawl(site.url);
    expect(await titles(site)).toEqual([1, 2, 3]);
  });
});

test('a page past a limit is a dead letter, and the rest go on', async () => {
  const site = await serveColumnist(3);
  site.pages[site.pathOf(2)] = '<div>'.repeat(2000);
  await crawl(site.url);
  expect(await titles(site)).toEqual([1, 3]);
  const letters = await store.rows(`SELECT reason FROM dead_letters WHERE origin = '${site.origin}${site.pathOf(2)}'`);
  expect(letters).toEqual([{ reason: expect.stringContaining('nested') }]);
});

test('health shows selector misses, and a site that has gone down', async () => {
  const site = await serveColumnist(2);
  const health = async () => (await store.rows(`SELECT * FROM source_health WHERE source = '${site.url}'`))[0];
  await crawl(site.url, { settings: { sites: [{ host: `127.0.0.1:${site.port}`, body: '.eski' }] } });
  expect(await health()).toMatchObject({ healthy: 1, articles: 2, selector_misses: 2, misses_by_rule: { body: 2 } });
  site.publish(8);
  for (const number of range(3, 10)) site.pages[site.pathOf(number)] = answer(503);
  expect(await crawl(site.url)).toMatchObject({ failed: 5, error: expect.stringContaining('in a row') });
  expect(await health()).toMatchObject({ healthy: 0, articles: 2, failures: 5, error: expect.stringContaining('503') });
});

test('memory does not grow with each page', async () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const site = await serveColumnist(450);
  const padding = `<!--${'x'.repeat(100_000)}-->`;
  const heaps = [];
  for (const number of range(1, 450)) {
    const page = site.pages[site.pathOf(number)];
    site.pages[site.pathOf(number)] = () => {
      if (number % 50 === 1) {
        collect();
        const { heapUsed, external } = process.memoryUsage();
        heaps.push(heapUsed + external);
      }
      return page + padding;
    };
  }
  await crawl(site.url, { intake: { submit: async () => {} } });
  // Holding on to the 400 pages between the first sample and the last would take 40 MB at the least.
  expect(heaps).toHaveLength(9);
  expect(Math.max(...heaps) - heaps[0]).toBeLessThan(12e6);
});
