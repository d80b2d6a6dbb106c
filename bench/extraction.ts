// Extraction beside Readability, and memory over many pages:
//   node --expose-gc dist/bench/extraction.js [FOLDER] [PAGES for the memory run]
// FOLDER holds .html or .html.gz files at any depth. Pages beside a gold.jsonl.gz of {id, text, authors, publishedAt},
// where id is the page's file name without its extension, are also scored.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Readability } from '@mozilla/readability';
import { decodeHTML, escapeUTF8 } from 'entities';
import { parseHTML } from 'linkedom';
import { readColumns } from '../app/demo/columns.ts';
import { printRows } from '../app/output.ts';
import { extractArticle } from '../crawlers/extraction/article.ts';
import { decodePage, parsePage } from '../crawlers/extraction/page.ts';
import { authorKey } from '../schemas/authors.ts';
import { parseDate } from '../schemas/dates.ts';

interface Found {
  text?: string;
  authors?: string[];
  publishedAt?: string | null;
}

const ROUNDS = 3;
const MEMORY_SAMPLES = 5;
const PAGE_FILE = /\.html?(?:\.gz)?$/;

function contentOf(path: string): Buffer {
  return path.endsWith('.gz') ? gunzipSync(readFileSync(path)) : readFileSync(path);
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

/** Each starts from a page's bytes, and both use the same decoder. */
const EXTRACTORS = {
  Derlem(page: Buffer): Found {
    const extraction = extractArticle(parsePage(page), { url: '' });
    return extraction.kind === 'article' ? extraction : {};
  },
  Readability(page: Buffer): Found {
    const article = new Readability(parseHTML(decodePage(page)).document).parse();
    return {
      // Its textContent runs paragraphs together, which would count against it.
      text: decodeHTML(
        (article?.content ?? '').replace(/<\/?(?:p|div|br|li|td|h\d)\b[^>]*>/g, '\n').replace(/<[^>]*>/g, ''),
      ),
      authors: article?.byline?.replace(/^by /i, '').split(/,| and /),
      publishedAt: parseDate(article?.publishedTime ?? ''),
    };
  },
};

function shinglesOf(text: Found['text']): Map<string, number> {
  const words = text?.match(/[\p{L}\p{N}_]+/gu) ?? [];
  const counts = new Map<string, number>();
  for (let start = 0; start < Math.max(Math.min(words.length, 1), words.length - 3); start++) {
    const shingle = words.slice(start, start + 4).join(' ');
    counts.set(shingle, (counts.get(shingle) ?? 0) + 1);
  }
  return counts;
}

/** The mean share of each first text's four-word shingles that the second has too. Empty first texts are left out. */
function meanOverlap(pairs: Found[][]): number {
  const shares = pairs.flatMap(([first, second]) => {
    const others = shinglesOf(second.text);
    let [shared, all] = [0, 0];
    for (const [shingle, count] of shinglesOf(first.text)) {
      shared += Math.min(count, others.get(shingle) ?? 0);
      all += count;
    }
    return all > 0 ? [shared / all] : [];
  });
  return shares.reduce((sum, share) => sum + share, 0) / shares.length;
}

function agreement(pairs: Found[][], keyOf: (found: Found) => string | undefined): string {
  const labelled = pairs.filter(([, gold]) => keyOf(gold));
  return `${labelled.filter(([found, gold]) => keyOf(found) === keyOf(gold)).length}/${labelled.length}`;
}

/** The body's F1 is that of Zyte's article extraction benchmark. */
function accuracyRows(folder: string, paths: string[]): object[] {
  const labels = join(folder, 'gold.jsonl.gz');
  if (!existsSync(labels)) return [];
  const golds: (Found & { id: string })[] = contentOf(labels)
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const pathOf = new Map(paths.map((path) => [path.replace(PAGE_FILE, ''), path]));
  return Object.entries(EXTRACTORS).map(([extractor, extract]) => {
    const pairs = golds.map((gold) => [extract(contentOf(pathOf.get(join(folder, gold.id)) as string)), gold]);
    const [precision, recall] = [meanOverlap(pairs), meanOverlap(pairs.map((pair) => pair.toReversed()))];
    return {
      set: basename(folder),
      extractor,
      'body F1': (2 * precision * recall) / (precision + recall),
      authors: agreement(pairs, ({ authors }) => authors?.map(authorKey).sort().join()),
      days: agreement(pairs, ({ publishedAt }) => publishedAt?.slice(0, 10)),
    };
  });
}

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
          run.found = pages.filter((page) => run.extract(page).text).length;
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
const names = folder ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
const paths = names.filter((name) => PAGE_FILE.test(name)).map((name) => join(folder, name));
const pages = folder ? paths.map(contentOf) : generatedPages();
if (pages.length === 0) throw new Error(`${folder} holds no .html or .html.gz file.`);
// Memory comes first, so that none of it is the other extractor's.
const memory = memoryRows(pages, Number(total), globalThis.gc);
await printRows(speedRows(pages), {});
await printRows(memory, {});
const accuracy = [...new Set(paths.map(dirname))].flatMap((set) => accuracyRows(set, paths));
if (accuracy.length > 0) await printRows(accuracy, {});
