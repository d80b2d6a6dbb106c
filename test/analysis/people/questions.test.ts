import { describe, expect, it } from 'vitest';
import { listMentions, statementsSchema, whoSaidWhat } from '../../../analysis/people/mentions.ts';
import { mostMentioned, rankingSchema } from '../../../analysis/people/ranking.ts';
import { mentionedTogether, togetherSchema } from '../../../analysis/people/together.ts';
import { personTrend, personTrendSchema } from '../../../analysis/people/trend.ts';
import { verify } from '../../../pipelines/log/verify.ts';
import { openCorpus } from '../../support/corpus.ts';

const articles = [
  {
    id: 'a',
    author: 'Kalem Bir',
    source: 'sabahlik',
    publishedAt: '2020-01-05',
    text: 'Vali Kerem Zorbatur, "Yol açılacak" dedi. Zorbatur ile Ayşe Işıkçı köye gitti.',
  },
  {
    id: 'b',
    author: 'Kalem İki',
    source: 'aksamlik',
    publishedAt: '2020-03-09',
    text: 'Ayşe Işıkçı, suyun biteceğini söyledi. Sonra Kerem Zorbatur geldi.',
  },
  { id: 'c', author: 'Kalem İki', source: 'aksamlik', publishedAt: '2020-02-01', text: 'Bu ay kimse gelmedi.' },
  { id: 'd', author: 'KALEM BİR', text: 'Dün Ali Zorbatur geldi.' },
];
const { store } = await openCorpus(articles);
const values = (rows) => rows.map(Object.values);
const top = async (options, from = store) => values(await mostMentioned(from, rankingSchema.parse(options)));

describe('most mentioned', () => {
  it('counts mentions and articles under the full name', async () => {
    expect(await top({})).toEqual([
      ['Kerem Zorbatur', 'Vali', 3, 2],
      ['Ayşe Işıkçı', '', 2, 2],
      ['Ali Zorbatur', '', 1, 1],
    ]);
  });

  it('ranks within authors, sources and periods', async () => {
    expect(await top({ by: 'author', top: 1 })).toEqual([
      ['Kalem Bir', 'Kerem Zorbatur', 'Vali', 2, 1],
      ['Kalem İki', 'Ayşe Işıkçı', '', 1, 1],
    ]);
    expect((await top({ by: 'source', top: 1 })).map((row) => row[0])).toEqual(['', 'aksamlik', 'sabahlik']);
    expect(await top({ by: 'year', top: 1 })).toEqual([['2020-01-01', 'Kerem Zorbatur', 'Vali', 3, 2]]);
    expect(await top({ author: 'kalem iki', since: '2020-03', top: 1 })).toEqual([['Ayşe Işıkçı', '', 1, 1]]);
  });

  it.each([
    ['zorbatur', ['Kerem Zorbatur', 'Ali Zorbatur']],
    ["KEREM  ZORBATUR'un", ['Kerem Zorbatur']],
    ['ayse isikci', ['Ayşe Işıkçı']],
    ['batur', []],
    ["x') OR 1 --", []],
  ])('finds the name typed as %s', async (person, expected) => {
    expect((await top({ person })).map((row) => row[0])).toEqual(expected);
  });
});

it('a trend shows the periods without mentions too', async () => {
  expect(values(await personTrend(store, personTrendSchema.parse({ person: 'Kerem Zorbatur' })))).toEqual([
    ['2020-01-01', 2, 1, 2e6 / 12],
    ['2020-02-01', 0, 0, 0],
    ['2020-03-01', 1, 1, 1e6 / 9],
  ]);
});

it('counts people together by article and by sentence', async () => {
  const pairs = async (options) => values(await mentionedTogether(store, togetherSchema.parse(options)));
  expect(await pairs({})).toEqual([['Ayşe Işıkçı', 'Kerem Zorbatur', 2]]);
  expect(await pairs({ person: 'Işıkçı' })).toEqual([['Ayşe Işıkçı', 'Kerem Zorbatur', 2]]);
  expect(await pairs({ person: 'Zorbatur', within: 'sentence' })).toEqual([['Kerem Zorbatur', 'Ayşe Işıkçı', 1]]);
});

