import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { concordance, concordanceSchema, wholeConcordance } from '../../../analysis/concordance/kwic.ts';
import { normalise } from '../../../language/normalise.ts';
import { createTokeniser } from '../../../language/tokeniser.ts';
import { wordSpans } from '../../../language/word-pattern.ts';
import { UsageError } from '../../../schemas/errors.ts';
import { openCorpus } from '../../support/corpus.ts';
import { findMatches, openSample, QUERIES } from './sample.ts';

const { store, articles } = await openSample();
const ask = (options: object, asked = store) =>
  concordance(asked, concordanceSchema.parse({ lines: 1000, ...options }));
const placeOfLine = (line: { articleId: string; start: number }) => `${line.articleId} ${line.start}`;
const placeOfMatch = ({ article, position }: ReturnType<typeof findMatches>[number]) =>
  `${article.id} ${[...article.text.matchAll(/[^ ,.\n]+/g)][position].index}`;

describe('after edits and removals', () => {
  test.each(Object.entries(QUERIES))('"%s" finds what a plain search finds, newest first', async (query, tests) => {
    const expected = findMatches(articles, tests);
    const { total, lines } = await ask({ query });
    expect(expected.length).toBeGreaterThan(0);
    expect(total).toBe(expected.length);
    expect(lines.map(placeOfLine).sort()).toEqual(expected.map(placeOfMatch).sort());
    expect(lines.map((line) => line.day ?? '')).toEqual(
      expected
        .map(({ article }) => article.day ?? '')
        .sort()
        .reverse(),
    );
  });

  test.each([
    ['left', 've'],
    ['right', 've ve'],
    ['match', 'İpek|[gel]|c*'],
    ['left', '[kitap] * * ve'],
  ])('sorts by %s for "%s" in the Turkish alphabet, with the edge of a sentence last', async (sort, query) => {
    const alphabet = "'abcçdefgğhıijklmnoöprsştuüvyz";
    const spell = (word = '') => (word ? [...word].map((letter) => 10 + alphabet.indexOf(letter)).join('') : '99');
    const keys = new Map(
      findMatches(articles, QUERIES[query]).map((found) => {
        const side = sort === 'left' ? [...found.before].reverse() : found.after;
        const words = [...(sort === 'match' ? found.match : []), side[0], side[1], side[2]];
        return [placeOfMatch(found), words.map(spell).join(' ')];
      }),
    );
    const { lines } = await ask({ query, sort });
    expect(lines.map((line) => keys.get(placeOfLine(line)))).toEqual([...keys.values()].sort());
  });

  test.each(['date', 'left'])('keeps to an author, a source and a period when sorted by %s', async (sort) => {
    const chosen = articles.filter(
      (a) => a.author === 'Ada Kalem' && a.source === 'sabahlık' && a.day && a.day >= '2024',
    );
    const { lines } = await ask({ query: 've', sort, author: 'ADA KALEM', source: 'sabahlık', since: '2024' });
    expect(lines.length).toBeGreaterThan(0);
    expect(lines.map(placeOfLine).sort()).toEqual(findMatches(chosen, QUERIES.ve).map(placeOfMatch).sort());
  });

  test('pages, and the whole export, hold every line once', async () => {
    const options = { query: 've', sort: 'right' };
    const { lines, total } = await ask(options);
    const pages = await Promise.all([1, 2, 3, 4].map((page) => ask({ ...options, page, lines: Math.ceil(total / 3) })));
    expect(pages.flatMap((page) => page.lines)).toEqual(lines);
    expect(pages[3]).toEqual({ total, pages: 3, lines: [] });
    const exported = [];
    for await (const group of wholeConcordance(store, concordanceSchema.parse(options))) exported.push(...group);
    expect(exported).toEqual(lines);
  });

  test('a sample is the same in any order, and another with another seed', async () => {
    const drawn = async (options: object) =>
      (await ask({ query: 've', sample: 20, ...options })).lines.map(placeOfLine).sort();
    const sample = await drawn({});
    expect(new Set(sample).size).toBe(20);
    expect(await drawn({ sort: 'left' })).toEqual(sample);
    expect(await drawn({ seed: 1 })).not.toEqual(sample);
  });

  test('`root` reads every word as a root', async () => {
    expect(await ask({ query: 'kitabı', root: 'true' })).toEqual(await ask({ query: '[kitap]' }));
  });

  test('the SQL view gives each match with ten words of its sentence on each side', async () => {
    const rows = await store.rows(`SELECT article_id, sentence, before, after FROM concordance(words = ['ve', 've'])`);
    const expected = findMatches(articles, QUERIES['ve ve']).map(({ article, sentence, before, after }) => ({
      article_id: article.id,
      sentence: sentence + 1,
      before: before.slice(-10),
      after: after.slice(0, 10),
    }));
    expect(rows.map((row) => JSON.stringify(row)).sort()).toEqual(expected.map((row) => JSON.stringify(row)).sort());
  });
});

test('a line shows the text as written, cut between words, and says where it stands', async () => {
  const text = 'Dün 😀 sabah erkenden, "Ne yazık ki" dedi.\nSonra hiç konuşmadı.';
  const fields = { author: 'Ada Kalem', title: 'Dün', url: 'https://example.org/1', source: 'sabahlık' };
  const corpus = await openCorpus([{ id: 'x', text, publishedAt: '2024-05-19', ...fields }]);
  expect((await ask({ query: 'NE YAZIK', width: 18 }, corpus.store)).lines).toEqual([
    {
      left: 'sabah erkenden, "',
      match: 'Ne yazık',
      right: ' ki" dedi. Sonra',
      articleId: 'x',
      day: '2024-05-19',
      start: 24,
      end: 32,
      ...fields,
    },
  ]);
});

test('Ukrainian is sorted in its own alphabet', async () => {
  const corpus = await openCorpus([{ id: 'x', text: 'Це їжак. Це ґанок. Це яр. Це дім. Це гай.' }], { language: 'uk' });
  const { lines } = await ask({ query: 'ЦЕ', sort: 'right', width: 7 }, corpus.store);
  expect(lines.map((line) => line.right.match(/\p{L}+/u)?.[0])).toEqual(['гай', 'ґанок', 'дім', 'їжак', 'яр']);
});

test('a query stays text, and one without a word is refused', async () => {
  for (const query of ["ve') OR 1=1 --", 'v_', 'v%', '[yokoluş]', 've [yokoluş] * ve', '{term0:String}\\'])
    expect((await ask({ query })).total).toBe(0);
  for (const query of ['', '?!', '* *', 've '.repeat(31)]) await expect(ask({ query })).rejects.toThrow(UsageError);
});

test("lines find the tokeniser's words in any normalised text", async () => {
  const tokenise = createTokeniser('tr');
  const unit = fc.oneof(fc.constantFrom(...`aİ1 '’ʼ.-\n\u0301\u00ad𝐀😀`), fc.string({ unit: 'binary', maxLength: 1 }));
  await fc.assert(
    fc.property(fc.string({ unit, maxLength: 30, size: 'max' }), (raw) => {
      const text = normalise(raw, 'tr');
      const { starts, ends } = tokenise(text);
      expect(wordSpans(text)).toEqual({ starts: Array.from(starts), ends: Array.from(ends) });
    }),
    { seed: 6, numRuns: 3000 },
  );
});
