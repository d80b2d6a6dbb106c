import { expect } from 'vitest';
import { type ExtractedArticle, type ExtractOptions, extractArticle } from '../../../crawlers/extraction/article.ts';
import { parsePage } from '../../../crawlers/extraction/page.ts';

// The texts are model-written, and the names are pen names of no real person.
export const PARAGRAPHS = [
  'Mahallenin fırını bu sabah her zamankinden erken açıldı. Kuyrukta bekleyenler yağmuru, ekmeğin fiyatını ve kapanan köprüyü konuşuyordu.',
  'Köprü üç aydır onarımda. Karşı yakaya geçmek isteyen herkes iskeleye iniyor, vapuru kaçıran da yarım saat ayakta beklemek zorunda kalıyor.',
  'Belediye işin baharda biteceğini söylüyor. Esnaf ise aynı sözü geçen yıl da duyduğunu, bu yüzden takvime değil iskeleye baktığını anlatıyor.',
  'Ben yine de umutluyum. Çünkü bu şehirde hiçbir iş zamanında bitmez ama başlanan işlerin çoğu, herkes unuttuktan sonra da olsa, bir gün biter.',
];
export const TEXT = PARAGRAPHS.join('\n');
export const URL = 'https://gazete.example/yazi/kopru-ne-zaman-acilacak-41000';

export function paragraphs(texts = PARAGRAPHS) {
  return texts.map((text) => `<p>${text}</p>`).join('');
}

export function linkedData(fields: object) {
  return `<script type="application/ld+json">${JSON.stringify({ '@type': 'NewsArticle', ...fields })}</script>`;
}

/** A column's page. `top` comes before the article, `credits` under its headline and `after` beside it. */
export function column({ head = '', top = '', credits = '', body = `<div>${paragraphs()}</div>`, after = '' } = {}) {
  return `<html lang="tr"><head><title>Köprü ne zaman açılacak - Örnek Gazete</title>${head}</head><body>${top}
    <div class="main"><h1>Köprü ne zaman açılacak</h1>${credits}${body}</div>${after}
    <footer>Tüm hakları saklıdır.</footer></body></html>`;
}

export function extract(html: string, options: Partial<ExtractOptions> = {}) {
  return extractArticle(parsePage(Buffer.from(html)), { url: URL, ...options });
}

export function article(html: string, options: Partial<ExtractOptions> = {}) {
  const extraction = extract(html, options);
  expect(extraction).toMatchObject({ kind: 'article' });
  return extraction as ExtractedArticle;
}
