import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyse } from '../../../pipelines/analysis-thread.ts';
import { countBatch } from '../../../pipelines/log/counting.ts';
import { append, readLogState } from '../../../pipelines/log/entries.ts';
import { plan, readStored } from '../../../pipelines/log/plan.ts';
import { rebuild } from '../../../pipelines/log/rebuild.ts';
import { SHADOWS } from '../../../pipelines/log/shadows.ts';
import { purge, repair } from '../../../pipelines/log/upkeep.ts';
import { verify } from '../../../pipelines/log/verify.ts';
import { nextStamp } from '../../../schemas/messages.ts';
import { articleOf, openCorpus, silentLog } from '../../support/corpus.ts';
import { plainArticles, plainCount, recordOf, storedCount } from '../../support/plain-count.ts';

const sample = await fc.sample(plainArticles(8), { seed: 11, numRuns: 30 });
const latest = (articles) => plainCount(new Map(articles.map((article) => [article.id, article])).values());
const inThisThread = async (messages, recipe) => analyse({ messages, recipe: JSON.stringify(recipe) });

async function corpus() {
  const opened = await openCorpus(sample.slice(0, 10).map(recordOf));
  const { store } = opened;
  const { recipe } = await opened.context.opened();
  /** A writer that has planned a batch and then stalls: calling the result commits it, and counts nothing. */
  async function planned(articles) {
    const messages = articles.map((article) => ({
      kind: 'article',
      via: 'ingest',
      origin: '',
      stamp: nextStamp(),
      article: articleOf(recordOf(article)),
    }));
    const { head } = await readLogState(store);
    const { entries } = plan(
      await inThisThread(messages, recipe),
      await readStored(
        store,
        articles.map(({ id }) => id),
      ),
    );
    return (target = store) => append(target, entries, head);
  }
  return { ...opened, recipe, planned, counts: () => storedCount(store.rows) };
}

/** The store as seen by a process that dies at its first statement matching `pattern`. */
const dyingAt = (store, pattern) => ({
  ...store,
  command: (sql, ...rest) => (pattern.test(sql) ? Promise.reject(new Error('killed')) : store.command(sql, ...rest)),
});

describe('a batch', () => {
  it('left uncounted is finished by anyone, and counting it again changes nothing', async () => {
    const { store, planned, counts } = await corpus();
    const batch = await (await planned(sample.slice(10)))();
    expect(await counts()).not.toEqual(latest(sample));
    await Promise.all([repair(store, silentLog, 0), countBatch(store, batch)]);
    await countBatch(store, batch);
    expect(await counts()).toEqual(latest(sample));
  });

  it('counted but not marked is not counted again, however the parts of the log have merged since', async () => {
    const { store, planned, counts } = await corpus();
    await store.command('SYSTEM STOP MERGES revisions');
    const batch = await (await planned(sample.slice(10)))();
    await countBatch({ ...store, insert: async () => {} }, batch);
    await store.command('SYSTEM START MERGES revisions');
    await store.command('OPTIMIZE TABLE revisions FINAL');
    await countBatch(store, batch);
    expect(await counts()).toEqual(latest(sample));
  });

  it('of many blocks is not counted again either, whatever threads the engine has each time', async () => {
    const { store, planned } = await corpus();
    const long = Array.from({ length: 200 }, (_, id) => ({
      ...sample[0],
      id: `long ${id}`,
      sentences: Array.from({ length: 100 }, (_, at) => [...'abcdefghij'].map((letter) => `${letter}${id}x${at}`)),
    }));
    const batch = await (await planned(long))();
    for (const max_threads of [1, 8, 2]) {
      const command = (sql, parameters, settings) => store.command(sql, parameters, { ...settings, max_threads });
      await countBatch({ ...store, command, insert: async () => {} }, batch);
    }
    expect(await store.rows(`SELECT count() AS rows FROM positions WHERE match(word, '[0-9]')`)).toEqual([
      { rows: 200_000 },
    ]);
    expect((await verify(store)).filter(({ matches }) => !matches)).toEqual([]);
  });

  it('of a stalled writer is refused once the log has moved, even after its token is forgotten', async () => {
    const { store, planned, ingest, counts } = await corpus();
    const commit = await planned(sample.slice(10, 20));
    await ingest(sample.slice(20).map(recordOf));
    expect(await commit()).toBeNull();
    expect(await commit({ ...store, load: (statement, data) => store.load(statement, data) })).toBeNull();
    await repair(store, silentLog, 0);
    expect(await counts()).toEqual(latest([...sample.slice(0, 10), ...sample.slice(20)]));
  });

  it('moves on to the next number when a kill has spent its token', async () => {
    const { store, ingest, counts } = await corpus();
    const { head } = await readLogState(store);
    const swallowed = [head + 1, head + 1, '', 'seen', 0, '', 0, '[]', 0, ...Array(15).fill('')].join('\t');
    await store.load('INSERT INTO proposals FORMAT TabSeparated', [Buffer.from(`${swallowed}\n`)], {
      insert_deduplication_token: `commit-${head + 1}`,
    });
    await store.command(`DELETE FROM revisions WHERE revision = ${head + 1}`);
    await ingest(sample.slice(10).map(recordOf));
    expect(await counts()).toEqual(latest(sample));
    expect(await store.rows(`SELECT DISTINCT batch FROM revisions WHERE revision > ${head}`)).toEqual([
      { batch: head + 2 },
    ]);
  });

  it('that lost a part while the engine stopped is found by verify and mended by itself', async () => {
    const { store, counts } = await corpus();
    await store.command(
      `INSERT INTO word_totals (word, root, author_key, count) VALUES ('yitik', 'yitik', 'kalembir', 2)`,
    );
    expect((await verify(store)).filter((verdict) => !verdict.matches)).toEqual([
      {
        table: 'word_totals',
        matches: false,
        differences: [{ word: 'yitik', root: 'yitik', author_key: 'kalembir', surplus: { count: 2 } }],
      },
    ]);
    await store.insert('counted_batches', [{ batch: 2, doubtful: true }]);
    await repair(store, silentLog, 0);
    expect(await counts()).toEqual(latest(sample.slice(0, 10)));
  });
});

