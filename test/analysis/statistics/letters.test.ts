import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { STATISTICS } from '../../../analysis/statistics/questions.ts';
import { viewRows } from '../../../analysis/statistics/views.ts';
import { openCorpus } from '../../support/corpus.ts';
import { about, entropyOf, letterNgrams, ranked, storedArticles, TURKISH, UKRAINIAN } from './reference.ts';

const turkish = await openCorpus();
const ukrainian = await openCorpus([], { language: 'uk' });

test.each([
  ['Turkish', turkish, TURKISH],
  ['Ukrainian', ukrainian, UKRAINIAN],
])('%s letter n-grams and entropy equal a recount of any mix of scripts', async (_, { store, ingest }, alphabet) => {
  const run = (letters: string) => fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength: 4 });
  const word = fc.oneof(run(`${TURKISH}âîû''`), run(`${UKRAINIAN}''`), run("aşяґ'7qwéы𝒳"));
  const texts = await fc.sample(fc.array(word, { minLength: 1, maxLength: 8 }), { seed: 3, numRuns: 500 });
  const articles = texts.map((words, i) => ({ id: `${i % 400}`, text: `${words.join(' ')} 1` }));
  await ingest(articles.slice(0, 400));
  await ingest(articles.slice(400));
  const stored = await storedArticles(store);
  const entropies = await STATISTICS.entropy(store, { maxN: 4 });
  for (const n of [1, 2, 3, 4]) {
    const ngrams = letterNgrams(stored, n, alphabet);
    expect(await STATISTICS.ngrams(store, { n, letters: true, top: 9999 })).toEqual(ranked(ngrams));
    const expected = { entropy: entropyOf(ngrams) / n, possible: (alphabet.length + 1) ** n };
    expect(entropies[n - 1]).toMatchObject(about([expected])[0]);
  }
});

test('the Ukrainian soft sign is neither a vowel nor a consonant', async () => {
  await ukrainian.ingest([{ id: 'day', author: 'Тест', text: "День, м'яч." }]);
  const selection = { author: 'тест' };
  expect(await STATISTICS.patterns(ukrainian.store, selection)).toMatchObject([
    { pattern: 'CVC', example: "м'яч" },
    { pattern: 'CVC_', example: 'день' },
  ]);
  expect(await STATISTICS['letter-summary'](ukrainian.store, selection)).toMatchObject([
    { letters: 7, vowels: 2, consonants: 4 },
  ]);
});

test('the letter frequencies of Örücü (2009, Table 2.6) give the figures published with them', async () => {
  const perHundredThousand = [
    13629, 10241, 2204, 854, 922, 3679, 8011, 432, 1095, 870, 928, 4134, 7457, 56, 4017, 5526, 3201, 6341, 2294, 698,
    766, 6029, 2713, 1387, 3050, 2642, 1627, 876, 3009, 1311,
  ];
  const rows = [...`#${TURKISH}`].map((letter, i) => `(1, '${letter}', ${perHundredThousand[i] * 7767})`);
  const standIns = { letter_ngrams: `SELECT * FROM values('n UInt8, ngram String, count Int64', ${rows})` };
  expect(await viewRows(turkish.store, 'SELECT * FROM letter_entropy, letter_summary', {}, standIns)).toMatchObject([
    {
      entropy: expect.closeTo(4.3517, 3),
      redundancy: expect.closeTo(0.56, 2),
      perplexity: expect.closeTo(20.42, 2),
      coincidence: expect.closeTo(0.0596, 3),
      coincidenceWithSpace: expect.closeTo(0.063, 3),
      vowelShare: expect.closeTo(0.4296, 3),
      consonantShareWithSpace: expect.closeTo(0.4927, 3),
    },
  ]);
});
