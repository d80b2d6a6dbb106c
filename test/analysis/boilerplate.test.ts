import { expect, test } from 'vitest';
import { boilerplate, boilerplateSchema, boilerplateSummary } from '../../analysis/boilerplate.ts';
import { openCorpus } from '../support/corpus.ts';

const ADVERT = 'Bültenimize abone olun, fırsatları kaçırmayın!';
const FOOTER = 'Bu yazının tüm hakları gazetemize aittir.';
const columns = Array.from({ length: 40 }, (_, i) => ({
  id: `a${i}`,
  author: i < 16 ? 'Ada Kalem' : `Konuk ${i}`,
  source: i < 20 ? 'sabahlık' : 'akşamlık',
  text: [
    `Bugün sıra ${i} numaralı konuya geldi.`,
    'Kalın sağlıcakla.',
    i < 12 || i === 39 ? ADVERT : '',
    i === 1 ? ADVERT.toLocaleUpperCase('tr') : '',
    i >= 30 ? FOOTER : '',
  ].join('\n'),
}));
const { store, ingest, remove } = await openCorpus(columns);
const find = (options = {}) => boilerplate(store, boilerplateSchema.parse(options));

test("finds an author's advert and a source's footer, and not a short farewell", async () => {
  expect(await find()).toEqual([
    {
      text: ADVERT,
      sentence: 'bültenimize abone olun fırsatları kaçırmayın',
      opening: false,
      articles: 13,
      occurrences: 14,
      words: 70,
      author: 'Ada Kalem',
      source: null,
      percent: 75,
    },
    {
      text: FOOTER,
      sentence: 'bu yazının tüm hakları gazetemize aittir',
      opening: false,
      articles: 10,
      occurrences: 10,
      words: 60,
      author: null,
      source: 'akşamlık',
      percent: 50,
    },
  ]);
  expect(await boilerplateSummary(store, {})).toEqual({ sentences: 2, words: 130 });
  expect(await boilerplateSummary(store, { author: ['Konuk 39'] })).toEqual({ sentences: 0, words: 0 });
});

test('each threshold decides', async () => {
  const texts = async (options: object) => (await find(options)).map((row) => row.text);
  expect(await texts({ minWords: 2 })).toEqual(['Kalın sağlıcakla.', ADVERT, FOOTER]);
  expect(await texts({ minArticles: 11 })).toEqual([ADVERT]);
  expect(await texts({ minArticles: 13 })).toEqual([]);
  expect(await texts({ minPercent: 51 })).toEqual([ADVERT]);
});

test('edits and removals count, in the SQL view too', async () => {
  await ingest([{ ...columns[0], text: 'Reklamsız yazı.' }]);
  await remove(['a39']);
  expect(await find()).toMatchObject([{ text: ADVERT, articles: 11, occurrences: 12 }]);
  expect(
    await store.rows('SELECT word_count, articles, occurrences FROM repeated_sentences ORDER BY word_count'),
  ).toEqual([
    { word_count: 2, articles: 38, occurrences: 38 },
    { word_count: 5, articles: 11, occurrences: 12 },
    { word_count: 6, articles: 9, occurrences: 9 },
  ]);
});

test('finds a label without a stop that follows an advert, and not a name that opens many sentences', async () => {
  const corpus = await openCorpus(
    Array.from({ length: 10 }, (_, i) => ({
      id: `b${i}`,
      text: `Kent Su İşleri Genel Müdürü ${i} dedi. ${ADVERT} Örnek Bülten Hemen Şimdi Kayıt Ol Konu${i} açıldı.`,
    })),
  );
  expect(await boilerplate(corpus.store, boilerplateSchema.parse({}))).toMatchObject([
    {
      text: 'Örnek Bülten Hemen Şimdi Kayıt Ol',
      sentence: 'örnek bülten hemen şimdi kayıt ol',
      opening: true,
      words: 60,
    },
    { text: ADVERT, opening: false },
  ]);
});

test('a stock phrase that only now and then follows an advert is no part of it', async () => {
  const texts = Array.from({ length: 30 }, (_, i) => `${ADVERT} ${i < 12 ? 'Bir kez daha' : 'Bugün'} konu${i} açıldı.`);
  const corpus = await openCorpus(texts.map((text, i) => ({ id: `c${i}`, text })));
  expect(await boilerplate(corpus.store, boilerplateSchema.parse({}))).toMatchObject([{ text: ADVERT }]);
});
