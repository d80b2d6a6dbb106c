import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readJudgementFile, readQueryFile } from '../../app/judged-queries.ts';
import { Tally } from '../../app/tally.ts';
import { silentLog } from '../support/corpus.ts';
import { commandLine, jsonLinesFile, scratchFolder } from '../support/derlem.ts';

function file(text: string) {
  const path = join(scratchFolder(), 'file');
  writeFileSync(path, text);
  return path;
}

it.each([
  ['JSON Lines', '{"_id": "1", "text": "elma, armut"}\n{"id": 2, "query": "kiraz"}\n'],
  ['a table', 'Sorgular\r\nID;Sorgu\r\n1;elma, armut\r\n\r\n2;kiraz\r\n'],
  ['ids and tabs', '1\telma, armut\n2\tkiraz'],
  ['one a line', 'elma, armut\n\nkiraz\n'],
])('reads queries as %s', async (_, text) => {
  expect(await readQueryFile(file(text), new Tally(silentLog))).toEqual([
    { id: '1', text: 'elma, armut' },
    { id: '2', text: 'kiraz' },
  ]);
});

it.each([
  ['TREC', 'q1 0 a 1\nq1 0 b 0\nq1  Q0  c  2\n'],
  ['BEIR', 'query-id\tcorpus-id\tscore\nq1\ta\t1\nq1\tb\t0\nq1\tc\t2\n'],
  ['JSON Lines', '{"query_id": "q1", "doc_id": "a"}\n{"query_id": "q1", "doc_id": "c", "relevance": 2}\n'],
  ['pairs', 'q1,a\nq1,c\n'],
])('reads judgements as %s', async (_, text) => {
  expect(await readJudgementFile(file(text), new Tally(silentLog))).toEqual(new Map([['q1', new Set(['a', 'c'])]]));
});

it('names what a file of queries lacks', async () => {
  const tally = new Tally(silentLog);
  await expect(readQueryFile(file('id\n1\n'), tally)).rejects.toThrow('no row holds the columns text');
  await expect(readQueryFile(file(''), tally)).rejects.toThrow('holds no queries');
  expect(await readQueryFile(file('// note\n{"text": "elma"}\n'), tally)).toMatchObject([{ text: 'elma' }]);
  expect(tally.counts.rejected).toBe(1);
});

it('searches, measures and edits the stop list from the command line', async () => {
  const derlem = commandLine();
  const articles = [
    { id: 'a', title: 'Okul', text: 'Öğretmenler geldi.' },
    { id: 'b', text: 'Kiraz çiçek açtı.' },
  ];
  await derlem.run('ingest', jsonLinesFile(articles));
  expect(await derlem.run('search', 'ogretmen')).toContain('[Öğretmenler] geldi.');

  const queries = file('q1\tkirazlar\nq2\telma\n');
  expect(await derlem.rows('search', '--queries', queries)).toEqual([
    { id: 'q1', hits: [{ id: 'b', score: expect.any(Number) }] },
    { id: 'q2', hits: [] },
  ]);
  const measured = await derlem.attempt(
    'search',
    '--queries',
    queries,
    '--qrels',
    file('q1 0 b 1\nq2 0 z 1\nq2 0 a yes\n'),
    '--json',
  );
  expect(JSON.parse(measured.stdout)).toMatchObject({ queries: 2, missed10: 1, precision10: 0.05, mrr10: 0.5 });
  expect(measured.status).toBe(3);
  expect(measured.stderr).toMatch(/:3: the grade "yes" is not a number.*lacks 1 of the relevant articles/s);

  await derlem.run('stoplist', 'add', 'kiraz');
  expect(await derlem.rows('stoplist')).toContainEqual({ term: 'kiraz', count: 1, reason: 'added' });
  expect(await derlem.attempt('search', 'kiraz', '--weighting', 'tf')).toMatchObject({ status: 2 });
});
