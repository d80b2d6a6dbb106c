import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyse } from '../../pipelines/analysis-thread.ts';
import { verify } from '../../pipelines/log/verify.ts';
import { NgramWriter } from '../../pipelines/ngrams.ts';
import { articleOf, openCorpus } from '../support/corpus.ts';
import { plainArticles, plainCount, recordOf, storedCount } from '../support/plain-count.ts';

const texts = async (store) => (await store.rows('SELECT text FROM articles ORDER BY id')).map((row) => row.text);
const raw = (article, stamp) => ({
  kind: 'article',
  via: 'ingest',
  origin: 'test',
  stamp,
  article: articleOf(article),
});

describe('counts', () => {
  it('equal a plain count whatever order, and however often, revisions and removals reach two writers', async () => {
    const { context, store } = await openCorpus();
    const { recipe } = await context.opened();
    const writers = [0, 1].map(() => new NgramWriter({ store, recipe, retry: (_what, step) => step(false) }));
    const steps = fc.array(fc.record({ article: plainArticles(12), removal: fc.nat(4).map((n) => n === 0) }), {
      minLength: 30,
      maxLength: 30,
    });
    const current = new Map();
    let stamp = 0;
    for (const [round, history] of (await fc.sample(steps, { seed: 7, numRuns: 4 })).entries()) {
      const messages = history.map(({ article, removal }) => {
        if (removal) current.delete(article.id);
        else current.set(article.id, article);
        return removal ? { kind: 'removal', id: article.id, stamp: ++stamp } : raw(recordOf(article), ++stamp);
      });
      const analysed = analyse({ messages, recipe: JSON.stringify(recipe) });
      const orders = await fc.sample(fc.shuffledSubarray(analysed, { minLength: analysed.length }), {
        seed: round,
        numRuns: 2,
      });
      await Promise.all(
        writers.map(async (writer, index) => {
          for (let i = 0; i < analysed.length; i += 10) await writer.write(orders[index].slice(i, i + 10));
        }),
      );
      expect(await storedCount(store.rows)).toEqual(plainCount(current.values()));
    }
    expect((await verify(store)).filter((verdict) => !verdict.matches)).toEqual([]);
  });

  it('of a phrase equal a plain count, for repeated words and after edits too', async () => {
    const articles = await fc.sample(plainArticles(15), { seed: 3, numRuns: 40 });
    articles.push({
      ...articles[0],
      id: 'tekrar',
      sentences: [
        ['çay', 'çay', 'çay', 'çay', 'simit'],
        ['çay', 'çay'],
      ],
    });
    const { store, ingest } = await openCorpus(articles.slice(0, 20).map(recordOf));
    await ingest(articles.slice(20).map(recordOf));
    const expected = plainCount(new Map(articles.map((article) => [article.id, article])).values());
    const phrases = articles.flatMap(({ sentences }, i) => (i % 2 ? [] : [sentences[0].slice(0, 1 + ((i / 2) % 6))]));
    for (const words of [...phrases, ['çay', 'çay', 'çay'], ['simit', 'çay', 'çay'], ['yok']]) {
      const prefix = `${words.length}|${words.join(' ')}|`;
      const typed = words.join('  ').toLocaleUpperCase('tr').replaceAll("'", '’');
      const rows = await store.rows('SELECT author, count FROM phrase_counts(phrase = {typed:String})', { typed });
      expect(Object.fromEntries(rows.map(({ author, count }) => [prefix + author, count]))).toEqual(
        Object.fromEntries(Object.entries(expected).filter(([key]) => key.startsWith(prefix))),
      );
    }
  });
});

it('removals of long articles are taken back a bounded number of words at a time', async () => {
  const ids = ['a', 'b', 'c'];
  const { store, remove } = await openCorpus(ids.map((id) => ({ id, text: 'O da. '.repeat(250_000) })));
  await remove(ids);
  const batches = await store.rows(
    "SELECT count() AS size FROM revisions WHERE kind = 'removal' GROUP BY batch ORDER BY batch",
  );
  expect(batches).toEqual([{ size: 2 }, { size: 1 }]);
  expect(await store.rows('SELECT * FROM word_ngrams WHERE n < 3')).toEqual([]);
});

