import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import * as fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { extractArticle, toArticle } from '../../../crawlers/extraction/article.ts';
import { parsePage } from '../../../crawlers/extraction/page.ts';
import { article, column, extract, linkedData, PARAGRAPHS, paragraphs, TEXT, URL } from './pages.ts';

const SIGNED = '<a class="yazar" href="/u">Uçan Divit</a> <span class="tarih">25 Mayıs 2020</span>';

describe('pages that are not articles', () => {
  const page = (title: string, body: string) =>
    `<html><head><title>${title}</title></head><body><h1>${title}</h1>${body}`;
  const teasers = PARAGRAPHS.map(
    (text, n) => `<div><h3><a href="/${n}">Köprü üzerine yazı ${n}</a></h3><p>${text}</p></div>`,
  );

  test.each([
    [
      'consent',
      page(
        'Gizliliğiniz',
        '<p>Size daha iyi hizmet vermek için çerezleri kullanıyoruz. Devam ederek çerez politikamızı kabul etmiş olursunuz.</p>',
      ),
    ],
    [
      'consent',
      page('Before you continue', '<p>We use cookies to deliver our services. Choose "Accept all" to go on.</p>'),
    ],
    [
      'paywall',
      column({
        credits: SIGNED,
        body: `<div><p>${PARAGRAPHS[0]}</p><div class="paywall">Yazının devamını okumak için abone olun.</div></div>`,
      }),
    ],
    ['paywall', column({ head: linkedData({ isAccessibleForFree: 'False' }), body: `<p>${PARAGRAPHS[0]}</p>` })],
    ['not found', page('Sayfa bulunamadı', `<div>${paragraphs()}</div>`)],
    ['not found', page('Örnek Gazete', '<p>Üzgünüz, aradığınız içerik yayından kaldırılmış olabilir.</p>')],
    ['not found', page('404 | Example', '<p>Try the front page instead.</p>')],
    ['listing', page('Uçan Divit', `<div>${teasers.join('')}</div>`)],
    [
      'empty',
      page('Örnek Gazete', '<div id="app"></div><footer>Bu sitedeki yazıların bütün hakları gazeteye aittir.</footer>'),
    ],
  ])('%s', (reason, html) => expect(extract(html)).toEqual({ kind: 'not-an-article', reason }));

  test('a banner, a subscription offer or a subject does not make an article one of them', () => {
    const after =
      '<div class="cookie-banner">Sitemizde çerezler kullanılmaktadır.</div><footer>Reklamsız okumak için abone olun.</footer>';
    expect(article(column({ after })).text).toBe(TEXT);
    expect(article(page('Kayıp kedi bulunamadı', `<div>${paragraphs()}</div>`)).text).toBe(TEXT);
    const onCookies = paragraphs([
      'Her site çerez kullanıyor ve biz de okumadan kabul ediyoruz.',
      'Oysa çerez masum değildir.',
    ]);
    expect(article(column({ credits: SIGNED, body: `<div>${onCookies}</div>` })).text).toContain('masum');
    expect(article(column({ head: linkedData({ isAccessibleForFree: false }) })).text).toBe(TEXT);
  });
});

describe('addresses', () => {
  const canonical = (href: string, url = URL) =>
    article(column({ head: `<link rel="canonical" href="${href}">` }), { url });

  test('www, AMP and tracking addresses are one article', () => {
    const copies = [
      article(column(), { url: `${URL.replace('//', '//www.')}?utm_source=x` }),
      article(column(), { url: `${URL}/amp` }),
      canonical(URL, 'https://amp.gazete.example/h/41000'),
      canonical(URL, ''),
    ];
    expect(copies.map((copy) => toArticle(copy).id)).toEqual([URL, URL, URL, URL]);
  });

  test.each(['/', '/yazi', 'https://baska.example/yazi/kopru-41000', 'javascript:void(0)'])(
    'a canonical link to %s is not believed',
    (href) => expect(canonical(href).url).toBe(URL),
  );

  test('a canonical link that drops the query which names the article is not believed', () => {
    const url = 'https://gazete.example/default.aspx?id=7';
    expect(canonical('/default.aspx', url).url).toBe(url);
  });
});

