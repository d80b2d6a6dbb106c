import { load } from 'cheerio/slim';
import { messageOf, UsageError } from '../schemas/errors.ts';
import type { SiteDefinition } from '../schemas/settings/crawl.ts';
import { siteOf } from './address.ts';

/**
 * Not checked against the live sites. The selectors are those that public scrapers relied on from 2020 to 2026, newest
 * first, and those of pages saved in 2013. Whatever a definition leaves out is found by the generic rules.
 */
export const BUNDLED_SITES: SiteDefinition[] = [
  {
    host: 'hurriyet.com.tr',
    links: 'div.highlighted-box',
    pages: '?p={page}',
    title: '.news-detail-title',
    author: '.author-detail-title',
    date: 'div.author-inf time, time.author-date, div.article-date',
    body: 'div.author-content.readingTime, .article-content.news-text',
    remove: '[class^="medyanet-"]',
  },
  {
    host: 'milliyet.com.tr',
    links: '.box-preview',
    pages: '?page={page}',
    title: '.news-detail-title',
    date: '.content-date, .article__date, .article__time',
    body: 'div.author-content.news-content, .article__content, .article__detail',
  },
  {
    host: 'sabah.com.tr',
    archive: '/yazarlar/{author}/arsiv/getall',
    pages: '?page={page}',
    title: 'meta[property="og:title"]',
    author: 'meta[name="articleAuthor"]',
  },
  {
    host: 'sozcu.com.tr',
    links: '.list-group-item',
    pages: '?SelectedMonth={month}&SelectedYear={year}',
    title: '.author-content-title',
    body: '.article-body, .author-the-content',
  },
  {
    host: 'cumhuriyet.com.tr',
    links: '#articles-container, ul.yazilar',
    title: 'h1.baslik',
    date: 'meta[name="datePublished"], .yayin-tarihi',
    body: '.haberMetni',
  },
  { host: 'haberturk.com', links: '#infinite-data', body: 'article[property="articleBody"]' },
  { host: 'aksam.com.tr', title: 'h1[itemprop="headline"]', body: '[itemprop="articleBody"]', remove: 'aside' },
  { host: 'yenisafak.com', links: '.left-content .ys-link' },
  { host: 'yenisafak.com.tr', date: 'li.tarih', body: '.article-text' },
  { host: 'radikal.com.tr', author: '.author img', date: '.text_size span', body: '#metin2' },
  { host: 'zaman.com.tr', author: '[itemprop="author"]', date: '.detayTarih', body: '[itemprop="articleBody"]' },
  { host: 'gazetevatan.com', links: 'a[href*="-yazar-yazisi-"]', date: '.cdate' },
  { host: 'yeniasir.com.tr', archive: '/yazar-tum-yazilar/{author}' },
  { host: 't24.com.tr', links: 'section.aramakartalanimobil' },
  {
    host: 'birgun.net',
    links: 'h2.card-title a',
    pages: '?p={page}',
    title: '.page-header h1',
    author: 'h4.m-0 a',
    date: 'li.nav-item.no-line',
    body: 'div.resize',
  },
  { host: 'halktv.com.tr', pages: '?page={page}', body: '.text-content' },
  { host: 'nefes.com.tr', pages: '?sayfa={page}' },
  { host: 'yenicaggazetesi.com.tr', pages: '?sayfa={page}', date: 'meta[property="article:published_time"]' },
  { host: 'odatv.com', pages: '?sayfa={page}', date: 'meta[property="article:published_time"]' },
];

const SELECTORS = ['links', 'next', 'title', 'author', 'date', 'body', 'remove'] as const;

export type SiteFinder = (url: string) => SiteDefinition | undefined;

/** Finds the definition for an address. The user's fields stand over the bundled ones, one by one. */
export function createSiteFinder(own: SiteDefinition[]): SiteFinder {
  own.forEach(checkSelectors);
  const sites = new Map<string, SiteDefinition>();
  for (const site of [...BUNDLED_SITES, ...own]) {
    const host = siteOf(`http://${site.host}`);
    sites.set(host, { ...sites.get(host), ...site });
  }
  return (url) => sites.get(siteOf(url));
}

function checkSelectors(site: SiteDefinition): void {
  const $ = load('<p></p>');
  for (const field of SELECTORS) {
    try {
      $.root().find(site[field]);
    } catch (error) {
      throw new UsageError(`crawl.sites: \`${field}\` of ${site.host} is not a CSS selector: ${messageOf(error)}`);
    }
  }
}
