import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { readFrequencyList, readNameReference } from '../../app/frequency-list.ts';
import { scratchFolder } from '../support/derlem.ts';

function read(content: string, size?: string) {
  const path = join(scratchFolder(), 'list.csv');
  writeFileSync(path, content);
  return readFrequencyList(path, 'tr', size);
}

test.each([
  'ılık 1200\n2020 30\n',
  '   1200 ılık\n     30 2020\n',
  '1\tılık\t1200\n2\t2020\t30\n',
  'ILIK,1000\nılık,200\n2020,30\n',
  'Sıklık listesi\r\n\r\nKelime;Sıklık\r\nılık;1.200\r\n;\r\n2020;30,0\r\nToplam;1.230\r\n',
  'rank,count,ngram,probability\n1,"1,200",ılık,0.97\n2,30,2020,0.03\n',
])('reads %j', async (content) => {
  expect(await read(content)).toEqual({
    counts: new Map([
      ['ılık', 1200],
      ['2020', 30],
    ]),
    size: 1230,
  });
});

test.each([
  ['ılık 12\nsoğuk 0.125\n', undefined, 'list.csv:2'],
  ['ılık 12\nsoğuk 1 200\n', undefined, 'list.csv:2'],
  ['ılık\nsoğuk\n', undefined, 'a word and its count'],
  ['', undefined, 'holds no word'],
  ['ılık 12\n', '11', "less than the sum of the list's counts"],
])('refuses %j with its cause', async (content, size, cause) => {
  await expect(read(content, size)).rejects.toThrow(cause);
});

test("takes the size of a cut-short export of Derlem's own from its rows", async () => {
  expect((await read('ngram,count,total,probability\nve,20,1000,0.02\n')).size).toBe(1000);
});

test('a reference for names comes from a Turkish spreadsheet too, without the words that never occur', async () => {
  const path = join(scratchFolder(), 'list');
  writeFileSync(
    path,
    iconv.encode('Sık sözcükler\r\nSözcük;Sıklık\r\nköylü;1.200\r\nşişe;3\r\nyok;0\r\n', 'windows-1254'),
  );
  expect(await readNameReference(path)).toEqual({ köylü: 1200, şişe: 3 });
});
