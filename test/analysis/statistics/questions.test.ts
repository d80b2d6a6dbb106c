import { beforeAll, describe, expect, test } from 'vitest';
import type { Topic } from '../../../analysis/statistics/questions.ts';
import { STATISTICS } from '../../../analysis/statistics/questions.ts';
import { readColumns } from '../../../app/demo/columns.ts';
import { verify } from '../../../pipelines/log/verify.ts';
import { openCorpus } from '../../support/corpus.ts';
import type { Stored } from './reference.ts';
import * as recount from './reference.ts';

const { about, entropyOf, letterNgrams, mean, ranked, speltWords, sum, tally, windows, wordNgrams, wordsOf } = recount;

const columns = readColumns().map(({ columnist, publishedAt, text }, i) => ({
  id: `column-${i}`,
  author: columnist.name,
  source: i % 3 ? 'sabah.example' : 'aksam.example',
  publishedAt,
  text,
}));
const { author } = columns[0];
const { store, ingest, remove } = await openCorpus([
  ...columns,
  { id: 'odd', author, text: "1990'da O'nun kâğıdı, Washington'a: 3,5 gün; saat 12:30! Ç. Ş'yi Київ é mi? 7" },
  { id: 'digits', text: '123 456.' },
  { id: 'one letter', text: 'O' },
]);
const ask = async (topic: Topic, options: object, freshness?: 'exact') =>
  await STATISTICS[topic](store, options, freshness);

// Kept answers and measures from before the changes must not show.
await Promise.all([ask('summary', {}), ask('ngrams', { n: 2 }), ask('letters', {})]);
await ingest([
  { ...columns[1], text: columns[2].text },
  { ...columns[3], author, source: 'aksam.example' },
]);
await remove(['column-4', 'column-5']);
const everything = await recount.storedArticles(store);

function summaryOf(articles: Stored[]) {
  const words = wordsOf(articles);
  const hapaxesIn = (list: string[]) => [...tally(list).values()].filter((count) => count === 1).length;
  const perArticle = (measure: (list: string[]) => number) => mean(articles.map((one) => measure(wordsOf([one]))));
  const sentences = articles.flatMap((article) => article.sentences).length;
  function wordsPer(mark: string) {
    const marks = articles.flatMap(({ text }) =>
      windows([' ', ...text, ' '], 3).filter(([a, b, c]) => b === mark && !/^\d[,:]\d$/.test(a + b + c)),
    );
    return marks.length > 0 ? words.length / marks.length : null;
  }
  return {
    articles: articles.length,
    sentences,
    words: words.length,
    distinctWords: new Set(words).size,
    hapaxes: hapaxesIn(words),
    typeTokenRatio: new Set(words).size / words.length,
    hapaxRatio: hapaxesIn(words) / new Set(words).size,
    wordEntropy: entropyOf(words),
    meanWordLength: mean(words.map((word) => word.replaceAll("'", '').length)),
    meanSentenceLength: words.length / sentences,
    wordsPerArticle: words.length / articles.length,
    distinctWordsPerArticle: perArticle((list) => new Set(list).size),
    hapaxesPerArticle: perArticle(hapaxesIn),
    articleTypeTokenRatio: perArticle((list) => new Set(list).size / list.length),
    articleHapaxRatio: perArticle(hapaxesIn) / perArticle((list) => new Set(list).size),
    articleWordEntropy: perArticle(entropyOf),
    wordsPerComma: wordsPer(','),
    wordsPerExclamationMark: wordsPer('!'),
    wordsPerQuestionMark: wordsPer('?'),
    wordsPerSemicolon: wordsPer(';'),
    wordsPerColon: wordsPer(':'),
  };
}

const shares = <Item>(items: Item[], name: string) =>
  [...tally(items)].map(([item, count]) => ({ [name]: item, count, total: items.length, share: count / items.length }));
const byLength = (lengths: number[]) =>
  shares(
    lengths.toSorted((a, b) => a - b),
    'length',
  );
const pattern = (word: string) => [...word].map((letter) => ('aeıioöuü'.includes(letter) ? 'V' : 'C')).join('');
const unordered = (rows: unknown[]) => rows.map((row) => JSON.stringify(row)).sort();

