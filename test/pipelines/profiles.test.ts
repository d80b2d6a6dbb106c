import { fork } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, it, vi } from 'vitest';
import { identify, identifySchema } from '../../analysis/authorship/identify.ts';
import { scopeSchema } from '../../analysis/authorship/snapshot.ts';
import { findVersion, listVersions, pruneVersions, useVersion } from '../../analysis/authorship/versions.ts';
import { buildProfiles } from '../../pipelines/profiles.ts';
import { trainProfiles } from '../../pipelines/profiles-training.ts';
import { keepProfilesFresh } from '../../pipelines/profiles-upkeep.ts';
import { packageFile } from '../../schemas/package-file.ts';
import { profileSettings } from '../../schemas/settings/profiles.ts';
import { articlesBy, textBy } from '../analysis/authorship/writers.ts';
import { openCorpus, silentLog } from '../support/corpus.ts';

const articles = articlesBy(3, 10);
const another = (seed: number) => ({
  id: `new-${seed}`,
  author: 'Kalem Bir',
  text: textBy(0, seed),
  publishedAt: '2024-01-01',
});
const build = (store, filters = {}, options = {}) =>
  buildProfiles(store, { scope: scopeSchema.parse(filters), ...options });

describe('versions', async () => {
  const { store, ingest, remove } = await openCorpus();
  const numbers = async () => (await listVersions(store)).map(({ version }) => version);

  it('need two authors, and do not count co-written or unsigned articles', async () => {
    const shared = { id: 'both', authors: ['Kalem Bir', 'Kalem İki'], text: textBy(0, 50, 900) };
    await ingest([...articles.slice(0, 10), shared, { id: 'unsigned', text: textBy(1, 50, 900) }]);
    await expect(build(store)).rejects.toThrow('need two authors with at least 300 words each, and there is one');
    await expect(findVersion(store)).rejects.toThrow('no author profiles yet');
  });

  it('are numbered, and not made when nothing changed', async () => {
    await ingest(articles);
    expect((await build(store)).version).toMatchObject({ version: 1, kind: 'full', articles: 30, words: 6000 });
    expect(await build(store)).toMatchObject({ isNew: false, version: { version: 1 } });
  });

  it('take a few new articles in without reading the old ones, and judge them first', async () => {
    await ingest([another(100), { ...articles[0], id: 'copy', publishedAt: '2024-01-02' }]);
    const train = vi.fn(trainProfiles);
    const { version, reused } = await build(store, {}, { train });
    expect(train.mock.calls[0][0].articles.map(({ id }) => id)).toEqual(['new-100', 'copy']);
    expect(version).toMatchObject({
      kind: 'update',
      articles: 31,
      words: 6200,
      changes: { added: 2, changed: 0, removed: 0 },
    });
    expect([reused, version.heldBack.stretches.texts]).toEqual([30, 31]);
    const score = async (version: number) =>
      (await identify(store, identifySchema.parse({ text: textBy(0, 100), version }))).stranger;
    expect(await score(2)).toBeLessThan(await score(1));
  });

  it('are fitted again after an edit or a removal, to what a new store would give', async () => {
    const edited = { ...articles[12], text: textBy(1, 200) };
    await ingest([edited]);
    await remove(['2-0', 'copy']);
    const { version, reused } = await build(store);
    expect(version).toMatchObject({ kind: 'full', changes: { added: 0, changed: 1, removed: 2 } });
    expect(reused).toBe(29);
    const same = [...articles.with(12, edited).filter(({ id }) => id !== '2-0'), another(100)];
    const fresh = await build((await openCorpus(same.reverse())).store);
    expect(fresh.version.digest).toBe(version.digest);
    expect(new Set((await listVersions(store)).map(({ digest }) => digest)).size).toBe(3);
  });

  it('hold the snapshot, whatever arrives during the build', async () => {
    const train = async (job) => ingest([another(101)]).then(() => trainProfiles(job));
    expect((await build(store, {}, { full: true, train })).version.articles).toBe(30);
  });

  it('stay as they were when a build fails before its last write', async () => {
    const insert = (table, ...rest) =>
      table === 'profile_builds' ? Promise.reject(new Error('gone')) : store.insert(table, ...rest);
    await expect(build({ ...store, insert })).rejects.toThrow('gone');
    expect((await findVersion(store)).version).toBe(4);
    expect(await store.rows('SELECT sum(articles) AS articles FROM author_profiles')).toEqual([{ articles: 30 }]);
  });

  it('get different numbers when built at once', async () => {
    await Promise.all([build(store), build(store)]);
    expect(await numbers()).toEqual([1, 2, 3, 4, 5, 6]);
  });

  it('follow the filters', async () => {
    const { version } = await build(store, { author: ['kalem bir', 'KALEM ÜÇ'], since: '2020-03', until: '2020-06' });
    expect(version).toMatchObject({
      authors: ['Kalem Bir', 'Kalem Üç'],
      articles: 8,
      changes: { goneAuthors: ['Kalem İki'] },
    });
    await expect(build(store, { author: ['Kalem Bir', 'Kimse'] })).rejects.toThrow('"Kimse"');
  });

  it('can be chosen, and are pruned except for the chosen one', async () => {
    await useVersion(store, 2);
    expect(await pruneVersions(store, 1, true)).toEqual([]);
    expect(await pruneVersions(store, 1)).toEqual([1, 3, 4, 5, 6]);
    expect(await numbers()).toEqual([2, 7]);
    expect(await identify(store, identifySchema.parse({ text: textBy(1, 300) }))).toMatchObject({
      version: 2,
      author: 'Kalem İki',
    });
    // The third is the failed build's, which is too young to be taken for abandoned.
    expect(await store.rows('SELECT uniqExact(build) AS builds FROM profile_parts')).toEqual([{ builds: 3 }]);
    await useVersion(store);
    expect((await findVersion(store)).version).toBe(7);
  });
});

