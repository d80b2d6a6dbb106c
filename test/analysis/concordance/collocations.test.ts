import { describe, expect, test } from 'vitest';
import { collocations, collocationsSchema } from '../../../analysis/concordance/collocations.ts';
import { openCorpus } from '../../support/corpus.ts';
import { countOf, findMatches, openSample, QUERIES, ROOTS, wordsIn } from './sample.ts';

const { store, articles } = await openSample();
const ask = (options: object, asked = store) =>
  collocations(asked, collocationsSchema.parse({ minCount: 1, top: 0, ...options }));
const near = (value: number) => expect.closeTo(value, 8);
const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
const mean = (numbers: number[]) => sum(numbers) / numbers.length;
const variance = (numbers: number[]) => mean(numbers.map((number) => (number - mean(numbers)) ** 2));

function recount(chosen: typeof articles, query: string, options: object) {
  const { left, right, unit } = { left: 5, right: 5, unit: 'word', ...options };
  const termOf = (word: string) => (unit === 'root' ? ROOTS[word] : word);
  const terms = wordsIn(chosen).map(termOf);
  const matches = findMatches(chosen, QUERIES[query]);
  const distances = Array.from({ length: left + right + 1 }, (_, i) => i - left).filter(Boolean);
  const columns = distances.map((d) =>
    matches.map(({ before, after }) => termOf(d < 0 ? before[before.length + d] : after[d - 1])),
  );
  const found = [...new Set(columns.flat().filter(Boolean))];
  const totals = found.map((term) => countOf(columns.flat(), term));
  const [span, size] = [sum(totals), terms.length];
  return found.map((collocate, i) => {
    const [count, frequency] = [totals[i], countOf(terms, collocate)];
    const histogram = columns.map((column) => countOf(column, collocate));
    const expected = (span * frequency) / size;
    const spike = mean(histogram) + Math.sqrt(variance(histogram)) - 1e-9;
    return {
      collocate,
      count,
      frequency,
      histogram,
      logDice: near(14 + Math.log2((2 * count) / (matches.length + frequency))),
      mi: near(Math.log2(count / expected)),
      tScore: near((count - expected) / Math.sqrt(count)),
      logLikelihood: expect.toSatisfy((score: number) => score > 0 === count > expected),
      strength: near((count - mean(totals)) / Math.sqrt(variance(totals))),
      spread: near(variance(histogram)),
      peaks: distances.filter((_, at) => variance(histogram) > 0 && histogram[at] >= spike),
      matches: matches.length,
      windowWords: span,
      words: size,
    };
  });
}

const byWord = (rows: { collocate: string }[]) => Object.fromEntries(rows.map((row) => [row.collocate, row]));

describe('after edits and removals', () => {
  test.each([
    ['ve', {}],
    ['ve ve', { left: 2, right: 10 }],
    ['[kitap]', { unit: 'root' }],
    ['kita* * [gel]', { left: 0, right: 3 }],
    ['* çocuk', { left: 1, right: 0 }],
  ])('the table of "%s" with %o equals a recount', async (query, options) => {
    const rows = await ask({ query, ...options });
    expect(rows.length).toBeGreaterThan(3);
    expect(byWord(rows)).toEqual(byWord(recount(articles, query, options)));
  });

  test.each([
    [{ author: 'bora divit' }, articles.filter((article) => article.author === 'Bora Divit')],
    [{ until: '2023', unit: 'root' }, articles.filter(({ day }) => day && day < '2024')],
  ])('in the part %o, the frequencies are those of the part', async (options, chosen) => {
    expect(byWord(await ask({ query: 'IRMAK', ...options }))).toEqual(byWord(recount(chosen, 'IRMAK', options)));
  });

  test('a least count hides rows and changes no score', async () => {
    const all = await ask({ query: 've', sort: 'count' });
    const minCount = all[3].count;
    expect(await ask({ query: 've', sort: 'count', minCount })).toEqual(all.filter((row) => row.count >= minCount));
  });

  test('the SQL view gives the same figures', async () => {
    const rows = await ask({ query: 've ve' });
    const view = await store.rows<{ collocate: string }>(`SELECT * FROM collocations(words = ['ve', 've'])`);
    const expected = rows.map(({ collocate, count, frequency, histogram, ...scores }) => ({
      collocate,
      count,
      frequency,
      histogram,
      log_dice: near(scores.logDice),
      mi: near(scores.mi),
      t_score: near(scores.tScore),
      log_likelihood: near(scores.logLikelihood),
      strength: near(scores.strength),
      spread: near(scores.spread),
    }));
    expect(byWord(view)).toEqual(byWord(expected));
  });

  test('a query with no match has no collocates', async () => {
    expect(await ask({ query: 'yok' })).toEqual([]);
  });
});

test('a corpus with the counts of "the swiss" in Dunning 1993 gives the published log-likelihood', async () => {
  const repeat = (line: string, times: number) => `${line}\n`.repeat(times);
  const text =
    repeat('the swiss', 110) + repeat('the bank', 2442) + repeat('swiss', 111) + repeat('other', 29_114 - 2552);
  const corpus = await openCorpus([{ id: 'x', text }]);
  const rows = await ask({ query: 'the', left: 0, right: 1 }, corpus.store);
  expect(byWord(rows).swiss).toMatchObject({ words: 31_777, logLikelihood: expect.closeTo(270.72, 2) });
});

test.each([
  ['derlem_log_likelihood(29, 42, 152, 31777)', '263.90', 'Dunning 1993, "can be"'],
  ['derlem_mutual_information(20, 42, 20, 14307668)', '18.38', 'Manning and Schütze 1999, "Ayatollah Ruhollah"'],
  ['derlem_t_score(8, 15828, 4675, 14307668)', '0.9999', 'Manning and Schütze 1999, "new companies"'],
  ['derlem_log_dice(50, 50, 50)', '14.00', 'Rychlý 2008, the maximum'],
])('%s is %s (%s)', async (call, published) => {
  const [{ value }] = await store.rows<{ value: number }>(`SELECT ${call} AS value`);
  expect(value.toFixed(published.split('.')[1].length)).toBe(published);
});

test("Smadja's filter keeps a frequent collocate with a fixed place, and not one that is spread evenly", async () => {
  const fixed = Array.from({ length: 30 }, (_, i) => `söz${i} şunları söyledi`);
  const text = [...fixed, ...Array(3).fill('ve ve ve ve ve söyledi ve ve ve ve ve')].join('\n');
  const corpus = await openCorpus([{ id: 'x', text }]);
  expect(await ask({ query: 'söyledi', smadja: true }, corpus.store)).toMatchObject([
    { collocate: 'şunları', spread: near(81), peaks: [-1] },
  ]);
});

test('one sentence of 200,000 words needs little memory', async () => {
  const { store: long } = await openCorpus([{ id: 'x', text: 'ak ve kara ve '.repeat(50_000) }]);
  const frugal: typeof store = {
    ...long,
    rows: (sql, parameters, settings) => long.rows(sql, parameters, { ...settings, max_memory_usage: 3e8 }),
  };
  expect(await ask({ query: 'kara', left: 1, right: 1 }, frugal)).toMatchObject([{ collocate: 've', count: 100_000 }]);
  expect(await frugal.rows(`SELECT count FROM collocations(words = ['kara', 've']) WHERE collocate = 'ak'`)).toEqual([
    { count: 149_997 },
  ]);
});
