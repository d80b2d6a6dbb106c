import { brotliCompressSync, gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Fetcher } from '../../../crawlers/fetching/fetcher.ts';
import { isPublic } from '../../../crawlers/fetching/network.ts';
import { answer, quickSettings, serveSite, toLoopback } from '../../support/site.ts';

function fetcherFor(source, overrides = {}, resolve = toLoopback) {
  const results = [];
  const onFetch = ({ result }) => results.push(result);
  const fetcher = new Fetcher({
    settings: quickSettings(overrides),
    signal: new AbortController().signal,
    resolve,
    onFetch,
  });
  onTestFinished(() => fetcher.close());
  const get = (url, options = {}) => fetcher.get(new URL(url, source).href, { source, ...options });
  const outcome = (url) =>
    get(url).then(
      ({ body }) => body.toString(),
      ({ result }) => result,
    );
  return { get, outcome, results };
}

const gaps = ({ requests }) => requests.slice(1).map(({ at }, index) => at - requests[index].at);

describe('robots.txt', () => {
  test.each([
    ['the longest rule wins', 'User-agent: *\nDisallow: /a\nAllow: /a/b', 'sayfa'],
    ['wildcards and end marks', 'User-agent: *\nDisallow: /*/b$', 'barred'],
    ['its own group over the general one', 'User-agent: *\nAllow: /\n\nUser-agent: derlem\nDisallow: /', 'barred'],
    ["not another crawler's group", 'User-agent: GPTBot\nDisallow: /', 'sayfa'],
    ['a byte order mark and escapes', '\ufeffUser-agent: *\r\nDisallow: /%61/', 'barred'],
    ['a very long file', `User-agent: *\nDisallow: /a\n#${'x'.repeat(600_000)}`, 'barred'],
    ['a missing file allows all', answer(404), 'sayfa'],
    ['a forbidden file allows all', answer(403), 'sayfa'],
    ['a failing file allows nothing', answer(500), 'http_500'],
    ['a busy file allows nothing', answer(429), 'http_429'],
  ])('obeys %s', async (_name, robots, expected) => {
    const site = await serveSite({ '/robots.txt': robots, '/a/b': 'sayfa' });
    expect(await fetcherFor(site.origin).outcome('/a/b')).toBe(expected);
    expect(site.paths().includes('/a/b')).toBe(expected === 'sayfa');
  });

  test('is read once, and holds for the target of a redirect', async () => {
    const robots = 'User-agent: *\nDisallow: /gizli';
    const site = await serveSite({ '/robots.txt': robots, '/a': answer(302, { location: '/gizli' }), '/b': 'b' });
    const { outcome } = fetcherFor(site.origin);
    expect(await Promise.all([outcome('/a'), outcome('/b')])).toEqual(['barred', 'b']);
    expect(site.paths().sort()).toEqual(['/a', '/b', '/robots.txt']);
  });

  test('is asked for again after a failure', async () => {
    const site = await serveSite({ '/robots.txt': answer(503), '/a': 'a' });
    const { outcome } = fetcherFor(site.origin);
    await outcome('/a');
    site.pages['/robots.txt'] = '';
    expect(await outcome('/a')).toBe('a');
  });
});

describe('manners', () => {
  test('a host gets a request a second by default, under an honest name', async () => {
    const site = await serveSite({ '/a': 'a' });
    await fetcherFor(site.origin, { delayMs: undefined, contact: 'derlem@kurum.example' }).get('/a');
    expect(gaps(site)[0]).toBeGreaterThanOrEqual(1000);
    expect(site.requests[1].headers['user-agent']).toMatch(/^Derlem\/\d.*derlem@kurum\.example/);
  });

  test('Crawl-delay outranks a shorter delay, also for requests made at once', async () => {
    const site = await serveSite({ '/robots.txt': 'User-agent: *\nCrawl-delay: 0.1', '/a': 'a' });
    const { get } = fetcherFor(site.origin);
    await Promise.all([get('/a'), get('/a'), get('/a')]);
    expect(Math.min(...gaps(site))).toBeGreaterThanOrEqual(100);
  });

  test('Retry-After pauses the whole host', async () => {
    const site = await serveSite({ '/b': 'b' });
    site.pages['/a'] = (request, response) => {
      site.pages['/a'] = 'a';
      answer(429, { 'retry-after': '1' })(request, response);
    };
    const { outcome } = fetcherFor(site.origin);
    expect(await Promise.all([outcome('/a'), outcome('/b')])).toEqual(['a', 'b']);
    expect(gaps(site)[1]).toBeGreaterThanOrEqual(1000);
  });

  test('a host that asks for an hour is left alone, without an hour of waiting', async () => {
    const inAnHour = new Date(Date.now() + 3_600_000).toUTCString();
    const site = await serveSite({ '/a': answer(503, { 'retry-after': inAnHour }), '/b': 'b' });
    const { outcome } = fetcherFor(site.origin);
    expect([await outcome('/a'), await outcome('/b')]).toEqual(['paused', 'paused']);
    expect(site.paths()).toEqual(['/robots.txt', '/a']);
  });

  test('each retry waits twice as long, and a missing page gets none', async () => {
    const site = await serveSite({ '/a': answer(502) });
    const { outcome, results } = fetcherFor(site.origin, { backoff: '30ms', retries: 2 });
    await outcome('/a');
    await outcome('/yok');
    expect(results).toEqual(['http_404', 'http_502', 'http_502', 'http_502', 'http_404']);
    expect(gaps(site)[1]).toBeGreaterThanOrEqual(30);
    expect(gaps(site)[2]).toBeGreaterThanOrEqual(60);
  });

  test('an unchanged page is not sent again', async () => {
    const site = await serveSite({ '/a': 'a' });
    const { get } = fetcherFor(site.origin);
    expect(await get('/a', { validators: await get('/a') })).toMatchObject({ changed: false });
    expect(site.requests.at(-1).headers).not.toHaveProperty('cache-control');
  });

  test('a host that hangs holds up no other', async () => {
    const [slow, quick] = [await serveSite({ '/robots.txt': () => {} }), await serveSite({ '/a': 'a' })];
    const { outcome } = fetcherFor(slow.origin, { allowHosts: [`127.0.0.1:${quick.port}`], retries: 0 });
    expect(await Promise.race([outcome('/a'), outcome(`${quick.origin}/a`)])).toBe('a');
  });

  test('a redirect that waits for its cookie gets it', async () => {
    const setCookie = answer(302, { location: '/a', 'set-cookie': 'oturum=1; Path=/' });
    const site = await serveSite({
      '/a': (request, response) => request.headers.cookie ?? setCookie(request, response),
    });
    expect(await fetcherFor(site.origin).outcome('/a')).toBe('oturum=1');
  });
});

