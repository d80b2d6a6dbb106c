// Extraction beside Readability, then memory over many pages:
//   node --expose-gc dist/bench/extraction.js [FOLDER of .html or .html.gz files] [PAGES for the memory run]
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Readability } from '@mozilla/readability';
import { decodeBuffer } from 'encoding-sniffer';
import { escapeUTF8 } from 'entities';
import { parseHTML } from 'linkedom';
import { readColumns } from '../app/demo/columns.ts';
import { printRows } from '../app/output.ts';
import { extractArticle } from '../crawlers/extraction/article.ts';
import { parsePage } from '../crawlers/extraction/page.ts';

const ROUNDS = 3;
const MEMORY_SAMPLES = 5;

function savedPages(folder: string): Buffer[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.html?(?:\.gz)?$/.test(name))
    .map((name) => {
      const bytes = readFileSync(join(folder, name));
      return name.endsWith('.gz') ? gunzipSync(bytes) : bytes;
    });
}

/** The demo's columns, each among as many menus, teasers and scripts as a real paper puts around one. */
function generatedPages(): Buffer[] {
  const columns = readColumns();
  const teasers = columns
    .map(
      ({ path, title, text }) =>
        `<div class="card"><a href="${path}"><img src="${path}.jpg"><h3>${escapeUTF8(title)}</h3></a><p>${escapeUTF8(text.slice(0, 120))}</p></div>`,
    )
    .join('');
  const menu = columns
    .map(({ path, title }) => `<li class="item"><a href="${path}"><span>${escapeUTF8(title)}</span></a></li>`)
    .join('');
  const script = `<script>window.state = ${JSON.stringify(columns.slice(0, 20))}</script>`;
  return columns.map(({ title, columnist, publishedAt, text }) =>
    Buffer.from(`<html><head><meta charset="utf-8"><title>${escapeUTF8(title)}</title>${script}</head><body>
      <nav><ul>${menu.repeat(3)}</ul></nav><article><h1>${escapeUTF8(title)}</h1><a rel="author">${columnist.name}</a>
      <time datetime="${publishedAt}"></time><div><p>${escapeUTF8(text).replaceAll('\n', '</p><p>')}</p></div></article>
      <aside>${teasers.repeat(2)}</aside><footer><ul>${menu}</ul></footer></body></html>`),
  );
}

/** Each goes from a page's bytes to its article's text. */
const EXTRACTORS = {
  Derlem(page: Buffer): string {
    const extraction = extractArticle(parsePage(page), { url: '' });
    return extraction.kind === 'article' ? extraction.text : '';
  },
  'Readability on linkedom'(page: Buffer): string {
    const { document } = parseHTML(decodeBuffer(page, { defaultEncoding: 'utf-8' }));
    return new Readability(document).parse()?.textContent ?? '';
  },
};

function cpuSeconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** The extractors take turns, and each one's median round counts. */
function speedRows(pages: Buffer[]): object[] {
  const runs = Object.entries(EXTRACTORS).map(([name, extract]) => ({
    name,
    extract,
    seconds: [] as number[],
    found: 0,
  }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const run of runs) {
      run.seconds.push(
        cpuSeconds(() => {
          run.found = pages.filter((page) => run.extract(page) !== '').length;
        }),
      );
    }
  }
  const speeds = runs.map(({ seconds }) => pages.length / seconds.sort((a, b) => a - b)[ROUNDS >> 1]);
  return runs.map(({ name, found }, index) => ({
    extractor: name,
    pages: pages.length,
    'with an article': found,
    'pages a CPU second': Math.round(speeds[index]),
    'times Readability': (speeds[index] / speeds[1]).toFixed(1),
  }));
}

function memoryRows(pages: Buffer[], total: number, collectGarbage: () => void): object[] {
  const rows: object[] = [];
  for (let done = 1; done <= total; done++) {
    EXTRACTORS.Derlem(pages[done % pages.length]);
    if (done % Math.ceil(total / MEMORY_SAMPLES) !== 0) continue;
    collectGarbage();
    const { heapUsed, rss } = process.memoryUsage();
    rows.push({ pages: done, 'live heap, MB': (heapUsed / 1e6).toFixed(1), 'resident, MB': Math.round(rss / 1e6) });
  }
  return rows;
}

const [folder, total = '20000'] = process.argv.slice(2);
if (!globalThis.gc) throw new Error('Run this with node --expose-gc.');
const pages = folder ? savedPages(folder) : generatedPages();
if (pages.length === 0) throw new Error(`${folder} holds no .html or .html.gz file.`);
// Memory comes first, so that none of it is the other extractor's.
const memory = memoryRows(pages, Number(total), globalThis.gc);
await printRows(speedRows(pages), {});
await printRows(memory, {});
