import { expect, onTestFinished, test } from 'vitest';
import { crawlContinuously } from '../../crawlers/service.ts';
import { addSources, removeSources } from '../../crawlers/state/sources.ts';
import { serveColumnist, serveSite } from '../support/site.ts';
import { openCrawledCorpus } from './crawling.ts';

const { store, optionsWith } = await openCrawledCorpus();

function startService(settings, options = {}) {
  const controller = new AbortController();
  const running = crawlContinuously(optionsWith(settings, { signal: controller.signal, ...options }));
  const stop = () => {
    controller.abort();
    return running;
  };
  onTestFinished(stop);
  return stop;
}

const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 100 });
const count = async ({ port }) =>
  (await store.rows(`SELECT id FROM articles WHERE source = '127.0.0.1:${port}'`)).length;
const passEnded = ({ url }) =>
  eventually(() => store.rows(`SELECT 1 FROM crawl_totals WHERE source = '${url}' AND scheduled_at > 0`)).not.toEqual(
    [],
  );
const scheduled = async () =>
  (await store.rows('SELECT source FROM source_health WHERE scheduled')).map(({ source }) => source);

test('new columns keep arriving while another host hangs', async () => {
  const [hanging, site] = [await serveSite({ '/robots.txt': () => {} }), await serveColumnist(2)];
  const [results, misses] = [new Set(), []];
  const sites = [{ host: `127.0.0.1:${site.port}`, title: '.eski' }];
  startService(
    { every: '200ms', timeout: '10m', sources: [hanging.origin, site.url], sites },
    { onFetch: ({ result }) => results.add(result), onSelectorMiss: ({ rule }) => misses.push(rule) },
  );
  await eventually(() => results.has('not_modified')).toBe(true);
  site.publish(1);
  await eventually(() => count(site)).toBe(3);
  expect([site.columnRequests().length, misses]).toEqual([3, ['title', 'title', 'title']]);
});

test('sources are added and removed while it runs', async () => {
  const site = await serveColumnist(2);
  startService({});
  await addSources(store, [{ url: site.url, authors: [] }]);
  await eventually(() => count(site)).toBe(2);
  expect(await scheduled()).toEqual([site.url]);
  await removeSources(store, [site.url]);
  expect(await scheduled()).toEqual([]);
});

test('a removed source is let go in the middle of its first crawl', async () => {
  const site = await serveColumnist(5000);
  await addSources(store, [{ url: site.url, authors: [] }]);
  startService({ delayMs: 30 });
  await eventually(() => site.columnRequests().length).toBeGreaterThan(0);
  await removeSources(store, [site.url]);
  await passEnded(site);
  expect(site.columnRequests().length).toBeLessThan(5000);
  expect(await store.rows(`SELECT 1 FROM source_health WHERE source = '${site.url}'`)).toEqual([]);
});

test('it outlasts an outage of the store', async () => {
  const site = await serveColumnist(4);
  let refusals = 0;
  const refusing =
    (method) =>
    (...args) =>
      refusals-- > 0 ? Promise.reject(new Error('connection refused')) : store[method](...args);
  const page = site.pages[site.pathOf(2)];
  site.pages[site.pathOf(2)] = () => {
    site.pages[site.pathOf(2)] = page;
    refusals = 3;
    return page;
  };
  refusals = 2;
  startService(
    { every: '200ms', sources: [site.url] },
    { store: { rows: refusing('rows'), insert: refusing('insert') } },
  );
  await eventually(() => count(site)).toBe(4);
});

test('a restart keeps to the schedule', async () => {
  const [site, other] = [await serveColumnist(1), await serveColumnist(1)];
  const stop = startService({ sources: [site.url] });
  await passEnded(site);
  await stop();
  site.requests.length = 0;
  startService({ sources: [site.url, other.url] });
  await eventually(() => count(other)).toBe(1);
  expect(site.requests).toEqual([]);
});
