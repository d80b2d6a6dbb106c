import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { beforeAll, expect, test } from 'vitest';
import { commandLine, jsonLinesFile, parseLines } from '../../support/derlem.ts';

const EMPTY = { authors: [], title: '', publishedAt: null, updatedAt: null, url: '', source: '', category: '' };
const ARTICLES = [
  {
    id: '007',
    authors: ['Divit, Uçan', 'Kör "Kalem"; O\'Mor'],
    title: '=HYPERLINK("x")',
    publishedAt: '2020-05-24T23:30:00-04:00',
    updatedAt: '2020-05-26T00:00:00+03:00',
    url: 'https://gazete.example/a?b=c',
    source: '@gazete',
    category: "'+1",
    text: '- Geldin mi?\r\n\r\n“Geldim” dedi;=1+1\tve\u2028gitti. 😀 \\N &amp; ',
  },
  { ...EMPTY, id: '-1', authors: ['Sarı Defter'], publishedAt: '1872-01-01T00:00:00+02:00', text: "'=Eski bir yazı" },
  { ...EMPTY, id: 'null', text: 'null' },
];

const derlem = commandLine();
beforeAll(() => derlem.run('ingest', jsonLinesFile(ARTICLES)));

test('writes the articles as they were received, all or a selection', async () => {
  expect(parseLines(await derlem.run('export'))).toEqual(ARTICLES);
  expect(await derlem.rows('export', '--author', 'SARI DEFTER')).toEqual([ARTICLES[1]]);
});

test.each(['a.jsonl.gz', 'a.csv', 'a.parquet'])('%s imports again unchanged', async (name) => {
  await derlem.run('export', name);
  expect(await derlem.rows('ingest', name)).toEqual([{ unchanged: 3, words: 0 }]);
});

test('no cell of a CSV runs as a formula', async () => {
  const cells = parse(await derlem.run('export', '--csv'), { bom: true }).flat();
  expect(cells).toHaveLength(36);
  expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
});

test("ClickHouse's own reader understands the Parquet file", async () => {
  await derlem.run('export', 'b.parquet');
  const sql = `SELECT id, authors FROM file('${join(derlem.home, 'b.parquet')}', Parquet)`;
  expect(await derlem.sql(sql)).toEqual(ARTICLES.map(({ id, authors }) => ({ id, authors })));
});

test('an existing file is replaced only when asked, and a failure leaves nothing behind', async () => {
  const path = join(derlem.home, 'mine.csv');
  writeFileSync(path, 'mine');
  expect(await derlem.attempt('export', path)).toMatchObject({ status: 2, stderr: expect.stringContaining('--force') });
  expect(readFileSync(path, 'utf8')).toBe('mine');
  expect(await derlem.attempt('export', 'data', '--format', 'csv', '--force')).toMatchObject({ status: 1 });
  expect(readdirSync(derlem.home).filter((name) => name.endsWith('.part'))).toEqual([]);
});
