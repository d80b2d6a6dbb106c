import { expect, test } from 'vitest';
import { commandLine, jsonLinesFile } from '../support/derlem.ts';

const ADVERT = 'Bültenimize abone olun, fırsatları kaçırmayın!';
const articles = [
  ...Array.from({ length: 10 }, (_, i) => ({ id: `a${i}`, author: 'Ada Kalem', text: `Herkez ${i} dedi. ${ADVERT}` })),
  { id: 'only-advert', author: 'Ada Kalem', text: ADVERT },
];
const derlem = commandLine();
const counts = async () =>
  Object.fromEntries(
    (
      await derlem.sql(`SELECT ngram, count FROM word_ngrams WHERE n = 1 AND ngram IN ('herkez', 'herkes', 'abone')`)
    ).map((row) => [row.ngram, row.count]),
  );

test('rules correct stored and new articles, keep the original, and can be taken back', async () => {
  await derlem.run('ingest', jsonLinesFile(articles));
  expect(await derlem.rows('boilerplate', '--apply')).toMatchObject([{ number: 1, text: ADVERT, articles: 11 }]);
  await derlem.run('corrections', 'replace', 'HERKEZ', 'herkes');
  await derlem.run('ingest', jsonLinesFile([{ id: 'new', author: 'Ada Kalem', text: `${ADVERT} Herkez duydu.` }]));

  expect(await counts()).toEqual({ herkes: 11 });
  expect(
    await derlem.sql(`SELECT text, received_text FROM articles WHERE id IN ('new', 'only-advert') ORDER BY id`),
  ).toEqual([
    { text: 'Herkes duydu.', received_text: `${ADVERT} Herkez duydu.` },
    { text: '', received_text: ADVERT },
  ]);
  expect(await derlem.rows('boilerplate')).toEqual([]);
  expect(await derlem.sql('SELECT * FROM corrections')).toEqual([
    {
      number: 1,
      kind: 'drop-sentence',
      words: 'bültenimize abone olun fırsatları kaçırmayın',
      replacement: '',
      max_length: null,
    },
    { number: 2, kind: 'replace-word', words: 'herkez', replacement: 'herkes', max_length: null },
  ]);

  const saved = jsonLinesFile(await derlem.rows('corrections'));
  await derlem.run('corrections', 'remove', '1');
  expect(await counts()).toEqual({ herkes: 11, abone: 12 });
  await derlem.run('corrections', 'remove', '--all');
  expect(await counts()).toEqual({ herkez: 11, abone: 12 });
  await derlem.run('corrections', 'import', saved);
  await derlem.run('rebuild');
  expect(await counts()).toEqual({ herkes: 11 });
  await derlem.run('verify');
}, 240_000);

test.each([
  [['replace', 'iki sözcük', 'bir'], 'is 2 words'],
  [['replace', 'herkez', '...'], 'has no word in it'],
  [['drop-long-words', 'uzun'], 'maxLength'],
  [['remove', '9'], 'There is no rule 9'],
  [['import', jsonLinesFile([{ kind: 'drop-word', word: 'a' }, { kind: 'guess' }])], 'articles.jsonl:2'],
])('corrections %j is refused with its cause', async (args, cause) => {
  expect(await derlem.attempt('corrections', ...args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});