it('the service builds by itself when enough is new or anything is gone, and prunes', async () => {
  const { store, ingest, remove } = await openCorpus();
  const stop = new AbortController();
  const log = { ...silentLog, warn: vi.fn() };
  const settings = profileSettings.parse({ checkSeconds: 0.05, newArticles: 2, newShare: 1, keepVersions: 1 });
  const running = keepProfilesFresh({ store, settings, log, signal: stop.signal });
  const reaches = (expected: object) =>
    vi.waitFor(async () => expect(await listVersions(store)).toMatchObject([expected]), {
      timeout: 100_000,
      interval: 200,
    });

  await ingest(articles);
  await reaches({ version: 1, articles: 30 });
  await ingest([another(100)]);
  await ingest([another(101)]);
  await reaches({ version: 2, kind: 'update', articles: 32 });
  await remove(['0-0']);
  await reaches({ version: 3, kind: 'full', articles: 31 });
  stop.abort();
  await running;
  expect(log.warn).not.toHaveBeenCalled();
});

it('a training process ends when its service is gone', async () => {
  const child = fork(packageFile('dist/pipelines/profiles-process.js'), { execArgv: [] });
  await once(child, 'spawn');
  child.disconnect();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

it('the service does not build while an import is running', async () => {
  const { store, ingest } = await openCorpus();
  const stop = new AbortController();
  const notes = Array.from({ length: 1000 }, (_, at) => ({ id: `note-${at}`, text: 'Kısa not.' }));
  // The import comes between the first two checks, and the third finds that it has ended.
  const versionsAtCheck: number[] = [];
  async function rows(sql, ...rest) {
    if (!sql.includes('AS head FROM revisions')) return store.rows(sql, ...rest);
    const checks = versionsAtCheck.push((await listVersions(store)).length);
    if (checks === 2) await ingest([...articles, ...notes]);
    if (checks === 4) stop.abort();
    return store.rows(sql, ...rest);
  }
  const settings = profileSettings.parse({ checkSeconds: 0.05 });
  await keepProfilesFresh({ store: { ...store, rows }, settings, log: silentLog, signal: stop.signal });
  expect(versionsAtCheck).toEqual([0, 0, 0, 1]);
});
