import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { discover } from '../../../crawlers/discovery/discover.ts';
import { fullArchiveUrl } from '../../../crawlers/discovery/html.ts';
import { pageAfter } from '../../../crawlers/discovery/paging.ts';
import { BUNDLED_SITES, createSiteFinder } from '../../../crawlers/sites.ts';
import { columnPage, quickSettings } from '../../support/site.ts';

const SITE = 'https://www.gazete.example';
const read = (path, body, site) => discover({ url: SITE + path, contentType: '', body: Buffer.from(body) }, site);
const pathsOf = (links) => links.map(({ url }) => url.replace(SITE, ''));
const list = (...paths) => `<ul>${paths.map((path) => `<li><a href="${path}">Bir yazı</a></li>`).join('')}</ul>`;

describe('an archive', () => {
  test.each([
    ['/yazarlar/ay-dede/', '/yazarlar/ay-dede/ilk-yazi-4101', '/yazarlar/gun-ana/oteki-yazi-4102'],
    ['/yazarlar/ay-dede/arsiv/getall', '/yazarlar/ay-dede/2024/05/19/ilk', '/yazarlar/gun-ana/2024/05/19/oteki'],
    ['/yazarlar/AyDede/Eski-Yazilar', '/yazarlar/AyDede/ilk/399', '/yazarlar/GunAna/oteki/398'],
    ['/kategori/yazarlar/ay-dede/', '/2013/yazarlar/ay-dede/ilk-3555/', '/2013/gundem/bir-haber-3556/'],
    ['/htyazar/ay-dede-12', '/ozel-icerikler/ay-dede/3771-ilk', '/ozel-icerikler/gun-ana/3772-oteki'],
    ['/ay-dede', '/ay-dede/ilk_2119.html', '/gun-ana/oteki_2120.html'],
    ['/ay-dede-a412', '/ilk-yazi-p4101', '/oteki-yazi-p4102'],
    ['/profil/ay-dede-77', '/makale/ilk-4101', '/makale/oteki-4102'],
    ['/yazarlar/default.aspx?ID=148', '/goster/haber.aspx?id=4101', '/goster/haber.aspx?id=4102'],
    ['/author/ay-dede/', '/?p=41', '/?p=42'],
  ])("at %s keeps its own column and not the sidebar's", async (path, own, other) => {
    const page = `<title>Ay Dede Yazıları</title><nav>${list('/spor/', '/yazarlar/')}</nav><div class="has-sidebar">
      <div><h1>Ay Dede</h1>${list(own, `${own}#yorumlar`, '/yazarlar/ay-dede/biyografi')}<a href="https://baska.example/bir-iki-uc-1234">İlan</a></div>
      <div><h3>ÇOK OKUNANLAR</h3>${list(other)}</div></div><aside>${list(other)}</aside>`;
    const { kind, articles } = await read(path, page);
    expect([kind, pathsOf(articles), articles[0].authors]).toEqual(['archive', [own], ['Ay Dede']]);
  });

  test('doubts a longer, unmarked list that stands apart from the heading', async () => {
    const page = `<div class="sol"><h1>Ay Dede</h1>${list('/makale/a-4101', '/makale/b-4102')}</div>
      <div class="sag">${list('/makale/c-4103', '/makale/d-4104', '/makale/e-4105')}</div>`;
    const { articles } = await read('/profil/ay-dede', page);
    expect(articles.map(({ doubtful }) => doubtful)).toEqual([false, false, true, true, true]);
  });

  test('keeps columns under an older form of address, and rows of alternating classes', async () => {
    const paths = ['/yazarlar/ay-dede/yeni-4101', '/koseyazisi/3001', '/koseyazisi/3002'];
    const rows = paths.map(
      (path, index) => `<div class="${index % 2 ? 'odd' : 'even'} satir"><a href="${path}">Yazı</a></div>`,
    );
    expect(pathsOf((await read('/yazarlar/ay-dede', rows.join(''))).articles)).toEqual(paths);
  });

  test("reads each card's title and date, not the masthead's or the teaser's", async () => {
    const page = `<span>2 Ocak 2027</span><h1>Ay Dede</h1>
      <div data-article-link="/yazarlar/ay-dede/bir-4101"><h3>Bir</h3><p>29 Ekim 1923 günü</p><i>08 EKİM 2013</i></div>
      <div data-article-link="/yazarlar/ay-dede/iki-4102"><h3>İki</h3></div>`;
    expect((await read('/yazarlar/ay-dede', page)).articles).toMatchObject([
      { title: 'Bir', publishedAt: '2013-10-08T00:00:00+03:00' },
      { title: 'İki', publishedAt: '' },
    ]);
  });

  test.each([
    ['/yazarlar/ay', '<a href="?p=2">Sonraki</a>', '/yazarlar/ay?p=2'],
    [
      '/yazarlar/ay?page=2',
      '<a href="?page=1">1</a><a href="?page=9">»</a><a href="?page=3">3</a>',
      '/yazarlar/ay?page=3',
    ],
    ['/yazarlar/ay', '<a href="?sayfa=1">1</a><a href="?sayfa=2">2</a>', '/yazarlar/ay?sayfa=2'],
    ['/yazarlar/ay', '<a href="?page=1">2</a><a href="?page=2">3</a>', '/yazarlar/ay?page=1'],
    ['/yazarlar/ay/2', '<nav><a href="/yazarlar/ay/3">3</a></nav>', '/yazarlar/ay/3'],
    ['/author/ay/', '<a href="page/2/">Older posts</a>', '/author/ay/page/2/'],
    ['/yazarlar/ay', '<link rel="next" href="?once=x7">', '/yazarlar/ay?once=x7'],
    ['/yazarlar/ay', '<button data-url="?once=x7">Daha fazla göster</button>', '/yazarlar/ay?once=x7'],
    ['/yazarlar/ay?p=3', '<a href="?p=2">Önceki</a>', undefined],
    ['/yazarlar/ay', '<a href="/spor/">Daha fazla</a><a href="/yazarlar/gun?p=2">2</a>', undefined],
    ['/yazar/12', '<a href="/yazar/13">Sonraki</a>', undefined],
    ['/yazarlar/ay', '<a href="/yazarlar/ay/412"><img></a><a href="/yazarlar/ay/412">İlk yazı</a>', undefined],
  ])('at %s with %s goes on to %s', async (path, pager, next) => {
    expect((await read(path, pager)).next).toBe(next && SITE + next);
  });

  test('any markup gives links to its own site only, each once', async () => {
    const pieces = [
      '<a href="/yazarlar/ay/bir-4101">',
      '<a href="//baska.example/bir-4102">',
      '<a href="%">',
      '<a href="?p=2">',
    ];
    const markup = fc.array(
      fc.oneof(fc.constantFrom(...pieces, '</a>', '<li>', '<header>', '<h1>', '</div>'), fc.string()),
    );
    const property = fc.property(markup, fc.constantFrom('/', '/yazarlar/', '/yazarlar/ay'), async (parts, path) => {
      const paths = pathsOf((await read(path, `<p>${parts.join('')}`)).articles);
      expect(paths).toEqual([...new Set(paths)].filter((own) => own.startsWith('/')));
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test('with too many links is refused', async () => {
    await expect(read('/yazarlar/ay', '<a href="/a"></a>'.repeat(20_001))).rejects.toThrow('more than 20000 links');
  });
});

test.each(['/yazarlar/ay-dede/yazi', '/yazarlar/23362103.asp', '/bir-kose-yazisi'])(
  '%s is one article',
  async (path) => {
    expect(await read(path, columnPage({ number: 1 }).replace('Yazı 1', 'Yazı'))).toMatchObject({
      kind: 'article',
      articles: [{ url: SITE + path }],
    });
  },
);

describe('a roster', () => {
  const people = { 'ay-dede': 'Ay Dede', 'gun-ana': 'Gün Ana', 'yel-baba': 'Yel Baba', 'su-perisi': 'Su Perisi' };
  test.each([
    ['links to archives', (slug, name) => `<a href="/yazarlar/${slug}/">${name}</a>`, '/yazarlar/*/'],
    ['archives at the root', (slug, name) => `<a href="/${slug}"><img alt="${name}"></a>`, '/*'],
    [
      'the latest columns alone',
      (slug, name) => `<b>${name}</b><a href="/yazarlar/${slug}/son/4101">Son</a>`,
      '/yazarlar/*/',
    ],
    [
      '"other columns" links',
      (slug, name) => `<b class="isim">${name}</b><a href="/liste.asp?y=${slug}">Diğer Yazıları</a>`,
      '/liste.asp?y=*',
    ],
  ])('of %s yields its columnists', async (_name, card, archive) => {
    const cards = Object.entries(people).map(([slug, name]) => `<div class="kart">${card(slug, name)}</div>`);
    const page = `<div class="ust"><a href="/ana-sayfa">Ana Sayfa</a> <a href="/uye-ol">Üye Ol</a></div>${cards.join('')}`;
    expect((await read('/yazarlar/', page)).columnists).toEqual(
      Object.entries(people).map(([slug, name]) => ({ name, url: SITE + archive.replace('*', slug) })),
    );
  });
});

describe('feeds and sitemaps', () => {
  test('RSS in a Turkish code page', async () => {
    const item = (path, name) => `<item><title>Işığın şarkısı</title><link>${path}?utm_source=rss</link>
      <dc:creator>${name}</dc:creator><pubDate>Sat, 25 May 2013 06:00:00 +0300</pubDate></item>`;
    const rss = `<?xml version="1.0" encoding="ISO-8859-9"?><rss version="2.0" xmlns:dc="http://purl.org/dc/elements/1.1/">
      <channel><title>G</title>${item(`${SITE}/a`, 'Ay Dede')}${item('/b', 'Gün Ana')}</channel></rss>`;
    expect((await read('/rss', iconv.encode(rss, 'iso-8859-9'))).articles).toMatchObject([
      { url: `${SITE}/a`, title: 'Işığın şarkısı', publishedAt: '2013-05-25T06:00:00+03:00', authors: ['Ay Dede'] },
      { url: `${SITE}/b`, authors: ['Gün Ana'] },
    ]);
  });

  test('Atom, with its next page', async () => {
    const atom = `<feed xmlns="http://www.w3.org/2005/Atom"><title>G</title><link rel="next" href="?p=2"/><entry><id>1</id>
      <link rel="edit" href="/e"/><link href="/a"/><updated>2020-01-02T00:00:00+03:00</updated></entry></feed>`;
    expect(await read('/atom', atom)).toMatchObject({
      next: `${SITE}/atom?p=2`,
      articles: [{ url: `${SITE}/a`, publishedAt: '', modifiedAt: '2020-01-02T00:00:00+03:00' }],
    });
  });

  test('a gzipped news sitemap, newest first and without tag pages or pictures', async () => {
    const xml = `<?xml version="1.0"?><!-- <html> --><urlset><url><loc>${SITE}/</loc></url><url><loc>${SITE}/etiket/kar</loc></url>
      <url><loc> ${SITE}/a?x=1&amp;y=2 </loc><lastmod>2020-01-01</lastmod><image:image><image:loc>/r.jpg</image:loc></image:image></url>
      <url><loc><![CDATA[${SITE}/b]]></loc><n:news><n:publication_date>2021-03-04</n:publication_date></n:news></url></urlset>`;
    const { articles } = await read('/sitemap.xml.gz', gzipSync(xml));
    expect(pathsOf(articles)).toEqual(['/b', '/a?x=1&y=2']);
    expect(articles[0].publishedAt).toBe('2021-03-04T00:00:00+03:00');
  });

  test('a sitemap that swells or nests past the limits is refused', async () => {
    await expect(read('/s.gz', gzipSync(Buffer.alloc(53_000_000), { level: 1 }))).rejects.toThrow('holds more than');
    await expect(read('/s.xml', `<urlset>${'<a>'.repeat(50)}`)).rejects.toThrow('nested more than');
  });

  test('a front page drawn by scripts leads to its feed', async () => {
    const { parts } = await read(
      '/',
      '<link rel="alternate" type="application/rss+xml" href="/rss"><div id="app"></div>',
    );
    expect(pathsOf(parts)).toEqual(['/rss']);
  });
});

describe('a site definition', () => {
  const page = `<h1>Ay Dede</h1>${list('/yazarlar/ay-dede/bir-4101')}<p><a class="kose" href="/x">Yazı</a></p><a href="?p=2">2</a>`;

  test('overrides the generic rules', async () => {
    const { articles, next, missedRules } = await read('/yazarlar/ay-dede', `${page}<a id="devam" href="/d">+</a>`, {
      links: '.kose',
      next: '#devam',
    });
    expect([pathsOf(articles), next, missedRules]).toEqual([['/x'], `${SITE}/d`, []]);
  });

  test('falls back to them when it stops matching, and says so', async () => {
    const { articles, missedRules } = await read('/yazarlar/ay-dede', page, { links: '.eski', next: '#devam' });
    expect([pathsOf(articles), missedRules]).toEqual([['/yazarlar/ay-dede/bir-4101'], ['links', 'next']]);
  });

  test('does not make an author of a section', async () => {
    const section = `<h1>Kültür Sanat</h1>${list('/bir-sergi-4101')}`;
    expect(await read('/kultur-sanat', section, { links: '.kose' })).toMatchObject({
      kind: 'section',
      articles: [{ authors: [] }],
    });
  });

  test('pages by number or by month, and moves an archive', () => {
    expect(pageAfter(`${SITE}/ay?s=4`, '?s={page}')).toBe(`${SITE}/ay?s=5`);
    expect(pageAfter(`${SITE}/ay?m=1&y=2020`, '?m={month}&y={year}')).toBe(`${SITE}/ay?m=12&y=2019`);
    expect(fullArchiveUrl(`${SITE}/yazarlar/ay/`, { archive: '/tum/{author}' })).toBe(`${SITE}/tum/ay`);
  });

  test("the user's fields stand over the bundled ones, which are all valid", () => {
    const findSite = createSiteFinder([
      ...quickSettings({ sites: BUNDLED_SITES }).sites,
      { host: 'www.birgun.net', body: '.yeni' },
    ]);
    expect(findSite('https://m.birgun.net/makale/1')).toMatchObject({ body: '.yeni', pages: '?p={page}' });
  });

  test('with a broken selector is refused by name', () => {
    expect(() => createSiteFinder([{ host: 'gazete.example', body: 'div[' }])).toThrow('`body` of gazete.example');
  });
});
