import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { searchSchema } from '../../../analysis/search/options.ts';
import { search } from '../../../analysis/search/search.ts';
import type { Store } from '../../../infra/clickhouse/store.ts';
import { openCorpus } from '../../support/corpus.ts';

const ask = (store: Store, query: string, options = {}) => search(store, searchSchema.parse({ query, ...options }));
const ids = async (...request: Parameters<typeof ask>) => (await ask(...request)).hits.map((hit) => hit.id);
const marked = (text: string, spans: { start: number; end: number }[]) =>
  spans.map(({ start, end }) => text.slice(start, end));

const filler = 'Hava serindi ve sokaklar boştu. '.repeat(12);
const { store } = await openCorpus([
  {
    id: 'teachers',
    author: 'Ayşe Kalem',
    source: 'a.example',
    publishedAt: '2024-05-19',
    text: 'Öğretmenlerin maaşı arttı.',
  },
  {
    id: 'school',
    author: 'Can Divit',
    source: 'b.example',
    publishedAt: '2025-01-02',
    text: 'Okula yeni öğretmen geldi.',
  },
  { id: 'headline', title: 'Zeytin hasadı başladı', text: 'Köylüler sabah erkenden bahçelere gitti.' },
  { id: 'aside', text: 'Köylüler sabah erkenden zeytin yedi.' },
  { id: 'apart', text: `Merkez uzaktı. ${filler}Bankası kapalıydı.` },
  { id: 'together', text: `${filler}Dün 😀 Merkez Bankası toplandı. ${filler}` },
  { id: 'glass', text: 'Pencerenin cam kenarı kırıldı.' },
  { id: 'pine', text: "İstanbul'da bir çam devrildi, ışıklar söndü." },
  { id: 'book', text: 'Kitabı gözlerine yaklaştırdı.' },
  { id: 'republic', text: 'Cumhuriyetçiler kazandı.' },
  { id: 'president', text: 'Cumhurbaşkanı konuştu.' },
]);

const titled = await openCorpus();

