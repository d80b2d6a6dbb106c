import { describe, expect, test } from 'vitest';
import { article, column, linkedData, paragraphs } from './pages.ts';

describe('dates', () => {
  const published = (parts: Parameters<typeof column>[0]) => article(column(parts)).publishedAt;
  const DATELINE = '<span>25 Mayıs 2013</span>';

  test.each([
    '<header><a href="/">Ana sayfa</a><span class="date">2 Ocak 2027 Cumartesi</span></header>',
    '<div id="header"><div class="tarih">2 Ocak 2027</div></div>',
    '<div class="bugun">02.01.2027</div>',
    '<script>var published = "2027-01-02T10:00:00+03:00";</script>',
  ])("a masthead's or a script's date is not the article's: %s", (top) => {
    expect(published({ top, credits: DATELINE })).toBe('2013-05-25T00:00:00+03:00');
    expect(published({ top })).toBeNull();
  });

  test('a date in a sidebar or in a sentence is not the article’s', () => {
    const body = `<div><p>Her şey 3 Mart 2001 günü başladı.</p>${paragraphs()}</div>`;
    expect(published({ body, after: '<aside><time datetime="2020-01-01">1 Ocak</time></aside>' })).toBeNull();
  });

  test.each([
    { credits: '<p>Güncelleme: 27.05.2020 09:00 | Yayınlanma: 25.05.2020 13:18</p>' },
    { credits: '<div>SON GÜNCELLEME</div><div>27.05.2020 09:00</div><div>25.05.2020 13:18</div>' },
    {
      credits:
        '<time class="updated" datetime="2020-05-27T09:00">dün</time> <time datetime="2020-05-25T13:18">25 Mayıs</time>',
    },
    { head: linkedData({ dateModified: '2020-05-27T09:00:00+03:00', datePublished: '2020-05-25T13:18:00+03:00' }) },
    {
      head: linkedData({ dateModified: '2020-05-27T09:00:00+03:00', datePublished: '2020-05-27T09:00:00+03:00' }),
      credits: '<p>Giriş: 25.05.2020 13:18</p>',
    },
  ])('the updated date is not the published one: %j', (parts) => {
    expect(article(column(parts))).toMatchObject({
      publishedAt: '2020-05-25T13:18:00+03:00',
      updatedAt: '2020-05-27T09:00:00+03:00',
    });
  });

  test('13:18 stays 13:18, also where the metadata is on a twelve-hour clock', () => {
    const credits = '<span>25 Mayıs 2020 13:18</span>';
    const head = linkedData({ datePublished: '2020-05-25T01:18:00+03:00' });
    expect(published({ credits })).toBe('2020-05-25T13:18:00+03:00');
    expect(published({ credits, head })).toBe('2020-05-25T13:18:00+03:00');
  });

  test('metadata in UTC takes the zone that the page shows, so the day is the readers’ own', () => {
    const head = linkedData({ datePublished: '2020-05-24T22:30:00Z' });
    expect(published({ head, credits: '<span>25.05.2020 01:30</span>' })).toBe('2020-05-25T01:30:00+03:00');
    expect(published({ head })).toBe('2020-05-24T22:30:00+00:00');
  });

  test('the address gives the day when nothing else does', () => {
    const url = 'https://gazete.example/yazarlar/kalem/2020/05/25/kopru';
    expect(article(column(), { url }).publishedAt).toBe('2020-05-25T00:00:00+03:00');
  });
});

