import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readLabelledTexts } from '../../app/name-files.ts';
import { commandLine, jsonLinesFile, scratchFolder } from '../support/derlem.ts';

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

it('takes a JSON list, and never a stray line among JSON records for an article', async () => {
  const path = join(scratchFolder(), 'labels.json');
  const record = '{"text": "Ali", "persons": [{"start": 0, "end": 3}]}';
  for (const [content, strays] of [
    [`[\n${record}\n]`, []],
    [`// not\n${record},\n`, [`${path}:1`]],
  ]) {
    writeFileSync(path, content);
    const [texts, rejected] = [[], []];
    for await (const { text } of readLabelledTexts(path, ({ origin }) => rejected.push(origin))) texts.push(text);
    expect([texts, rejected]).toEqual([['Ali'], strays]);
  }
});
