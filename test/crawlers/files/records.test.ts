import { describe, expect, test } from 'vitest';
import { jsonLines, read, replay } from './files.ts';

const articlesOf = async (...records: object[]) => (await read('a.jsonl', jsonLines(...records))).articles;

describe('identity', () => {
  test('is the id, else the canonical address, else a hash of author and text', async () => {
    const [given, addressed, ...hashed] = await articlesOf(
      { id: 7, url: 'https://gazete.example/a', text: 'bir' },
      { url: 'http://www.gazete.example/b/?utm_source=x', text: 'bir' },
      { author: 'Uçan Divit', text: 'bir' },
      { author: 'Uçan Divit', text: 'bir', title: 'Başka başlık' },
      { author: 'Kör Kalem', text: 'bir' },
    );
    expect(given.id).toBe('7');
    expect(addressed).toMatchObject({ id: 'https://gazete.example/b', source: 'gazete.example' });
    expect(hashed[0].id).toBe(hashed[1].id);
    expect(hashed[0].id).not.toBe(hashed[2].id);
  });

  test('keeps every digit of a 64-bit id', async () => {
    const { articles } = await read(
      'a.jsonl',
      '{"id": 9007199254740993, "text": "a"}\n{"id": 9007199254740992, "text": "b"}',
    );
    expect(articles.map((article) => article.id)).toEqual(['9007199254740993', '9007199254740992']);
  });
});

describe('fields', () => {
  test('go by Turkish and English names in any case', async () => {
    const record = { BAŞLIK: 'Köprü', 'Yazar Adı': 'Uçan Divit', yayin_tarihi: '25 Mayıs 2020', İÇERİK: 'Metin.' };
    expect(await articlesOf(record)).toMatchObject([
      { title: 'Köprü', authors: ['Uçan Divit'], publishedAt: '2020-05-25T00:00:00+03:00', text: 'Metin.' },
    ]);
  });

  test('can be mapped, also from inside an object, and given defaults', async () => {
    const options = { map: { text: 'post.govde', title: 'text' }, defaults: { author: 'Uçan Divit', source: 'arşiv' } };
    const { articles } = await read('a.jsonl', jsonLines({ text: 'Köprü', post: { govde: 'Metin.' } }), options);
    expect(articles).toMatchObject([{ text: 'Metin.', title: 'Köprü', authors: ['Uçan Divit'], source: 'arşiv' }]);
  });

  test.each([
    [{ authors: ['A B', { name: 'C D' }] }, ['A B', 'C D']],
    [{ authors: 'A B, C D' }, ['A B', 'C D']],
    [{ authors: "['A B', \"C D'E\"]" }, ['A B', "C D'E"]],
    [{ author: 'A B; C D' }, ['A B', 'C D']],
    [{ author: 'Divit, Uçan' }, ['Divit, Uçan']],
    [{ author: 'N/A' }, []],
  ])('authors of %j', async (fields, authors) => {
    expect(await articlesOf({ text: 'a', ...fields })).toMatchObject([{ authors }]);
  });
});

describe('dates', () => {
  const dated = (...dates: unknown[]) => jsonLines(...dates.map((date, id) => ({ id, text: 'a', date })));
  const daysOf = ({ articles }: Awaited<ReturnType<typeof read>>) =>
    articles.map((article) => article.publishedAt?.slice(0, 10));

  test.each([
    [1590400800, '2020-05-25T13:00:00+03:00'],
    [1590400800000, '2020-05-25T13:00:00+03:00'],
    [43976.5, '2020-05-25T12:00:00+03:00'],
    [2020, '2020-01-01T00:00:00+03:00'],
    ['NaT', null],
    [null, null],
  ])('%j is %s', async (date, publishedAt) => {
    expect((await read('a.jsonl', dated(date))).articles).toMatchObject([{ publishedAt }]);
  });

  test('a later record settles whether the day or the month is first', async () => {
    expect(daysOf(await read('a.jsonl', dated('05/03/2020', '25/03/2020')))).toEqual(['2020-03-05', '2020-03-25']);
    expect(daysOf(await read('a.jsonl', dated('05/03/2020', '5/25/2020')))).toEqual(['2020-05-03', '2020-05-25']);
  });

  test('an order that nothing settles is asked for, and the record is read once it is given', async () => {
    const { faults, rejections } = await read('a.jsonl', dated('05/03/2020'));
    expect(faults).toEqual([expect.stringMatching(/^a.jsonl:1: .*--date-order/)]);
    expect(daysOf(await replay(rejections[0], { dateOrder: 'mdy' }))).toEqual(['2020-05-03']);
  });

  test('what is no date, or is in the other order, is refused', async () => {
    const { faults } = await read('a.jsonl', dated('geçen salı', '25/03/2020', '03/26/2020'));
    expect(faults).toEqual([
      expect.stringContaining(':1: "geçen salı" is not a date'),
      expect.stringContaining(':3: "03/26/2020" is not in the order'),
    ]);
  });
});
