import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { progressLine } from '../../app/progress.ts';
import { commandLine, jsonLinesFile, scratchFolder } from '../support/derlem.ts';
import { plainArticles, plainCount, recordOf, storedCount } from '../support/plain-count.ts';

const sample = await fc.sample(plainArticles(400), { seed: 5, numRuns: 600 });
const current = [...new Map(sample.map((article) => [article.id, article])).values()];
const file = jsonLinesFile(sample.map(recordOf));

it('names a bad record, keeps it, goes on, and takes it when it is replayed with the right options', async () => {
  const derlem = commandLine();
  const path = jsonLinesFile([
    { id: 'a', text: 'Bir.' },
    { id: 'b', gövdesi: 'İki.' },
  ]);
  appendFileSync(path, '{"id": "c"\n');
  const { status, stdout, stderr } = await derlem.attempt('ingest', path, '--set', 'author=Kalem');
  expect([status, stdout]).toEqual([3, expect.stringContaining('1 added, 2 rejected')]);
  expect(stderr).toContain(`${path}:3: not valid JSON`);
  const letters = await derlem.rows('dead-letters', 'list');
  const broken = letters.find(({ origin }) => origin === `${path}:3`);
  expect(await derlem.run('dead-letters', 'show', broken.id)).toBe('{"id": "c"');
  expect((await derlem.attempt('dead-letters', 'replay', '--map', 'text=gövdesi')).status).toBe(3);
  expect(await derlem.sql("SELECT text FROM articles WHERE author = 'Kalem' ORDER BY id")).toEqual([
    { text: 'Bir.' },
    { text: 'İki.' },
  ]);
  expect(await derlem.rows('dead-letters')).toMatchObject([{ id: broken.id, stage: 'read' }]);
  await derlem.run('dead-letters', 'drop', broken.id);
  expect((await derlem.attempt('dead-letters', 'show', broken.id)).stderr).toContain('no dead letter');
});

it('ends with exact counts after kills at any moment, and with two commands started at once', async () => {
  const derlem = commandLine();
  const started = performance.now();
  await commandLine().run('ingest', file);
  const duration = performance.now() - started;
  for (const share of [0.3, 0.45, 0.6, 0.7, 0.8]) {
    const { child, exited } = derlem.start('ingest', file);
    await sleep(share * duration);
    child.kill('SIGKILL');
    await exited;
  }
  await Promise.all([derlem.run('ingest', file), derlem.run('ingest', file)]);
  expect(await storedCount(derlem.sql)).toEqual(plainCount(current));
});

it('removes by id, author and source, and a backup restores what is left with its removals and dead letters', async () => {
  const [derlem, copy] = [commandLine(), commandLine()];
  await derlem.attempt('ingest', file, jsonLinesFile([{ id: 'boş', text: '…' }]));
  expect(await derlem.rows('remove', current[0].id, 'yok')).toMatchObject([{ removed: 1, absent: 1 }]);
  await derlem.run('remove', '--author', 'KALEM İKİ');
  await derlem.run('remove', '--author', 'Kalem Üç', '--source', 'akşamlık');
  const left = current
    .slice(1)
    .filter(({ author, source }) => author === 'Kalem Bir' || (author === 'Kalem Üç' && source === 'sabahlık'));
  const backup = scratchFolder();
  await derlem.run('backup', backup);
  await copy.run('restore', backup);
  for (const store of [derlem, copy]) expect(await storedCount(store.sql)).toEqual(plainCount(left));
  const kept = `SELECT (SELECT count() FROM latest_revisions WHERE kind = 'removal') AS removals, (SELECT groupArray(bytes) FROM dead_letters) AS letters`;
  expect(await copy.sql(kept)).toEqual(await derlem.sql(kept));
  expect((await copy.attempt('restore', backup)).stderr).toContain('already holds articles');
  appendFileSync(join(backup, 'revisions.jsonl.gz'), 'x');
  expect((await commandLine().attempt('restore', backup)).stderr).toContain('is damaged');
});

it('verify exits 1 and names a count that differs, and rebuild mends it', async () => {
  const derlem = commandLine();
  await derlem.run('ingest', jsonLinesFile([{ id: 'a', text: 'Çay bitti.' }]));
  await derlem.run('sql', "DELETE FROM positions WHERE word = 'bitti'");
  expect(await derlem.attempt('verify')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/positions +false.*"word":"bitti"/),
  });
  await derlem.run('rebuild');
  expect((await derlem.attempt('verify')).status).toBe(0);
});

it('holds one language, and exits 2 on wrong usage or settings', async () => {
  const derlem = commandLine();
  await derlem.run('ingest', '--language', 'uk', jsonLinesFile([{ id: 'a', text: 'М’яч у полі.' }]));
  expect(await derlem.sql("SELECT count FROM phrase_counts(phrase = 'М’ЯЧ у')")).toEqual([{ count: 1 }]);
  expect(await derlem.attempt('ingest', '--language', 'tr', file)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"uk"'),
  });
  for (const args of [['ingest', 'missing.jsonl'], ['remove'], ['nonsense'], ['worker', 'ngrams']])
    expect((await derlem.attempt(...args)).status).toBe(2);
  writeFileSync(join(derlem.home, 'derlem.yaml'), 'kafka:\n  broker: x\n');
  expect(await derlem.attempt('status')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('kafka: Unrecognized key: "broker"'),
  });
});

it('names a folder that the engine cannot open, and does not wait for it', async () => {
  const derlem = commandLine();
  await derlem.run('status');
  writeFileSync(join(derlem.folder, 'clickhouse/metadata/derlem.sql'), 'damaged');
  expect(await derlem.attempt('status')).toMatchObject({ status: 1, stderr: expect.stringContaining('cannot open') });
});

it('words its progress as articles, words a second and time left', () => {
  expect(progressLine({ articles: 1200, words: 600_000, fraction: 0.25 }, 30)).toBe(
    '1,200 articles · 20,000 words a second · 25% · 1:30 left',
  );
});