it('finds the commonest pair also where its people are mentioned less than hundreds of others', async () => {
  const letters = [...'bcdfghklmnprstvz'];
  const crowd = letters.flatMap((one) => letters.map((two) => `Sonra Kerem Zor${one}a${two}oğlu geldi. `.repeat(3)));
  const texts = [
    ...crowd,
    `Dün Ali Işıkçı ile Ayşe Tozkoparan geldi. ${'Sonra Ali Işıkçı gitti. Sonra Ayşe Tozkoparan gitti. '.repeat(4)}`,
    'Dün Elif Yelkovan ile Murat Akrepçi geldi. '.repeat(2),
  ];
  const corpus = await openCorpus(texts.map((text, i) => ({ id: `${i}`, text })));
  expect(await top({ top: 1000 }, corpus.store)).toHaveLength(260);
  expect(values(await mentionedTogether(corpus.store, togetherSchema.parse({ within: 'sentence', top: 1 })))).toEqual([
    ['Elif Yelkovan', 'Murat Akrepçi', 2],
  ]);
});

it('tells who said what, newest first', async () => {
  const said = (options) => whoSaidWhat(store, statementsSchema.parse(options));
  expect(await said({})).toMatchObject([
    {
      person: 'Ayşe Işıkçı',
      verb: 'söyle',
      quotation: '',
      articleId: 'b',
      text: 'Ayşe Işıkçı, suyun biteceğini söyledi.',
    },
    { person: 'Kerem Zorbatur', role: 'Vali', verb: 'de', quotation: 'Yol açılacak', day: '2020-01-05' },
  ]);
  expect(await said({ quoted: 'true' })).toMatchObject([{ articleId: 'a' }]);
  expect(await said({ verb: 'Söylemek' })).toMatchObject([{ articleId: 'b' }]);
  expect(await listMentions(store, { person: 'Kerem Zorbatur', top: 1 })).toMatchObject([
    { articleId: 'b', sentence: 2, text: 'Sonra Kerem Zorbatur geldi.' },
  ]);
});

it('the views follow edits and removals, before and after a merge', async () => {
  const corpus = await openCorpus(articles);
  await corpus.ingest([{ ...articles[1], text: 'Ali Zorbatur, "Su bitti" dedi. Kerem Zorbatur sustu.' }]);
  await corpus.remove(['a']);
  const select = async (sql) => values(await corpus.store.rows(sql));
  for (const _ of ['before', 'after']) {
    expect(await select('SELECT article_id, sentence, person, rule FROM mentions ORDER BY ALL')).toEqual([
      ['b', 1, 'Ali Zorbatur', 'pattern-1'],
      ['b', 2, 'Kerem Zorbatur', 'first-name'],
      ['d', 1, 'Ali Zorbatur', 'first-name'],
    ]);
    expect(await select('SELECT person, author, mentions, articles FROM person_counts ORDER BY ALL')).toEqual([
      ['Ali Zorbatur', 'KALEM BİR', 1, 1],
      ['Ali Zorbatur', 'Kalem İki', 1, 1],
      ['Kerem Zorbatur', 'Kalem İki', 1, 1],
    ]);
    expect(await select('SELECT * FROM person_pairs ORDER BY ALL')).toEqual([
      ['Ali Zorbatur', 'Kerem Zorbatur', 1],
      ['Kerem Zorbatur', 'Ali Zorbatur', 1],
    ]);
    expect(await select('SELECT person, quotation FROM quotations')).toEqual([['Ali Zorbatur', 'Su bitti']]);
    expect(await top({}, corpus.store)).toEqual([
      ['Ali Zorbatur', '', 2, 2],
      ['Kerem Zorbatur', '', 1, 1],
    ]);
    expect(await listMentions(corpus.store, { top: 9 })).toMatchObject([
      { articleId: 'b', person: 'Ali Zorbatur' },
      { articleId: 'b', person: 'Kerem Zorbatur' },
      { articleId: 'd', person: 'Ali Zorbatur' },
    ]);
    expect(values(await mentionedTogether(corpus.store, togetherSchema.parse({})))).toEqual([
      ['Ali Zorbatur', 'Kerem Zorbatur', 1],
    ]);
    expect(await verify(corpus.store)).toContainEqual(
      expect.objectContaining({ table: 'person_mentions', matches: true }),
    );
    await corpus.store.command('OPTIMIZE TABLE person_mentions FINAL');
  }
});

it('refuses a Ukrainian store', async () => {
  await expect(top({}, (await openCorpus([], { language: 'uk' })).store)).rejects.toThrow(/Turkish only/);
});
