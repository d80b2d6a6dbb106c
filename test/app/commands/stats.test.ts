import { expect, test } from 'vitest';
import { commandLine, jsonLinesFile } from '../../support/derlem.ts';

const derlem = commandLine();
const advert = 'Bu programı hemen bugün ücretsiz deneyin.';
await derlem.run(
  'ingest',
  jsonLinesFile([
    { id: 'a', author: '=Kalem', text: 'Ne yazık ki geldi. Ne yazık ki gitti.' },
    ...Array.from({ length: 10 }, (_, i) => ({ id: `ad-${i}`, author: 'Reklamcı', text: advert })),
  ]),
);

test('the summary is a list of figures, and says when boilerplate is present', async () => {
  const { stdout, stderr } = await derlem.attempt('stats', 'summary');
  expect(stdout).toMatch(/^distinct words +11$/m);
  expect(stderr).toMatch(/60 of these words.*derlem boilerplate/);
  expect((await derlem.attempt('stats', 'summary', '--author', '=kalem')).stderr).toBe('');
});

test('a CSV of authors has every column, and no formula', async () => {
  const csv = await derlem.run('stats', 'authors', '--csv');
  expect(csv).toMatch(/^author,articles,sentences,words,.*wordsPerColon\nReklamcı,10,10,60,.*\n'=Kalem,1,2,8,/);
});

test('entropy says from which n the corpus sets the values', async () => {
  const { stdout, stderr } = await derlem.attempt('stats', 'entropy', '--max-n', '100', '--json');
  expect(stdout.trim().split('\n')).toHaveLength(advert.length);
  expect(stderr).toMatch(/From n = \d+ on/);
});

test('the bigram table is a matrix for each million', async () => {
  const lines = (await derlem.run('stats', 'bigrams', '--author', '=Kalem')).split('\n');
  expect(lines[0].split(/ +/).join(' ')).toBe('first # a d e g ı i k l n t y z');
  // 2 of the 35 pairs are "ya".
  expect(lines.find((line) => line.startsWith('y'))).toMatch(/^y +57,143$/);
});

test('a complete export carries its denominator, and ranks follow a finished ingest', async () => {
  expect(await derlem.run('ngrams', '-n', '4', '--author', '=Kalem', '--all', '--csv')).toBe(
    '"ngram","count","total","probability"\n"ne yazık ki geldi",1,2,0.5\n"ne yazık ki gitti",1,2,0.5\n',
  );
  const commonest = () => derlem.rows('ngrams', '-n', '3', '--top', '1');
  expect(await commonest()).toMatchObject([{ ngram: 'bu programı hemen', count: 10 }]);
  await derlem.run('ingest', jsonLinesFile([{ id: 'b', text: 'Ne yazık ki bitti. '.repeat(9) }]));
  expect(await commonest()).toEqual([{ ngram: 'ne yazık ki', count: 11, total: 62, probability: 11 / 62 }]);
});

test('wrong usage exits with 2 and names the cause', async () => {
  expect(await derlem.attempt('ngrams', '-n', '11')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('10'),
  });
  expect(await derlem.attempt('stats', 'sumary')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('summary'),
  });
});
