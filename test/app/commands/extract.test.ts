import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { column, TEXT } from '../../crawlers/extraction/pages.ts';
import { commandLine, parseLines } from '../../support/derlem.ts';

const derlem = commandLine();
writeFileSync(join(derlem.home, 'a.html'), column({ credits: '<p>Yazan: Uçan Divit</p><p>25 Mayıs 2020 13:18</p>' }));
writeFileSync(join(derlem.home, 'deep.html'), '<div>'.repeat(100_000));
writeFileSync(join(derlem.home, 'a.csv'), 'gövde;gün\nBir yazı.;05/03/2020\n');

test('prints each article, names each page that has none, and stores nothing', async () => {
  const { status, stdout, stderr } = await derlem.attempt('extract', 'deep.html', 'a.html', '--json');
  expect(parseLines(stdout)).toMatchObject([
    {
      file: 'a.html',
      title: 'Köprü ne zaman açılacak',
      authors: ['Uçan Divit'],
      publishedAt: '2020-05-25T13:18:00+03:00',
      text: TEXT,
    },
  ]);
  expect(stderr).toContain('deep.html: the page is nested more than 1000 elements deep');
  expect(status).toBe(3);
  expect(existsSync(derlem.folder)).toBe(false);
});

test('shows a person the whole text', async () => {
  expect(await derlem.run('extract', 'a.html')).toContain(`Address    -\n\n${TEXT}\n`);
});

test('takes the flags of ingest', async () => {
  const flags = [
    '--map',
    'text=gövde,date=gün',
    '--set',
    'author=Kör Kalem',
    '--date-order',
    'mdy',
    '--time-zone',
    'UTC',
  ];
  expect(await derlem.rows('extract', 'a.csv', ...flags)).toMatchObject([
    { file: 'a.csv:2', text: 'Bir yazı.', authors: ['Kör Kalem'], publishedAt: '2020-05-03T00:00:00+00:00' },
  ]);
  expect(await derlem.attempt('extract', 'a.csv', '--map', 'renk=gövde')).toMatchObject({ status: 2 });
});
