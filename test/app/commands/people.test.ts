import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { commandLine, jsonLinesFile, parseLines } from '../../support/derlem.ts';

const text = 'Vali Kerem Zorbatur, "Yol açılacak" dedi. Dün Ayşe Vurgaç geldi. Masa kırıldı.';

it('answers each question about a store', async () => {
  const { run, rows, attempt } = commandLine();
  await run(
    'ingest',
    jsonLinesFile([
      { id: 'a', text, publishedAt: '2021-05-02', source: 'x' },
      { id: 'b', text: 'Bunu söyledi.', source: 'y' },
    ]),
  );
  expect(await rows('people', 'kerem', 'zorbatur')).toEqual([
    { person: 'Kerem Zorbatur', role: 'Vali', mentions: 1, articles: 1 },
  ]);
  expect(await rows('people', 'trend', 'Vurgaç', '--by', 'year')).toMatchObject([
    { period: '2021-01-01', mentions: 1 },
  ]);
  expect(await rows('people', 'together')).toEqual([{ person: 'Ayşe Vurgaç', other: 'Kerem Zorbatur', together: 1 }]);
  expect(await run('people', 'said')).toMatch(/Kerem Zorbatur +de +"Yol açılacak"/);
  expect(await run('people', 'mentions', 'Vurgaç')).toMatch(/first-name +Dün Ayşe Vurgaç geldi/);
  expect(await run('people', 'verbs', '--source', 'x')).toMatch(/söyle[\s\S]*Mann-Whitney/);
  expect(await attempt('people', '--by', 'colour')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/by: .*author/),
  });
});

it('scores labelled text, and names the records that it cannot read', async () => {
  const entities = [
    { type: 'PERSON', start: 5, end: 19 },
    { type: 'PERSON', start: 46, end: 50 },
    { type: 'PERSON', start: 65, end: 69 },
    { type: 'LOCATION', start: 0, end: 4 },
  ];
  const file = jsonLinesFile([
    { text, entities },
    { text, entities: [{ start: 70, end: 700 }] },
  ]);
  const { status, stdout, stderr } = await commandLine().attempt('people', 'evaluate', file, '--json');
  const scores = parseLines(stdout);
  expect(scores.map((score) => score.method)).toEqual(['news', 'local-grammar', 'capitalisation']);
  expect(scores[0]).toMatchObject({ labelled: 3, found: 2, correct: 1, precision: 1 / 2, recall: 1 / 3 });
  expect(['f0.5', 'f1', 'f2'].map((measure) => scores[0][measure].toFixed(4))).toEqual(['0.4545', '0.4000', '0.3571']);
  expect(status).toBe(3);
  expect(stderr).toMatch(/:2: the span from 70 to 700/);
});

it('reads back the ENAMEX text that annotate writes', async () => {
  const { run, rows, home } = commandLine();
  const file = join(home, 'tagged.txt');
  writeFileSync(file, await run('annotate', jsonLinesFile([{ id: 'a', text }]), '--format', 'enamex'));
  expect(await rows('people', 'evaluate', file, '--method', 'news')).toMatchObject([{ labelled: 2, f1: 1 }]);
});
