import { escapeUTF8 } from 'entities';
import type { Column, Columnist } from './columns.ts';

export const ROSTER_PATH = '/yazarlar/';
export const FEED_PATH = '/rss/yazarlar.xml';
export const ROBOTS = 'User-agent: *\nDisallow: /uye/\n';

const PAPER = 'Masal Postası';
const COLUMNS_A_PAGE = 4;
const FEED_LENGTH = 20;
const dayFormat = new Intl.DateTimeFormat('tr', { dateStyle: 'long', timeZone: 'Europe/Istanbul' });

function link(path: string, text: string): string {
  return `<a href="${path}">${escapeUTF8(text)}</a>`;
}

function time({ publishedAt }: Column): string {
  return `<time datetime="${publishedAt}">${dayFormat.format(new Date(publishedAt))}</time>`;
}

/** What surrounds every page, with the menu, sidebar and footer that a crawler has to leave out. */
function layout(title: string, main: string, newestFirst: Column[], head = ''): string {
  const latest = newestFirst.slice(0, 3).map((column) => `<li>${link(column.path, column.title)}</li>`);
  return `<!doctype html>
<html lang="tr"><head><meta charset="utf-8"><title>${escapeUTF8(title)} - ${PAPER}</title>${head}
<meta property="og:site_name" content="${PAPER}">
<link rel="alternate" type="application/rss+xml" href="${FEED_PATH}">
<style>body { font: 18px/1.6 Georgia, serif; max-width: 42rem; margin: 2rem auto; padding: 0 1rem }</style></head>
<body><header><nav><b>${PAPER}</b> · ${link(ROSTER_PATH, 'Yazarlar')} · ${link(FEED_PATH, 'RSS')}</nav></header>
<main>${main}</main>
<aside><h3>Son yazılar</h3><ul>${latest.join('')}</ul></aside>
<footer>Bu gazete ve yazarları kurgudur. Yazıları bir dil modeli yazmıştır.</footer></body></html>`;
}

export function rosterPage(columnists: Columnist[], newestFirst: Column[]): string {
  const cards = columnists.map((columnist) => {
    const latest = newestFirst.find((column) => column.columnist === columnist);
    const teaser = latest ? `: ${link(latest.path, latest.title)}` : '';
    return `<li><h2>${link(columnist.path, columnist.name)}</h2>${columnist.subject}${teaser}</li>`;
  });
  return layout('Yazarlar', `<h1>Yazarlar</h1><ul>${cards.join('')}</ul>`, newestFirst);
}

export function archivePage(columnist: Columnist, number: number, newestFirst: Column[]): string {
  const own = newestFirst.filter((column) => column.columnist === columnist);
  const items = own
    .slice((number - 1) * COLUMNS_A_PAGE, number * COLUMNS_A_PAGE)
    .map((column) => `<li>${link(column.path, column.title)} ${time(column)}</li>`);
  const next = number * COLUMNS_A_PAGE < own.length ? link(`?sayfa=${number + 1}`, 'Sonraki') : '';
  return layout(columnist.name, `<h1>${columnist.name}</h1><ul>${items.join('')}</ul>${next}`, newestFirst);
}

export function columnPage(column: Column, newestFirst: Column[]): string {
  const { columnist, title, publishedAt, text } = column;
  const head = `<meta name="author" content="${columnist.name}">
<meta property="article:section" content="${columnist.subject}">
<meta property="article:published_time" content="${publishedAt}">`;
  const paragraphs = text.split('\n').map((paragraph) => `<p>${escapeUTF8(paragraph)}</p>`);
  const main = `<article><h1>${escapeUTF8(title)}</h1>
<div class="byline">${link(columnist.path, columnist.name)} ${time(column)}</div>
<div itemprop="articleBody">${paragraphs.join('\n')}</div></article>`;
  return layout(title, main, newestFirst, head);
}

export function feed(origin: string, newestFirst: Column[]): string {
  const items = newestFirst.slice(0, FEED_LENGTH).map(
    (column) => `<item><title>${escapeUTF8(column.title)}</title><link>${origin}${column.path}</link>
<dc:creator>${column.columnist.name}</dc:creator><pubDate>${new Date(column.publishedAt).toUTCString()}</pubDate></item>`,
  );
  return `<?xml version="1.0" encoding="utf-8"?>
<rss version="2.0" xmlns:dc="http://purl.org/dc/elements/1.1/"><channel><title>${PAPER}</title>
<link>${origin}</link><description>Kurgu köşe yazıları</description>${items.join('\n')}</channel></rss>`;
}
