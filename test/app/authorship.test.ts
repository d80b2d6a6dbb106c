import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { articlesBy, textBy } from '../analysis/authorship/writers.ts';
import { commandLine, jsonLinesFile } from '../support/derlem.ts';

const derlem = commandLine();
const unsigned = join(derlem.home, 'unsigned.txt');
writeFileSync(unsigned, textBy(2, 100));

it('says what to do before the first build', async () => {
  await derlem.run('ingest', jsonLinesFile(articlesBy(4, 10)));
  expect(await derlem.attempt('identify', unsigned)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('profiles build'),
  });
});

it('builds, lists and shows profiles', async () => {
  expect(await derlem.run('profiles', 'build')).toMatch(/Version 1 is in use.*40 articles added.*Held back/s);
  expect(await derlem.rows('profiles', 'list')).toMatchObject([{ version: 1, active: true, authors: 4, heldBack: 40 }]);
  expect(await derlem.run('profiles', 'show', 'kalem', 'üç')).toMatch(/Distinctive phrases.*Nearest authors.*Drift/s);
});

it('explains the verdict on one text, from a file or standard input', async () => {
  expect(await derlem.run('identify', unsigned)).toMatch(
    /unsigned.txt: Kalem Üç.*What points to Kalem Üç.*author: .*not proof/s,
  );
  const piped = derlem.start('identify', '--claimed', 'Kalem Bir');
  piped.child.stdin.end(textBy(2, 100));
  expect(await piped.exited).toBe(0);
  expect(piped.output()).toContain('The claim that Kalem Bir wrote it is contradicted');
});

it('answers each record under its id, and exits 3 for one it cannot read', async () => {
  const file = jsonLinesFile([{ id: 'a', text: textBy(0, 100) }, { id: 'b' }, { id: 'c', text: 'Kısa.' }]);
  const { status, stdout } = await derlem.attempt('identify', file, '--csv');
  expect(status).toBe(3);
  expect(stdout).toMatch(/id,words,answer.*\na,200,Kalem Bir,.*\nc,1,too short,/s);
});

it('evaluates, and refuses options that contradict each other', async () => {
  expect(await derlem.run('evaluate', '--method', 'delta', '--confusion')).toMatch(/delta +cosine +8 .*1 Kalem Bir/s);
  expect((await derlem.attempt('evaluate', '--folds', '3', '--train', '5')).status).toBe(2);
});