describe.each([
  ['the corpus', {}, () => true],
  ['an author', { author: author.toUpperCase() }, (article: Stored) => article.author === author],
  [
    'a source in a period',
    { source: 'sabah.example', since: '2026-03', until: '2026-08' },
    ({ source, day }: Stored) => source === 'sabah.example' && day !== null && day > '2026-03' && day < '2026-09',
  ],
])('after edits and removals, for %s', (_, selection, isSelected) => {
  const articles = everything.filter(isSelected);
  const words = wordsOf(articles);
  const spelt = speltWords(articles);
  beforeAll(() => expect(words.length).toBeGreaterThan(500));

  test('the summary equals a recount, from kept measures and afresh', async () => {
    const expected = about([{ ...summaryOf(articles), boilerplateSentences: 0, boilerplateWords: 0 }]);
    expect(await ask('summary', selection)).toEqual(expected);
    expect(await ask('summary', selection, 'exact')).toEqual(expected);
  });

  test('each author has a summary', async () => {
    const expected = [...new Set(articles.map((article) => article.author))]
      .map((name) => ({ author: name, ...summaryOf(articles.filter((article) => article.author === name)) }))
      .sort((a, b) => b.words - a.words || recount.byBytes(a.author, b.author));
    expect(await ask('authors', selection)).toEqual(about(expected));
  });

  test('words and sentences are counted by length', async () => {
    expect(await ask('word-lengths', selection)).toEqual(byLength(words.map((w) => w.replaceAll("'", '').length)));
    const lengths = articles.flatMap(({ sentences }) => sentences.map((sentence) => sentence.length));
    expect(await ask('sentence-lengths', selection)).toEqual(byLength(lengths));
  });

  test('the type/token curve and the growth follow the running text', async () => {
    const curve = [10, 20, 50, 100, 200, 500, 1000, 2000, 5000]
      .filter((size) => size <= words.length)
      .map((size) => {
        const chunks = Math.floor(words.length / size);
        const ratios = Array.from(
          { length: chunks },
          (_, i) => new Set(words.slice(i * size, (i + 1) * size)).size / size,
        );
        return { size, chunks, typeTokenRatio: mean(ratios) };
      });
    expect(await ask('type-token', selection)).toEqual(about(curve));
    const step = Math.ceil(words.length / 100);
    const growth = Array.from({ length: Math.ceil(words.length / step) }, (_, i) => words.slice(0, (i + 1) * step));
    expect(await ask('growth', selection)).toEqual(
      growth.map((start) => ({ words: start.length, distinctWords: new Set(start).size })),
    );
  });

  test('letters and their pairs equal a recount', async () => {
    expect(unordered(await ask('letters', selection))).toEqual(unordered(shares(letterNgrams(articles, 1), 'letter')));
    const pairs = ranked(letterNgrams(articles, 2)).map(({ ngram: [first, second], count, total, probability }) => ({
      first,
      second,
      count,
      total,
      share: probability,
    }));
    expect(unordered(await ask('bigrams', selection))).toEqual(unordered(pairs));
  });

  test('vowel shares and the index of coincidence equal a recount', async () => {
    const symbols = letterNgrams(articles, 1);
    const letters = [...spelt.join('')];
    const vowels = letters.filter((letter) => pattern(letter) === 'V').length;
    const coincidence = (list: string[]) =>
      sum([...tally(list).values()].map((count) => count * (count - 1))) / (list.length * (list.length - 1));
    const expected = {
      symbols: symbols.length,
      letters: letters.length,
      spaces: spelt.length,
      vowels,
      consonants: letters.length - vowels,
      vowelShare: vowels / letters.length,
      consonantShare: 1 - vowels / letters.length,
      vowelShareWithSpace: vowels / symbols.length,
      consonantShareWithSpace: (letters.length - vowels) / symbols.length,
      spaceShare: spelt.length / symbols.length,
      lettersPerWord: letters.length / spelt.length,
      coincidence: coincidence(letters),
      coincidenceWithSpace: coincidence(symbols),
    };
    expect(await ask('letter-summary', selection)).toEqual(about([expected]));
  });

  test('letters by position, first and last letters and patterns equal a recount', async () => {
    const positions = Array.from({ length: 40 }, (_, i) =>
      shares(
        spelt.flatMap((word) => word[i] ?? []),
        'letter',
      ).map((row) => ({ position: i + 1, ...row })),
    );
    expect(unordered(await ask('positions', selection))).toEqual(unordered(positions.flat()));

    const total = spelt.length;
    const edges = [...recount.TURKISH].flatMap((letter) => {
      const first = spelt.filter((word) => word.startsWith(letter)).length;
      const last = spelt.filter((word) => word.endsWith(letter)).length;
      return first + last ? { letter, first, last, total, firstShare: first / total, lastShare: last / total } : [];
    });
    expect(await ask('edges', selection)).toEqual(edges);

    const commonest = ranked(words).map(({ ngram }) => [pattern(recount.spelling(ngram)), ngram] as const);
    const examples = new Map(commonest.reverse());
    const patterns = shares(spelt.map(pattern), 'pattern').map((row) => ({
      ...row,
      example: examples.get(String(row.pattern)),
    }));
    expect(unordered(await ask('patterns', selection))).toEqual(unordered(patterns));
  });

  test.each([3, 12])('entropy up to n = %i equals a recount', async (maxN) => {
    const expected = Array.from({ length: maxN }, (_, i) => {
      const ngrams = letterNgrams(articles, i + 1);
      const counts = [...tally(ngrams).values()];
      const entropy = entropyOf(ngrams) / (i + 1);
      const unseenShare = counts.filter((count) => count === 1).length / ngrams.length;
      return {
        n: i + 1,
        total: ngrams.length,
        distinct: counts.length,
        observedShare: counts.length / 30 ** (i + 1),
        entropy,
        redundancy: Math.log2(30) - entropy,
        perplexity: 2 ** entropy,
        unicityDistance: Math.log2(2.6525285981219107e32) / (Math.log2(30) - entropy),
        unseenShare,
        limitedByCorpus: unseenShare > 0.05,
      };
    });
    expect(await ask('entropy', { ...selection, maxN })).toMatchObject(about(expected));
  });

  test.each([1, 3, 10])('%i-grams of words, roots and letters are ranked as in a recount', async (n) => {
    const kinds = [
      [{}, wordNgrams(articles, n)],
      [{ roots: 'true' }, wordNgrams(articles, n, 'roots')],
      [{ letters: true }, letterNgrams(articles, n)],
    ] as const;
    for (const [kind, ngrams] of kinds) {
      expect(await ask('ngrams', { ...selection, ...kind, n })).toEqual(ranked(ngrams).slice(0, 30));
      const rarest = ranked(ngrams, 1).filter(({ count }) => count >= 2);
      const options = { ...selection, ...kind, n, least: true, minCount: 2, top: 5 };
      expect(await ask('ngrams', options)).toEqual(rarest.slice(0, 5));
    }
  });

  test.each([
    [{}, words],
    [{ n: 2 }, wordNgrams(articles, 2)],
    [{ n: 2, letters: true }, letterNgrams(articles, 2)],
  ])('rank-frequency data for %j equal a recount', async (kind, ngrams) => {
    const counts = ranked(ngrams).map(({ count }) => count);
    const runs = [...tally(counts)].map(([count, types]) => {
      const firstRank = counts.indexOf(count) + 1;
      return { firstRank, lastRank: firstRank + types - 1, count, types, total: ngrams.length };
    });
    expect(await ask('ranks', { ...selection, ...kind })).toMatchObject(runs);
    expect(await ask('zipf', { ...selection, ...kind })).toMatchObject([
      { law: 'zipf', shift: 0, ranks: counts.length, total: ngrams.length },
      { law: 'mandelbrot' },
    ]);
  });
});

test('a selection without articles has no rows in any statistic', async () => {
  for (const topic of Object.keys(STATISTICS) as Topic[])
    expect(await ask(topic, { author: "Kimse'); --", maxN: 5, n: 2 }), topic).toEqual([]);
});

test('the live letter counts pass a verification', async () => {
  expect(await verify(store)).toContainEqual({ table: 'letter_junctions', matches: true, differences: [] });
});

test('wrong options are refused by name', async () => {
  await expect(ask('entropy', { maxN: '101' })).rejects.toThrow('maxN');
  await expect(ask('ngrams', { n: 'üç' })).rejects.toThrow('n:');
  await expect(ask('ngrams', { roots: true, letters: true })).rejects.toThrow('roots or letters');
});

test('exact uses none of the kept measures', async () => {
  await store.command('INSERT INTO article_measures_cache SELECT * REPLACE (0 AS hapaxes) FROM article_measures');
  expect(await ask('summary', { until: '2030' })).toMatchObject([{ hapaxesPerArticle: 0 }]);
  expect(await ask('summary', {}, 'exact')).toMatchObject(about([summaryOf(everything)]));
});