describe('a search', () => {
  it('finds every form of a root, the form that was typed first', async () => {
    expect(await ids(store, 'öğretmen')).toEqual(['school', 'teachers']);
    expect(await ids(store, 'ÖĞRETMENLERİN')).toEqual(['teachers', 'school']);
    expect(await ids(store, 'kitaplar')).toEqual(['book']);
    expect(await ids(store, 'öğretmen', { stemming: 'none' })).toEqual(['school']);
  });

  it('finds derived words, and not others that merely open alike', async () => {
    expect(await ids(store, 'cumhuriyet')).toEqual(['republic']);
  });

  it('puts Turkish letters back, and says so', async () => {
    expect(await ask(store, 'ogretmen maasi')).toMatchObject({ readAs: 'öğretmen maaşı', total: 2 });
    expect(await ids(store, 'ISTANBUL')).toEqual(['pine']);
    expect(await ids(store, 'isiklar')).toEqual(['pine']);
    expect(await ids(store, 'gozumuzden')).toEqual(['book']);
    expect(await ids(store, 'ogretmen', { asTyped: true })).toEqual([]);
  });

  it('ranks a real word above its Turkish twin, and never takes Turkish letters away', async () => {
    expect(await ids(store, 'cam')).toEqual(['glass', 'pine']);
    expect(await ids(store, 'çam')).toEqual(['pine']);
  });

  it('counts a title above the text, and marks it', async () => {
    const { hits } = await ask(store, 'zeytinler');
    expect(hits.map((hit) => hit.id)).toEqual(['headline', 'aside']);
    expect(marked(hits[0].title, hits[0].titleMatches)).toEqual(['Zeytin']);
  });

  it('prefers words that stand together, and requires a quoted phrase', async () => {
    expect(await ids(store, 'merkez bankası')).toEqual(['together', 'apart']);
    expect(await ids(store, '“merkez bankasi” zeytin')).toEqual(['together']);
    expect(await ids(store, '"zeytin hasadı"')).toEqual(['headline']);
    expect(await ids(store, '"hasadı zeytin"')).toEqual([]);
    expect(await ids(store, '"bir" öğretmen')).toEqual(['pine']);
  });

  it('shows the sentence that matches', async () => {
    const [{ snippet, matches }] = (await ask(store, 'merkez bankası')).hits;
    expect(snippet).toMatch(/^Dün 😀 Merkez Bankası toplandı\. Hava.* …$/);
    expect(marked(snippet, matches)).toEqual(['Merkez', 'Bankası']);
  });

  it('leaves out function words unless there is nothing else', async () => {
    expect(await ids(store, 've kitap')).toEqual(['book']);
    expect(await ids(store, 've')).toEqual(['together', 'apart']);
  });

  it('keeps to an author, a source or a period', async () => {
    const { hits } = await ask(store, 'öğretmen', { author: 'AYŞE KALEM' });
    expect(hits).toMatchObject([{ id: 'teachers', author: 'Ayşe Kalem', day: '2024-05-19' }]);
    expect(await ids(store, 'öğretmen', { source: 'b.example' })).toEqual(['school']);
    expect(await ids(store, 'öğretmen', { until: '2024' })).toEqual(['teachers']);
  });

  it('answers alike at first and once every title is in memory', async () => {
    const query = 'ogretmen zeytin hasadi cumhuriyet';
    const first = await ask({ ...store }, query);
    for (let round = 0; round < 3; round++) await ask(store, 'yokluk');
    expect(first.total).toBe(5);
    expect(await ask(store, query)).toEqual(first);
  });

  it('comes in pages', async () => {
    const page = await ask(store, 'öğretmen', { top: 1, offset: 1 });
    expect(page).toMatchObject({ total: 2, hits: [{ id: 'teachers' }] });
  });

  it('takes any text as a query, and marks only whole words', async () => {
    const piece = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('"', "'", '\\', '(', 'hava', 'Köylü', "çam'"),
    );
    await fc.assert(
      fc.property(fc.array(piece, { maxLength: 6 }), async (pieces) => {
        for (const { snippet, matches } of (await ask(store, pieces.join(' '))).hits)
          for (const word of marked(snippet, matches)) expect(snippet.match(/[\p{L}']+/gu)).toContain(word);
      }),
      { seed: 5, numRuns: 25 },
    );
  });
});

it('follows ingest, edits and removals', async () => {
  const { store, ingest, remove } = await openCorpus();
  expect(await ask(store, 'elma')).toEqual({ readAs: null, total: 0, hits: [] });
  await ingest([{ id: 'a', title: 'Bahçe', text: 'Elmalar kızardı.' }]);
  expect([await ids(store, 'elma'), await ids(store, 'bahçe')]).toEqual([['a'], ['a']]);
  await ingest([
    { id: 'a', title: 'Tarla', text: 'Armutlar sarardı.' },
    { id: 'b', text: 'Elma düştü.' },
  ]);
  expect([await ids(store, 'elma'), await ids(store, 'bahçe'), await ids(store, 'tarla')]).toEqual([['b'], [], ['a']]);
  await remove(['a']);
  expect(await ids(store, 'armut tarla')).toEqual([]);
});

it('conflates Ukrainian words by their openings', async () => {
  const articles = [
    { id: 'language', text: 'Він говорив рідною мовою про Україну.' },
    { id: 'silence', text: 'Вона мовчала.' },
  ];
  const { store } = await openCorpus(articles, { language: 'uk' });
  expect([await ids(store, 'мова'), await ids(store, 'України')]).toEqual([['language'], ['language']]);
});

it.each([
  ['oğul', 'OĞLU DÖNDÜ'],
  ['ilişki', '(İlişkiler) gergin'],
  ['isik', "Ankara'da IŞIKLAR söndü"],
])('finds %s in a title alone at the first query of a process', async (query, title) => {
  await titled.ingest([{ id: query, title, text: 'Haber yok.' }]);
  // Nothing is cached for a store that search has not met.
  expect(await ids({ ...titled.store }, query)).toEqual([query]);
});
