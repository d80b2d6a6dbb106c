import { describe, expect, it } from 'vitest';
import {
  articleListSchema,
  articlesOverTime,
  listArticles,
  listShelves,
  readArticle,
} from '../../analysis/articles.ts';
import { openCorpus } from '../support/corpus.ts';

const { store, ingest, remove } = await openCorpus([
  { id: 'new', author: 'Kalem Bir', source: 'a.example', publishedAt: '2024-03-02', text: 'Üç sözcük var.' },
  { id: 'old', author: 'Kalem İki', source: 'a.example', publishedAt: '2024-01-15', text: 'Eski hâli.' },
  { id: 'gone', author: 'Kalem Üç', source: 'b.example', publishedAt: '1990-01-01', text: 'Silinecek.' },
]);
await ingest([{ id: 'undated', author: 'KALEM BİR', text: 'Tarihsiz.' }]);
await ingest([
  { id: 'old', author: 'Kalem İki', source: 'a.example', publishedAt: '2024-01-15', text: 'Yeni hâli.\nİkinci satır.' },
]);
await remove(['gone']);

async function listed(options: object) {
  const { total, articles } = await listArticles(store, articleListSchema.parse(options));
  return [total, ...articles.map(({ id }) => id)];
}

describe('browsing articles', () => {
  it('lists current articles by publication, undated ones last, or by arrival', async () => {
    expect(await listed({})).toEqual([3, 'new', 'old', 'undated']);
    expect(await listed({ order: 'stored' })).toEqual([3, 'old', 'undated', 'new']);
  });

  it('selects and pages', async () => {
    expect(await listed({ author: 'kalem bir' })).toEqual([2, 'new', 'undated']);
    expect(await listed({ source: 'a.example', until: '2024-01' })).toEqual([1, 'old']);
    expect(await listed({ top: 1, offset: 1 })).toEqual([3, 'old']);
  });

  it('reads the current text, and nothing of a removed article', async () => {
    expect(await readArticle(store, { id: 'old' })).toMatchObject({ text: 'Yeni hâli.\nİkinci satır.', words: 4 });
    expect(await readArticle(store, { id: 'gone' })).toBeNull();
  });

  it('counts each author and source that still has articles', async () => {
    expect(await listShelves(store, {})).toEqual([
      { kind: 'author', name: 'Kalem Bir', articles: 2 },
      { kind: 'source', name: 'a.example', articles: 2 },
      { kind: 'author', name: 'Kalem İki', articles: 1 },
    ]);
  });

  it('chooses a period that suits the span of current articles', async () => {
    expect(await articlesOverTime(store, {})).toEqual([
      { by: 'day', period: '2024-01-15', articles: 1, words: 4 },
      { by: 'day', period: '2024-03-02', articles: 1, words: 3 },
    ]);
    await ingest([{ id: 'early', publishedAt: '2020-05-19', text: 'Erken.' }]);
    expect((await articlesOverTime(store, {}))[0]).toEqual({
      by: 'month',
      period: '2020-05-01',
      articles: 1,
      words: 1,
    });
  });
});