describe('purging', () => {
  it('deletes replaced and removed text, but none that an open batch must still retract', async () => {
    const { store, planned, remove, counts } = await corpus();
    await (await planned(sample.slice(10)))();
    await purge(store);
    await repair(store, silentLog, 0);
    await remove([sample[0].id]);
    await purge(store);
    const kept = sample.filter(({ id }) => id !== sample[0].id);
    expect(await counts()).toEqual(latest(kept));
    const stored = await store.rows(`SELECT id FROM revisions WHERE kind = 'article' ORDER BY id`);
    expect(stored.map(({ id }) => id)).toEqual([...new Set(kept.map(({ id }) => id))].sort());
  });
});

describe('a rebuild', () => {
  const renamed = (articles) =>
    articles.map((article) => ({ ...article, author: article.author.replace('Üç', 'Bir') }));
  const aliases = { 'Kalem Bir': ['Kalem Üç'] };

  it('applies a new recipe, to articles that arrive during and after it too, while readers see whole answers', async () => {
    const { store, recipe, ingest, remove, counts } = await corpus();
    let calls = 0;
    const slowly = async (messages, next) => {
      if (calls++ === 0) {
        await ingest(sample.slice(10, 20).map(recordOf));
        await remove([sample[19].id]);
        expect(await counts()).toEqual(latest(sample.slice(0, 20).filter(({ id }) => id !== sample[19].id)));
      }
      return inThisThread(messages, next);
    };
    await rebuild(store, { recipe: { ...recipe, aliases }, analyse: slowly });
    const remaining = sample.slice(0, 20).filter(({ id }) => id !== sample[19].id);
    expect(await counts()).toEqual(latest(renamed(remaining)));
    await ingest(sample.slice(20).map(recordOf));
    expect(await counts()).toEqual(latest(renamed([...remaining, ...sample.slice(20)])));
  });

  it.each([/`word_totals` REPLACE PARTITION/, /^DROP TABLE/, /^DROP DATABASE/])(
    'killed at %s is finished by the next writer',
    async (pattern) => {
      const { store, recipe, ingest, counts } = await corpus();
      await expect(
        rebuild(dyingAt(store, pattern), { recipe: { ...recipe, aliases }, analyse: inThisThread }),
      ).rejects.toThrow('killed');
      await ingest(sample.slice(10).map(recordOf));
      expect(await counts()).toEqual(latest(renamed(sample)));
      expect(
        await store.rows(`SELECT name FROM system.databases WHERE name LIKE '${store.database}_rebuild%'`),
      ).toEqual([]);
    },
  );

  it('that fails, or whose process is gone, leaves no copy behind', async () => {
    const { store, recipe } = await corpus();
    const shadows = () => store.rows(SHADOWS);
    await expect(rebuild(store, { recipe, analyse: () => Promise.reject(new Error('full')) })).rejects.toThrow('full');
    expect(await shadows()).toEqual([]);
    await store.command(`CREATE DATABASE ${store.database}_rebuild_0123abcd`);
    await repair(store, silentLog, 0);
    expect(await shadows()).toEqual([]);
  });

  it('is asked for before counts of two versions of the analysis could mix', async () => {
    const { store, recipe, ingest, counts } = await corpus();
    await rebuild(store, { recipe: { ...recipe, version: 0 }, analyse: inThisThread });
    await expect(ingest(sample.slice(10).map(recordOf))).rejects.toThrow('Run `derlem rebuild`');
    await rebuild(store, { recipe, analyse: inThisThread });
    await ingest(sample.slice(10).map(recordOf));
    expect(await counts()).toEqual(latest(sample));
  });
});