describe('authors', () => {
  const authors = (parts: Parameters<typeof column>[0]) => article(column(parts)).authors;
  const ROSTER = ['Kör Kalem', 'Sarı Defter', 'Eski Daktilo', 'Mor Silgi', 'Kuru Hokka']
    .map((name) => `<div class="item"><a class="author" href="/yazarlar/x/">${name}</a></div>`)
    .join('');

  test.each([`<aside>${ROSTER}</aside>`, `<div class="sag">${ROSTER}</div>`])(
    'sidebar bylines are not authors',
    (after) => {
      expect(authors({ credits: '<a class="yazar" href="/u">Uçan Divit</a>', after })).toEqual(['Uçan Divit']);
      expect(authors({ after })).toEqual([]);
    },
  );

  test.each([
    { head: linkedData({ author: [{ name: 'Uçan Divit' }, { name: 'Mavi Mürekkep' }] }) },
    { head: linkedData({ author: 'Uçan Divit ve Mavi Mürekkep' }) },
    {
      head: linkedData({
        '@graph': [
          { '@type': 'Article', author: [{ '@id': '#a' }, 'Mavi Mürekkep'] },
          { '@id': '#a', name: 'Uçan Divit' },
        ],
      }),
    },
    { head: '<meta name="author" content="Uçan Divit"><meta name="author" content="Mavi Mürekkep">' },
    {
      head: linkedData({ author: { name: 'Uçan Divit' } }),
      credits: '<p class="byline">Uçan Divit, Mavi Mürekkep</p>',
    },
    { credits: '<a rel="author" href="/1">Uçan Divit</a> <a rel="author" href="/2">Mavi Mürekkep</a>' },
    { credits: '<div class="byline"><span>Uçan Divit</span> <span>Mavi Mürekkep</span></div>' },
    { credits: '<p>Haber: Uçan Divit - Mavi Mürekkep / Haber Merkezi</p>' },
  ])('co-authors are all kept: %j', (parts) => expect(authors(parts)).toEqual(['Uçan Divit', 'Mavi Mürekkep']));

  test('a name that stands twice in different case is one author', () => {
    expect(authors({ head: linkedData({ author: ['Uçan Divit', 'UÇAN DİVİT'] }) })).toEqual(['Uçan Divit']);
  });

  test('the paper, a desk, a date and the maker of the site are not authors', () => {
    expect(authors({ head: linkedData({ author: { '@type': 'Organization', name: 'Örnek Yayıncılık' } }) })).toEqual(
      [],
    );
    expect(authors({ head: '<meta name="author" content="Haber Merkezi">' })).toEqual([]);
    expect(authors({ credits: '<span itemprop="author">10 Ekim 2013 Perşembe</span>' })).toEqual([]);
    const head = '<meta name="author" content="Kod Ustası">';
    expect(authors({ head, credits: '<div class="author"><img alt="Uçan Divit"></div>' })).toEqual(['Uçan Divit']);
  });

  test('an unmarked name counts beside its e-mail address, or if the address of the page holds it', () => {
    expect(authors({ credits: '<div>Uçan Divit</div><div>udivit@gazete.example</div>' })).toEqual(['Uçan Divit']);
    const url = 'https://gazete.example/yazarlar/ucan-divit/kopru-41000';
    expect(article(column({ top: '<b>Uçan DİVİT</b>' }), { url }).authors).toEqual(['Uçan DİVİT']);
  });

  test('a surname that is also a word of the trade is kept', () => {
    expect(authors({ head: linkedData({ author: { '@type': 'Person', name: 'Uçan Yazar' } }) })).toEqual([
      'Uçan Yazar',
    ]);
  });
});

describe('titles', () => {
  const title = (head: string, top: string) =>
    article(`<html><head>${head}</head><body>${top}<div>${paragraphs()}</div>`).title;

  test('an h1 with the logo or the columnist is not the title', () => {
    expect(title('<title>Köprü - Örnek Gazete</title>', '<h1>Örnek Gazete</h1><h2>Köprü</h2>')).toBe('Köprü');
    const head =
      '<meta property="og:title" content="Köprü - Uçan Divit"><meta name="articleAuthor" content="Uçan Divit">';
    expect(title(head, '<h1>Uçan Divit</h1>')).toBe('Köprü');
  });

  test('a headline broken over two lines is whole', () => {
    expect(title('<title>Köprü ne zaman açılacak</title>', '<h1>Köprü ne zaman<br>açılacak</h1>')).toBe(
      'Köprü ne zaman açılacak',
    );
  });
});
