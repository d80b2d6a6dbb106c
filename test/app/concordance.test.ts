import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { commandLine, jsonLinesFile } from '../support/derlem.ts';

const derlem = commandLine();
beforeAll(() =>
  derlem.run(
    'ingest',
    jsonLinesFile([
      {
        id: 'a',
        author: 'Ada Kalem',
        publishedAt: '2024-01-05',
        text: 'Koyu kahve içtim. Sonra yine koyu kahve istedim.',
      },
      { id: 'b', author: 'Bora Divit', publishedAt: '2024-02-05', text: '=Açık çay içtim.' },
      { id: 'c', author: 'Bora Divit', publishedAt: '2024-02-06', text: 'Çay bitti.' },
    ]),
  ),
);

test('kwic lines up its matches and says how many there are', async () => {
  expect(await derlem.attempt('kwic', 'koyu', 'kahve', '--width', '11')).toEqual({
    status: 0,
    stdout:
      '           Koyu kahve içtim.      2024-01-05  Ada Kalem  a\nSonra yine koyu kahve istedim.    2024-01-05  Ada Kalem  a\n',
    stderr: '2 matches.\n',
  });
});

test('kwic exports every line as CSV that a spreadsheet cannot run', async () => {
  expect((await derlem.run('kwic', 'çay', '--all', '--csv')).split('\n').map((line) => line.split(',')[0])).toEqual([
    'left',
    '',
    "'=Açık ",
    '',
  ]);
});

test('a collocation table is never stale after an ingest', async () => {
  const table = () => derlem.rows('collocations', 'kahve', '--window', '1', '--right', '0', '--min-count', '1');
  expect(await table()).toMatchObject([{ collocate: 'koyu', histogram: [2] }]);
  await derlem.run('ingest', jsonLinesFile([{ id: 'd', text: 'Koyu kahve.' }]));
  expect(await table()).toMatchObject([{ collocate: 'koyu', histogram: [3] }]);
});

test('trend follows several phrases, or finds rising words', async () => {
  expect((await derlem.rows('trend', 'koyu kahve', 'çay')).map((point) => point.perMillion)).toEqual([
    250_000, 0, 0, 400_000,
  ]);
  expect(await derlem.rows('trend', '--rising')).toMatchObject([{ word: 'çay' }]);
  expect((await derlem.attempt('trend')).status).toBe(2);
});

test('keywords compares with the rest or with a list', async () => {
  const list = join(derlem.home, 'list.txt');
  writeFileSync(list, 'ÇAY 10\nsu 90\n');
  const options = ['keywords', '--author', 'Bora Divit', '--min-count', '2'];
  expect(await derlem.rows(...options)).toMatchObject([{ word: 'çay', weirdness: null }]);
  expect(await derlem.rows(...options, '--against-list', list, '--list-size', '1000')).toMatchObject([
    { word: 'çay', weirdness: 40 },
  ]);
});
