import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { QUESTIONS } from '../../../app/dashboard/questions.ts';
import { readColumns } from '../../../app/demo/columns.ts';
import { packageFile } from '../../../schemas/package-file.ts';
import { commandLine, jsonLinesFile } from '../../support/derlem.ts';

const columns = readColumns().map(({ columnist, path, ...column }) => ({
  ...column,
  id: path,
  author: columnist.name,
}));
const [{ author, id, text }] = columns;
const derlem = commandLine();
const adverts = Array.from({ length: 30 }, (_, n) => ({
  id: `advert/${n}`,
  source: 'ilan',
  publishedAt: '2026-06-01',
  text: `Duyuru ${n}. Bizi her gün buradan izlemeyi unutmayın.`,
}));
await derlem.run(
  'ingest',
  jsonLinesFile([...columns, ...adverts, { id: 'formula', title: '=1+1', text: 'Hesap işi.' }]),
);
await derlem.run('profiles', 'build');
const { url } = await derlem.serve('run');
const writer = { authorization: `Bearer ${readFileSync(join(derlem.folder, 'token'), 'utf8').trim()}` };

const get = (path: string, query = {}, init = {}) => fetch(`${url}/api/${path}?${new URLSearchParams(query)}`, init);
const post = (path: string, body: object, headers = {}) =>
  fetch(`${url}/api/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
const replyOf = async (response: Promise<Response>) => ({
  status: (await response).status,
  ...(await (await response).json()),
});

await post('panel', { title: 'Count', sql: 'SELECT count() AS articles FROM articles' }, writer);

describe('questions', () => {
  const options = { query: 'bir', author, id, person: 'Keloğlan', title: 'Count', since: '2026', n: '2' };

  it.each(Object.keys(QUESTIONS))('%s is documented, and answers with SQL that a reader can run', async (path) => {
    expect(readFileSync(packageFile('docs/dashboard.md'), 'utf8')).toContain(`\`${path}\``);
    const reply = await replyOf(get(path, options));
    expect(reply).toMatchObject({ status: 200, current: true });
    expect(reply.sql.length).toBeGreaterThan(0);
    for (const sql of reply.sql) expect((await replyOf(post('sql', { sql }))).error, sql).toBeUndefined();
  });

  it('answers as the command line does, and with its SQL also after the command has cached the answer', async () => {
    const expected = await derlem.rows('ngrams', '-n', '3', '--top', '5');
    const { value, sql } = await replyOf(get('ngrams', { n: 3, top: 5 }));
    expect(value).toEqual(expected);
    const shown = await replyOf(post('sql', { sql: sql[0] }));
    expect(shown.value.rows).toEqual(expected.map(({ ngram, count }) => [ngram, count]));
  });

  it('holds an article as soon as its ingest has returned', async () => {
    const total = async () => (await replyOf(get('articles'))).value.total;
    const before = await total();
    await derlem.run('ingest', jsonLinesFile([{ id: 'late', text: 'Geç geldi.' }]));
    expect(await total()).toBe(before + 1);
  });

  it.each([
    ['keywords', { author, top: 0 }, /top: from 1 to 1000/],
    ['ngrams', { top: 5000 }, /top: from 1 to 1000/],
    ['articles', { since: 'soon' }, /"soon" is not a date/],
    ['profile', { author: 'Nobody' }, /no profile of "Nobody"/],
  ])('refuses %s with %o and says why', async (path, query, reason) => {
    expect(await replyOf(get(path, query))).toEqual({ status: 400, error: expect.stringMatching(reason) });
  });

  it('identifies a plain-text body, within a limit', async () => {
    const identify = (body: string) => replyOf(get('identify', { top: 1 }, { method: 'POST', body }));
    expect((await identify(text)).value.candidates).toMatchObject([{ author }]);
    expect(await identify('a '.repeat(50_001))).toEqual({
      status: 400,
      error: expect.stringMatching(/at most 100000/),
    });
  });
});

describe('SQL', () => {
  it('keeps the digits of wide integers, and says when rows were cut', async () => {
    const { value } = await replyOf(post('sql', { sql: 'SELECT number, 18446744073709551615 FROM numbers(1001)' }));
    expect([value.rows.length, value.rows[1], value.cut]).toEqual([1000, [1, '18446744073709551615'], true]);
  });

  it('gives the whole result as CSV that a spreadsheet cannot run', async () => {
    const sql = "SELECT title AS `@name`, toInt64(-1) AS n FROM articles, numbers(2500) AS copies WHERE id = 'formula'";
    expect(await (await post('sql', { sql, format: 'csv' })).text()).toBe(`'@name,n\n${"'=1+1,-1\n".repeat(2500)}`);
    expect(await (await get('article', { id: 'formula', format: 'csv' })).text()).toContain("formula,'=1+1,");
  });

  it('only reads, even with the token', async () => {
    const sql = 'TRUNCATE TABLE dashboard_panels';
    expect((await post('sql', { sql }, writer)).status).toBe(403);
    expect((await post('sql', { sql, format: 'csv' })).status).toBe(403);
    expect((await post('panel', { title: 'Bad', sql }, writer)).status).toBe(403);
  });

  it("passes on the engine's own words about a wrong query", async () => {
    expect(await replyOf(post('sql', { sql: 'SELECT colour FROM articles' }))).toEqual({
      status: 422,
      error: expect.stringContaining('colour'),
    });
  });
});

it('changes panels only with the token', async () => {
  const titles = async () => (await replyOf(get('panels'))).value.map(({ title }) => title);
  const panel = { title: 'Mine', sql: 'SELECT 1' };
  expect((await post('panel', panel)).status).toBe(403);
  expect((await post('panel', panel, { authorization: 'Bearer guess' })).status).toBe(403);
  expect((await get('panel', { title: 'Count' }, { method: 'DELETE' })).status).toBe(403);
  expect(await titles()).toEqual(['Count']);
  await post('panel', panel, writer);
  await get('panel', { title: 'Count' }, { method: 'DELETE', headers: writer });
  expect(await titles()).toEqual(['Mine']);
});
