import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { canonicalUrl, cleanUrl, siteOf } from '../../crawlers/address.ts';

describe('canonicalUrl', () => {
  test.each([
    'http://www.gazete.example/yazarlar/ay/ilk-yazi-7/',
    'https://m.gazete.example/yazarlar/ay/ilk-yazi-7#yorumlar',
    'https://amp.gazete.example/yazarlar/ay/ilk-yazi-7',
    'https://GAZETE.example:443/amp/yazarlar/ay/ilk-yazi-7',
    'https://gazete.example/yazarlar/ay/ilk-yazi-7/amp/',
    'https://gazete.example/yazarlar/ay/ilk-yazi-7.amp',
    'https://gazete.example/yazarlar/ay/ilk-yazi-7?amp=1',
    'https://gazete.example/yazarlar/ay/ilk%2dyazi-7?utm_source=a&fbclid=b&gclid=c',
    ' https://okur:gizli@gazete.example//yazarlar/ay/ilk-yazi-7;jsessionid=1 ',
  ])('gives %s the identity of the plain address', (url) => {
    expect(canonicalUrl(url)).toBe('https://gazete.example/yazarlar/ay/ilk-yazi-7');
  });

  test('keeps what chooses a page', () => {
    expect(canonicalUrl('http://gazete.example:8080/Yazi.asp?y=2&id=7')).toBe(
      'https://gazete.example:8080/Yazi.asp?id=7&y=2',
    );
    expect(canonicalUrl('https://gazete.example/etiket/amp/2')).toBe('https://gazete.example/etiket/amp/2');
  });

  test('leaves other text alone', () => {
    expect(canonicalUrl(' arsiv/1.txt ')).toBe('arsiv/1.txt');
  });

  test('does not change its own result', async () => {
    await fc.assert(
      fc.property(fc.webUrl({ withQueryParameters: true, withFragments: true }), (url) => {
        expect(canonicalUrl(canonicalUrl(url))).toBe(canonicalUrl(url));
      }),
      { seed: 1 },
    );
  });
});

test('a clean address still works: only tracking, passwords and the fragment go', () => {
  expect(cleanUrl('http://a:b@www.gazete.example/yazi/?b=%FD&utm_medium=x&a#son')).toBe(
    'http://www.gazete.example/yazi/?b=%FD&a',
  );
});

test('a prefix that is the name of the site stays', () => {
  expect(['https://m.gazete.com.tr', 'https://amp.dev', 'https://mobil.com.tr'].map(siteOf)).toEqual([
    'gazete.com.tr',
    'amp.dev',
    'mobil.com.tr',
  ]);
});
