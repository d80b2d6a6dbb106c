import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { readLabelledTexts, withReferenceList } from '../../app/name-files.ts';
import { commandLine, jsonLinesFile, scratchFolder } from '../support/derlem.ts';

function reference(content) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'list'), content);
  return withReferenceList({ reference: 'list' }, folder);
}

it.each([
  ['tabs', 'köylü\t1200\nşişe\t3\n'],
  ['spaces, counts first', '   1200 köylü\n      3 şişe\n'],
  ['a header and more columns', 'rank,word,count,share\n1,köylü,"1,200",0.9\n\n2,şişe,3,0.1\n'],
  [
    'a Turkish spreadsheet',
    iconv.encode('Sık sözcükler\r\nSözcük;Sıklık\r\nköylü;1.200\r\nşişe;3\r\n', 'windows-1254'),
  ],
])('reads a reference list with %s', async (_, content) => {
  expect(await reference(content)).toEqual({ reference: { köylü: 1200, şişe: 3 } });
});

it('names the line of a reference list that is wrong', async () => {
  await expect(reference('köylü\t12\nşişe\tçok\n')).rejects.toThrow(/line 2 is not a word and a whole number/);
  await expect(reference('')).rejects.toThrow(/holds no words/);
});

it('the settings can name a reference list', async () => {
  const { home, rows } = commandLine();
  writeFileSync(join(home, 'derlem.yaml'), 'names:\n  reference: words.tsv\n');
  writeFileSync(join(home, 'words.tsv'), 've\t1000000\n');
  const file = jsonLinesFile([{ id: 'a', text: 'Köylü, köye döneceğini söyledi.' }]);
  expect(await rows('annotate', file, '--method', 'local-grammar')).toMatchObject([{ persons: [{ name: 'Köylü' }] }]);
});

it('parts tagged articles at blank lines', async () => {
  const path = join(scratchFolder(), 'tagged.txt');
  writeFileSync(path, 'Bir\n<ENAMEX TYPE="PERSON">Ali</ENAMEX>\n\n</ENAMEX>\n\nÜç\n');
  const texts = [];
  const rejected = [];
  for await (const text of readLabelledTexts(path, (rejection) => rejected.push(rejection.origin))) texts.push(text);
  expect(texts).toEqual([
    { text: 'Bir\nAli', persons: [{ start: 4, end: 7 }] },
    { text: 'Üç', persons: [] },
  ]);
  expect(rejected).toEqual([`${path}:4`]);
});