describe("a site's rules", () => {
  const html = column({
    head: '<meta name="gun" content="01.02.2020">',
    credits: `${SIGNED}<img class="portre" alt="Mavi Mürekkep"><b class="ust">Üst başlık</b>`,
    after: '<div class="asil"><p>Kısa bir yazı.</p><p class="not">Not: silinecek.</p></div>',
  });

  test('override the generic ones', () => {
    const rules = { title: '.ust', author: '.portre', date: 'meta[name=gun]', body: '.asil', remove: '.not' };
    expect(article(html, { rules })).toMatchObject({
      title: 'Üst başlık',
      authors: ['Mavi Mürekkep'],
      publishedAt: '2020-02-01T00:00:00+03:00',
      text: 'Kısa bir yazı.',
      missedRules: [],
    });
  });

  test('fall back to them and are named when they find nothing', () => {
    const rules = { title: '.yok', author: '.yok', date: 'h1', body: '.yok', remove: '.yok' };
    expect(article(html, { rules })).toEqual({ ...article(html), missedRules: ['title', 'body', 'author', 'date'] });
  });

  test('leave the document as it was', () => {
    const page = parsePage(Buffer.from(html));
    const before = page.$.html();
    extractArticle(page, { url: URL, rules: { remove: 'a, .not' } });
    expect(page.$.html()).toBe(before);
  });
});

describe('parsePage', () => {
  const textOf = (bytes: Buffer, contentType?: string) => parsePage(bytes, { contentType }).$('p').text();

  test('a UTF-8 page keeps its letters though a teaser is cut in the middle of one', () => {
    const page = Buffer.concat([
      Buffer.from('<p>Işığı İçti '),
      Buffer.from('ş').subarray(0, 1),
      Buffer.from('...</p>'),
    ]);
    expect(textOf(page)).toBe('Işığı İçti \ufffd...');
  });

  test('decodes by header, by a late declaration, and UTF-8 whatever is declared', () => {
    expect(textOf(iconv.encode('<p>Київ</p>', 'windows-1251'), 'text/html; charset=windows-1251')).toBe('Київ');
    expect(textOf(iconv.encode(`<!--${'x'.repeat(9000)}--><meta charset="koi8-u"><p>Київ</p>`, 'koi8-u'))).toBe('Київ');
    expect(textOf(iconv.encode('<p>Işığı İçti’</p>', 'windows-1254'))).toBe('Işığı İçti’');
    expect(textOf(Buffer.from('<meta charset="iso-8859-9"><p>Işığı</p>'))).toBe('Işığı');
  });

  test('refuses a page past a limit, and reads one at it', () => {
    expect(() => parsePage(Buffer.from('<div>'.repeat(100_000)))).toThrow('nested more than 1000');
    expect(() => parsePage(Buffer.from('<br>'.repeat(300_000)))).toThrow('more than 250000 elements');
    expect(() => parsePage(Buffer.alloc(10_000_001))).toThrow('larger than 10 MB');
    expect(article('<div>'.repeat(998) + paragraphs()).text).toBe(TEXT);
  });
});

test('an article does not keep its page in memory', () => {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');
  const used = () => {
    collectGarbage();
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  };
  const credits = '<a class="yazar">Uçan Divit Mürekkepoğlu</a>';
  const html = column({
    credits,
    head: `<meta property="article:section" content="Şehir ve ulaşım haberleri"><style>${'a{}'.repeat(100_000)}</style>`,
  });
  const before = used();
  const kept = Array.from({ length: 100 }, () => article(html));
  // Kept with their articles, the pages would take 60 MB.
  expect(used() - before).toBeLessThan(15e6);
  expect(kept[99].text).toBe(TEXT);
});

test.each(['isAccessibleForFree', 'author', 'headline', '@graph'])(
  'JSON-LD nested 100,000 deep in %s is passed over',
  (key) => {
    const data = `{"@type": "NewsArticle", "${key}": ${'['.repeat(100_000)}${']'.repeat(100_000)}}`;
    expect(extract(column({ head: `<script type="application/ld+json">${data}</script>` }))).toMatchObject({
      text: TEXT,
    });
  },
);

test('any soup of tags gives an article or a reason', async () => {
  const tags = 'div p td tr table a h1 li ul time aside article span pre br figure title'.split(' ');
  const marks = ['', ' class="author"', ' class="tarih"', ' hidden', ' href="/yazarlar/a/"', ' datetime="2020-01-01"'];
  const piece = fc.oneof(
    fc.tuple(fc.constantFrom(...tags), fc.constantFrom(...marks)).map(([tag, mark]) => `<${tag}${mark}>`),
    fc.constantFrom(...tags).map((tag) => `</${tag}>`),
    fc.constantFrom(...PARAGRAPHS, 'Uçan Divit', '25 Mayıs 2020', ' ', '&#0;', '<', '\n'),
    fc
      .tuple(
        fc.constantFrom('author', 'headline', '@graph', '@type', 'datePublished', 'publisher'),
        fc.jsonValue({ maxDepth: 2 }),
      )
      .map(([key, value]) => linkedData({ [key]: value })),
  );
  const property = fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), (pieces) => {
    const extraction = extract(pieces.join(''));
    if (extraction.kind === 'article') expect(extraction.text).toMatch(/^\S(?:.*\S)?$/s);
    else expect(extraction.reason).toBeTypeOf('string');
  });
  await fc.assert(property, { seed: 3, numRuns: 1500 });
});
