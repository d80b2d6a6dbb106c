import { describe, expect, test } from 'vitest';
import { risingSchema, risingWords } from '../../../analysis/concordance/rising.ts';
import { trend, trendSchema } from '../../../analysis/concordance/trend.ts';
import { openCorpus } from '../../support/corpus.ts';
import { countOf, findMatches, keyness, openSample, QUERIES, wordsIn } from './sample.ts';

const { store, articles } = await openSample();
const MONDAYS = ['2024-02-26', '2024-02-19', '2024-01-01', '2023-12-25', '1969-12-29'];
const PERIODS = {
  day: (day: string) => day,
  week: (day: string) => MONDAYS.filter((monday) => monday <= day)[0],
  month: (day: string) => `${day.slice(0, 7)}-01`,
  year: (day: string) => `${day.slice(0, 4)}-01-01`,
};

function recount(chosen: typeof articles, query: string, periodOf: (day: string) => string) {
  const periods = [...new Set(chosen.flatMap(({ day }) => (day ? periodOf(day) : [])))].sort();
  return periods.map((period) => {
    const within = chosen.filter(({ day }) => day && periodOf(day) === period);
    const [count, words] = [findMatches(within, QUERIES[query]).length, wordsIn(within).length];
    return { query, period, count, words, perMillion: expect.closeTo((1e6 * count) / words, 6) };
  });
}

describe('after edits and removals', () => {
  test.each(Object.entries(PERIODS))(
    'trends by %s equal a recount, with zeros where a query is absent',
    async (by, periodOf) => {
      const query = ['ve', 've, ve ve', '[gelmek] ve', '[kitap] * * ve'];
      expect(await trend(store, trendSchema.parse({ query, by }))).toEqual(
        query.flatMap((one) => recount(articles, one, periodOf)),
      );
    },
  );

  test("an author's trend is for each million of that author's words", async () => {
    const own = articles.filter((article) => article.author === 'Cem Hokka');
    expect(await trend(store, trendSchema.parse({ query: 've', author: 'Cem Hokka' }))).toEqual(
      recount(own, 've', PERIODS.month),
    );
  });

  test('the SQL view gives the trend by day', async () => {
    const rows = await store.rows(
      `SELECT 've ve' AS query, day AS period, count, words, per_million AS perMillion
       FROM phrase_trend(words = ['ve', 've']) ORDER BY day`,
    );
    expect(rows).toEqual(recount(articles, 've ve', PERIODS.day));
  });

  test('rising words hold the last days against those before, both edges included', async () => {
    const between = (first: string, last: string) => articles.filter(({ day }) => day && day >= first && day <= last);
    const latest = between('2024-02-20', '2024-02-29');
    const [now, before] = [wordsIn(latest), wordsIn(between('2024-01-01', '2024-02-19'))];
    const expected = [...new Set(now)]
      .filter((word) => countOf(now, word) / now.length > countOf(before, word) / before.length)
      .map((word) => ({ word, score: keyness(countOf(now, word), now.length, countOf(before, word), before.length) }))
      .sort((a, b) => b.score - a.score)
      .map(({ word, score }) => ({
        word,
        count: countOf(now, word),
        baselineCount: countOf(before, word),
        articles: latest.filter((article) => wordsIn([article]).includes(word)).length,
        logLikelihood: expect.closeTo(score, 6),
        since: '2024-02-20',
        until: '2024-02-29',
        baselineSince: '2024-01-01',
      }));
    expect(expected.length).toBeGreaterThan(1);
    expect(await risingWords(store, risingSchema.parse({ days: 10, baselineDays: 50 }))).toMatchObject(expected);
  });
});

test('neither one insistent article nor a date in the future makes a word rise', async () => {
  const corpus = await openCorpus([
    { id: 'old', text: 'hava güzel hava güzel', publishedAt: '2024-04-01' },
    { id: 'a', text: 'deprem oldu', publishedAt: '2024-05-01' },
    { id: 'b', text: 'deprem kedi kedi kedi kedi', publishedAt: '2024-05-02' },
    { id: 'wrong', text: 'gelecek', publishedAt: '2204-05-02' },
  ]);
  expect(await risingWords(corpus.store, risingSchema.parse({}))).toMatchObject([
    { word: 'deprem', until: '2024-05-02' },
  ]);
  expect(await risingWords(corpus.store, risingSchema.parse({ until: '2024-04' }))).toEqual([]);
  expect(await risingWords(corpus.store, risingSchema.parse({ author: 'Kimse' }))).toEqual([]);
});
