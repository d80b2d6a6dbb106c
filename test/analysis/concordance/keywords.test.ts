import { describe, expect, test } from 'vitest';
import { keywords, keywordsAgainstList, keywordsSchema } from '../../../analysis/concordance/keywords.ts';
import type { SampleArticle } from './sample.ts';
import { countOf, keyness, openSample, ROOTS, wordsIn } from './sample.ts';

const { store, articles } = await openSample();
const parse = (options: object) => keywordsSchema.parse({ minCount: 1, top: 0, ...options });
const near = (value: number) => expect.closeTo(value, 6);

function recount(focus: string[], reference: string[], smoothing = 1) {
  return [...new Set(focus)]
    .map((word) => {
      const [count, referenceCount] = [countOf(focus, word), countOf(reference, word)];
      const [rate, referenceRate] = [(1e6 * count) / focus.length, (1e6 * referenceCount) / reference.length];
      return {
        word,
        count,
        referenceCount,
        rate,
        referenceRate,
        score: keyness(count, focus.length, referenceCount, reference.length),
      };
    })
    .filter(({ rate, referenceRate }) => rate > referenceRate)
    .sort((a, b) => b.score - a.score || (a.word < b.word ? -1 : 1))
    .map(({ rate, referenceRate, score, ...counts }) => ({
      ...counts,
      perMillion: near(rate),
      referencePerMillion: near(referenceRate),
      logLikelihood: near(score),
      weirdness: referenceRate ? near(rate / referenceRate) : null,
      simpleMaths: near((rate + smoothing) / (referenceRate + smoothing)),
      words: focus.length,
      referenceWords: reference.length,
    }));
}

type Part = (article: SampleArticle) => boolean;
const ada: Part = (article) => article.author === 'Ada Kalem';
const recent: Part = (article) => (article.day ?? '') >= '2024';
const all: Part = () => true;

describe('after edits and removals', () => {
  test.each<[object, Part, Part]>([
    [{ author: 'Ada Kalem' }, ada, all],
    [{ since: '2024', unit: 'root' }, recent, all],
    [
      { author: 'Ada Kalem', againstAuthor: 'cem hokka', smoothing: 100 },
      ada,
      (article) => article.author === 'Cem Hokka',
    ],
    [{ author: 'Ada Kalem', againstSince: '2024' }, ada, recent],
    [{ since: '2024', againstAuthor: 'Ada Kalem' }, recent, ada],
  ])('%o equals a recount', async (given, focus, reference) => {
    const options = parse(given);
    const terms = (part: Part) =>
      wordsIn(articles.filter(part)).map((word) => (options.unit === 'root' ? ROOTS[word] : word));
    const expected = recount(
      terms(focus),
      terms((article) => reference(article) && !focus(article)),
      options.smoothing,
    );
    expect(expected.length).toBeGreaterThan(1);
    expect(await keywords(store, options)).toEqual(expected);
  });

  test('a frequency list gives what the same counts in the corpus would, with absent words infinitely weird', async () => {
    const reference = wordsIn(articles).filter((word) => word !== 'ipek');
    const list = { counts: new Map(reference.map((word) => [word, countOf(reference, word)])), size: reference.length };
    const expected = recount(wordsIn(articles.filter(ada)), reference);
    expect(await keywordsAgainstList(store, parse({ author: 'Ada Kalem' }), list)).toEqual(expected);
    expect(await keywordsAgainstList(store, parse({ sort: 'weirdness', top: 1 }), list)).toMatchObject([
      { word: 'ipek', weirdness: null },
    ]);
  });

  test('the SQL view scores an author against the rest', async () => {
    const rows = await store.rows(
      `SELECT word, log_likelihood AS logLikelihood, weirdness, simple_maths AS simpleMaths
       FROM author_keywords(author = 'Ada Kalem') WHERE log_likelihood > 0 ORDER BY log_likelihood DESC, word`,
    );
    const expected = recount(wordsIn(articles.filter(ada)), wordsIn(articles.filter((article) => !ada(article))));
    expect(rows).toEqual(
      expected.map(({ word, logLikelihood, weirdness, simpleMaths }) => ({
        word,
        logLikelihood,
        weirdness,
        simpleMaths,
      })),
    );
  });

  test('the whole corpus has nothing to be compared with', async () => {
    await expect(keywords(store, parse({}))).rejects.toThrow('no other text to compare with');
  });
});

// Paul Rayson's worked values on the Corpora list, 18 January 2002: forms of "keep" in two corpora of a million words.
test.each([
  [392, 170, 90],
  [348, 99, 147],
  [9, 32, -14],
])('%d uses against %d have a log-likelihood of %d', async (uses, others, published) => {
  expect(await store.rows(`SELECT round(derlem_keyness(${uses}, 1e6, ${others}, 1e6)) AS value`)).toEqual([
    { value: published },
  ]);
});
