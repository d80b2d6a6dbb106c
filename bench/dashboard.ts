// How soon each page is complete, and what open pages cost an ingest:
//   node dist/bench/dashboard.js [FILE.jsonl...] [--data FOLDER] [--seconds 20] [--shots FOLDER]
// The files are loaded first, unless --data names a store with profiles. They are then ingested over and over under new
// ids, also into that store, in four spells of --seconds; 0 leaves that out. --shots keeps a picture of each view.
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { printRows } from '../app/output.ts';
import { launchChromium, openView } from './browser.ts';
import { corpusFile, DERLEM, scratchFolder, startCommand, startService, timeProcess } from './measure.ts';

const DASHBOARDS = 10;
const PASSES = 4;
/** A rebuild of the profiles would fall on one side of the comparison only. */
const SETTINGS = { DERLEM_PROFILES_AUTOMATIC: 'false' };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { data: { type: 'string' }, seconds: { type: 'string', default: '20' }, shots: { type: 'string' } },
});
const files = positionals.length > 0 ? positionals : [await corpusFile(undefined, values.data ? 2e6 : 14e6)];
const data = values.data ?? scratchFolder();
if (!values.data) {
  await timeProcess([DERLEM, '--data', data, 'ingest', ...files]);
  await timeProcess([DERLEM, '--data', data, 'profiles', 'build']);
}
const browser = await launchChromium();
const visitor = await browser.newPage();
let service = await startService(data, SETTINGS);
const began = performance.now();

// Each pass asks about another word, author and article, so that it finds no answer of an earlier pass.
const writers = await service.ask<{ author: string; id: string }>(
  `SELECT author, min(id) AS id FROM profile_articles WHERE used GROUP BY author ORDER BY author LIMIT ${PASSES}`,
);
const common = await service.ask<{ word: string }>(
  `SELECT word FROM (SELECT arrayJoin(words) AS word FROM sentences LIMIT 200000)
   GROUP BY word ORDER BY count() DESC, word LIMIT ${PASSES} OFFSET 200`,
);

function viewsOf(pass: number): string[] {
  const { author, id } = writers[pass % writers.length];
  const [who, article, word] = [author, id, common[pass].word].map(encodeURIComponent);
  return [
    '',
    'language',
    'words',
    `words/trend?query=${word}`,
    `words/concordance?query=${word}`,
    `words/collocations?query=${word}`,
    'authors',
    'people',
    'articles',
    `articles?query=${word}`,
    `words/keywords?author=${who}`,
    'words/boilerplate',
    `authors/profile?author=${who}`,
    'authors/map',
    `authors/identify?article=${article}`,
    'authors/versions',
    `articles/read?id=${article}`,
    'sql',
  ];
}

async function timeViews(pass: number, steps: { before?(): Promise<void>; shots?: string } = {}): Promise<number[]> {
  const times: number[] = [];
  for (const [at, view] of viewsOf(pass).entries()) {
    await steps.before?.();
    await openView(visitor, service.url, view);
    times.push(Math.round(await visitor.evaluate<number>('performance.now()')));
    const [failure] = await visitor.locator('.failure').allTextContents();
    if (failure) throw new Error(`${view}: ${failure}`);
    if (steps.shots) await visitor.screenshot({ path: join(steps.shots, `${at}.png`), fullPage: true });
    await visitor.goto('about:blank');
  }
  return times;
}

async function restart(): Promise<void> {
  service.child.kill();
  await once(service.child, 'exit');
  service = await startService(data, SETTINGS);
}

async function storedWords(): Promise<number> {
  return (await service.ask<{ words: number }>('SELECT sum(word_count) AS words FROM corpus_totals'))[0].words;
}

async function feed(input: Writable): Promise<void> {
  for (let round = Date.now(); ; round++)
    for (const file of files)
      for await (const line of createInterface({ input: createReadStream(file) }))
        if (!input.write(`${line.replace(/"id": ?"/, `$&${round}/`)}\n`)) await once(input, 'drain');
}

/** Leaves the ingest running and the dashboards open. They are Chromium tabs on the same machine. */
async function timeIngest(seconds: number): Promise<object[]> {
  const dashboards = await browser.newContext();
  for (const view of viewsOf(0).slice(0, DASHBOARDS)) await openView(await dashboards.newPage(), service.url, view);
  await dashboards.setOffline(true);
  const underWay = (await storedWords()) + 1e6;
  void feed(startCommand(['--data', data, 'ingest', '-']).stdin as Writable);
  while ((await storedWords()) < underWay) await sleep(500);

  // The order of the spells cancels a steady drift as the store grows.
  const spells = { without: { words: 0, seconds: 0, cpu: 0 }, with: { words: 0, seconds: 0, cpu: 0 } };
  for (const side of ['without', 'with', 'with', 'without'] as const) {
    await dashboards.setOffline(side === 'without');
    const [before, cpu, start] = [await storedWords(), await service.cpuSeconds(), performance.now()];
    await sleep(seconds * 1000);
    spells[side].words += (await storedWords()) - before;
    spells[side].cpu += (await service.cpuSeconds()) - cpu;
    spells[side].seconds += (performance.now() - start) / 1000;
  }
  await dashboards.setOffline(false);
  return Object.entries(spells).map(([side, spell]) => ({
    ingest: `${side} ${DASHBOARDS} dashboards`,
    'words a second': Math.round(spell.words / spell.seconds),
    'service CPU ms a million words': Math.round((spell.cpu / spell.words) * 1e9),
  }));
}

const passes: Record<string, number[]> = { 'first start ms': await timeViews(0) };
await service.untilIdle();
const [seconds, cpu] = [(performance.now() - began) / 1000, await service.cpuSeconds()].map(Math.round);
console.log(`${await storedWords()} words; idle after ${seconds} s and ${cpu} CPU seconds`);
passes['running ms'] = await timeViews(1, { shots: values.shots });
passes['just restarted ms'] = await timeViews(2, { before: restart });
if (Number(values.seconds) > 0) {
  await printRows(await timeIngest(Number(values.seconds)), {});
  passes['during ingest ms'] = await timeViews(3);
}
await browser.close();
await printRows(
  viewsOf(0).map((view, at) => ({
    view: view.replace(/=.*/, '=…') || 'overview',
    ...Object.fromEntries(Object.entries(passes).map(([pass, times]) => [pass, times[at]])),
  })),
  {},
);
process.exit();