describe('a revision', () => {
  it('with an older updatedAt does not replace a newer one, and one without it does', async () => {
    const { store, ingest } = await openCorpus([{ id: 'a', text: 'Yeni.', updatedAt: '2024-05-02T10:00:00+03:00' }]);
    await ingest([{ id: 'a', text: 'Eski.', updatedAt: '2024-05-02T08:00:00+02:00' }]);
    expect(await texts(store)).toEqual(['Yeni.']);
    await ingest([{ id: 'a', text: 'Tarihsiz.' }]);
    expect(await texts(store)).toEqual(['Tarihsiz.']);
  });

  it('read between two readings of the same text does not win by coming last', async () => {
    const { context, store } = await openCorpus();
    const { send } = await context.wiring();
    for (const [text, stamp] of [
      ['Aynı.', 1],
      ['Aynı.', 3],
      ['Arada.', 2],
    ])
      await send([raw({ id: 'a', text }, stamp)]);
    expect(await texts(store)).toEqual(['Aynı.']);
  });

  it('from a crawl does not restore a removed article, and one from ingest does', async () => {
    const { store, ingest, remove } = await openCorpus([{ id: 'a', text: 'Bir.' }]);
    await remove(['a']);
    await ingest([{ id: 'a', text: 'Bir.' }], 'crawl');
    expect(await texts(store)).toEqual([]);
    await ingest([{ id: 'a', text: 'Bir.' }]);
    expect(await texts(store)).toEqual(['Bir.']);
  });
});

describe('a stored article', () => {
  it('keeps its text as received and normalised, and every field as text', async () => {
    const odd = "\\N\t'); DROP TABLE revisions; -- \\";
    const text = `${odd} Türkiye’nin   gü\u00adzel &amp; ''sakin'' sabahı.\r\n\r\nİkinci\x1e IŞIK.`;
    const { store } = await openCorpus([
      { id: `${odd}\n`, text, author: 'Kalem \\ Bir', title: "Baş'lık", url: odd, source: odd, category: '\\N' },
      { id: 'eski', text: 'Eski.', publishedAt: '1857-03-01' },
    ]);
    const [first, old] = await store.rows('SELECT * FROM articles ORDER BY revision');
    expect(first).toMatchObject({
      id: `${odd}\n`,
      received_text: text,
      author: 'Kalem \\ Bir',
      title: "Baş'lık",
      url: odd,
      source: odd,
      category: '\\N',
    });
    expect(first.text).toMatch(/Türkiye'nin güzel & "sakin" sabahı\.\nİkinci IŞIK\.$/);
    expect([first.published_at, old.published_at, old.day]).toEqual([null, null, null]);
    expect((await store.rows('SELECT text, words FROM sentences ORDER BY revision, position')).at(-2)).toEqual({
      text: 'İkinci IŞIK.',
      words: ['ikinci', 'ışık'],
    });
  });

  it('is counted under one author however the name is cased, spaced or aliased, and once when co-written', async () => {
    const names = [['KALEM İKİ'], ['kalem  iki'], ['Kalem İKİ'], ['Kalem İki'], ['K. İki'], ['Kalem Bir', 'Kalem Üç']];
    const articles = names.map((authors, i) => ({ id: String(i), text: 'Bir.', authors }));
    const totals = 'SELECT author, articles FROM author_totals ORDER BY articles DESC, author';
    expect(await (await openCorpus(articles.slice(0, 4))).store.rows(totals)).toEqual([
      { author: 'Kalem İki', articles: 4 },
    ]);
    expect(await (await openCorpus(articles, { aliases: { 'Kalem İki': ['k. iki'] } })).store.rows(totals)).toEqual([
      { author: 'Kalem İki', articles: 5 },
      { author: 'Kalem Bir, Kalem Üç', articles: 1 },
    ]);
  });

  it('past a limit, or without a word, is a dead letter, and the rest go on', async () => {
    const { store } = await openCorpus([
      { id: 'uzun', text: 'söz '.repeat(1_000_001) },
      { id: 'kelime', text: 'a'.repeat(1_000_000) },
      { id: 'boş', text: '… !' },
      { id: 'iyi', text: 'İyi \ufffd.' },
    ]);
    expect(await texts(store)).toEqual(['İyi \ufffd.']);
    expect(
      await store.rows(
        "SELECT origin, stage, reason, JSONExtractString(bytes, 'id') AS id FROM dead_letters ORDER BY origin",
      ),
    ).toEqual([
      { origin: 'boş', id: 'boş', stage: 'sentences', reason: 'its text has no word in it' },
      {
        origin: 'kelime',
        id: 'kelime',
        stage: 'sentences',
        reason: 'it has a word of 1000000 characters, and the limit is 10000',
      },
      {
        origin: 'uzun',
        id: 'uzun',
        stage: 'normalise',
        reason: 'its text has 4000004 characters, and the limit is 4000000',
      },
    ]);
  });
});