describe('limits', () => {
  test.each([
    ['gzip', gzipSync],
    ['br', brotliCompressSync],
  ])('the size of a %s page is counted after decompression', async (encoding, compress) => {
    const page = (size) => (_request, response) =>
      response.writeHead(200, { 'content-encoding': encoding }).end(compress('a'.repeat(size)));
    const site = await serveSite({ '/small': page(5000), '/large': page(5001) });
    const { outcome } = fetcherFor(site.origin, { maxPageBytes: 5000 });
    expect([await outcome('/small'), await outcome('/large')]).toEqual(['a'.repeat(5000), 'too_large']);
  });

  test('a page that trickles for ever is cut off', async () => {
    const trickle = (_request, response) => {
      const timer = setInterval(() => response.write('a'), 20);
      response.on('close', () => clearInterval(timer));
    };
    const site = await serveSite({ '/a': trickle });
    expect(await fetcherFor(site.origin, { timeout: '1s', retries: 0 }).outcome('/a')).toBe('timeout');
    expect(site.paths()).toContain('/a');
  });

  test('redirects end at the limit, and never leave the web', async () => {
    const site = await serveSite({ '/a': answer(301, { location: '/a' }), '/b': answer(302, { location: 'data:,x' }) });
    const { outcome } = fetcherFor(site.origin, { maxRedirects: 3 });
    expect([await outcome('/a'), await outcome('/b')]).toEqual(['redirects', 'redirects']);
    expect(site.paths().filter((path) => path === '/a')).toHaveLength(4);
  });
});

// Every address that is fetched below is a server of this file, and every name resolves to loopback.
describe('private addresses', () => {
  test.each(['127.0.0.1', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]', 'localhost', 'haber.example'])(
    'neither a link nor a redirect reaches a port of %s that the user did not name',
    async (host) => {
      const inner = await serveSite({ '/a': 'gizli' });
      const target = `http://${host}:${inner.port}/a`;
      const site = await serveSite({ '/a': answer(302, { location: target }) });
      const { outcome } = fetcherFor(site.origin);
      expect([await outcome(target), await outcome('/a')]).toEqual(['private', 'private']);
      expect(inner.requests).toEqual([]);
    },
  );

  test('a redirect of robots.txt does not reach one either', async () => {
    const inner = await serveSite();
    const site = await serveSite({ '/robots.txt': answer(302, { location: `${inner.origin}/robots.txt` }) });
    expect(await fetcherFor(site.origin).outcome('/a')).toBe('private');
    expect(inner.requests).toEqual([]);
  });

  test('a host named as the source or in allowHosts is reached', async () => {
    const [named, allowed] = [await serveSite({ '/a': 'a' }), await serveSite({ '/b': 'b' })];
    const { outcome } = fetcherFor(`http://ic.example:${named.port}`, {
      allowHosts: [`arsiv.example:${allowed.port}`],
    });
    expect([await outcome('/a'), await outcome(`http://arsiv.example:${allowed.port}/b`)]).toEqual(['a', 'b']);
  });

  test('a proxy carries the requests, but not one to a name that resolves as private', async () => {
    const proxy = await serveSite({ 'http://gazete.example/a': 'a' });
    const { outcome } = fetcherFor('http://gazete.example', { proxy: proxy.origin });
    expect([await outcome('/a'), await outcome('http://ic.example/a')]).toEqual(['a', 'private']);
    expect(proxy.paths()).toEqual(['http://gazete.example/robots.txt', 'http://gazete.example/a']);
  });

  test('the ranges are those of the IANA special-purpose registries', () => {
    const reserved =
      '0.0.0.0 10.1.2.3 100.64.0.1 169.254.0.1 172.16.0.1 192.168.1.1 224.0.0.1 :: ::1 ::a00:1 fe80::1 fd00::1';
    const wrapped = '::ffff:10.0.0.1 64:ff9b::a00:1 2002:a00:1::1';
    expect(`${reserved} ${wrapped}`.split(' ').filter(isPublic)).toEqual([]);
    expect(['172.32.0.1', '100.128.0.1', '2a00::1', '64:ff9b::ac20:1'].every(isPublic)).toBe(true);
  });
});
