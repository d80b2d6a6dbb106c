// How soon each page is complete, and what open pages cost an ingest: node dist/bench/dashboard.js [FILE.jsonl...]
// The files are loaded first, unless --data names a folder that holds them; they are then ingested over and over under
// new ids, also into that folder. The ten dashboards are Chromium tabs on the same machine.
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { printRows } from '../app/output.ts';
import { launchChromium, openView } from './browser.ts';
import { corpusFile, DERLEM, scratchFolder, startCommand, startService, timeProcess } from './measure.ts';

const DASHBOARDS = 10;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { data: { type: 'string' }, seconds: { type: 'string', default: '20' } },
});
const files = positionals.length > 0 ? positionals : [await corpusFile(undefined, 14e6)];
const data = values.data ?? scratchFolder();
if (!values.data) {
  await timeProcess([DERLEM, '--data', data, 'ingest', ...files]);
  await timeProcess([DERLEM, '--data', data, 'profiles', 'build']);
}
// A rebuild of the profiles would fall on one side of the comparison only.
const service = await startService(data, { DERLEM_PROFILES_AUTOMATIC: 'false' });

async function storedWords(): Promise<number> {
  return (await service.ask<{ words: number }>('SELECT sum(word_count) AS words FROM corpus_totals'))[0].words;
}

async function feed(input: Writable): Promise<void> {
  for (let round = Date.now(); ; round++)
    for (const file of files)
      for await (const line of createInterface({ input: createReadStream(file) }))
        if (!input.write(`${line.replace(/"id": ?"/, `$&${round}/`)}\n`)) await once(input, 'drain');
}

const began = performance.now();
await service.untilIdle();
const words = await storedWords();
const seconds = Math.round((performance.now() - began) / 1000);
console.log(`${words} words; idle after ${seconds} s and ${Math.round(await service.cpuSeconds())} CPU seconds`);
const [{ author, id }] = await service.ask<{ author: string; id: string }>(
  'SELECT author, id FROM articles WHERE author IN (SELECT author FROM author_profiles) ORDER BY revision LIMIT 1',
);
const [{ word }] = await service.ask<{ word: string }>(
  'SELECT ngram AS word FROM word_ngrams WHERE n = 1 GROUP BY word ORDER BY sum(count) DESC LIMIT 1 OFFSET 200',
);
const views = [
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
  `words/keywords?author=${author}`,
  'words/boilerplate',
  `authors/profile?author=${author}`,
  'authors/map',
  `authors/identify?article=${encodeURIComponent(id)}`,
  'authors/versions',
  `articles/read?id=${encodeURIComponent(id)}`,
  'sql',
];

const browser = await launchChromium();
const visitor = await browser.newPage();
async function timeViews(): Promise<number[]> {
  const times: number[] = [];
  for (const view of views) {
    await openView(visitor, service.url, view);
    times.push(Math.round(await visitor.evaluate<number>('performance.now()')));
    const [failure] = await visitor.locator('.failure').allTextContents();
    if (failure) throw new Error(`${view}: ${failure}`);
  }
  await visitor.goto('about:blank');
  return times;
}
const first = await timeViews();
const again = await timeViews();

const dashboards = await browser.newContext();
for (const view of views.slice(0, DASHBOARDS)) await openView(await dashboards.newPage(), service.url, view);
await dashboards.setOffline(true);
feed(startCommand(['--data', data, 'ingest', '-']).stdin as Writable);
while ((await storedWords()) < words + 1e6) await sleep(500);

// The order of the spells cancels a steady drift as the store grows.
const spells = { without: { words: 0, seconds: 0, cpu: 0 }, with: { words: 0, seconds: 0, cpu: 0 } };
for (const side of ['without', 'with', 'with', 'without'] as const) {
  await dashboards.setOffline(side === 'without');
  const [before, cpu, start] = [await storedWords(), await service.cpuSeconds(), performance.now()];
  await sleep(Number(values.seconds) * 1000);
  spells[side].words += (await storedWords()) - before;
  spells[side].cpu += (await service.cpuSeconds()) - cpu;
  spells[side].seconds += (performance.now() - start) / 1000;
}
const during = await timeViews();
await browser.close();

await printRows(
  views.map((view, at) => ({
    view: view || 'overview',
    'first ms': first[at],
    'again ms': again[at],
    'during ingest ms': during[at],
  })),
  {},
);
await printRows(
  Object.entries(spells).map(([side, spell]) => ({
    ingest: `${side} ${DASHBOARDS} dashboards`,
    'words a second': Math.round(spell.words / spell.seconds),
    'service CPU ms a million words': Math.round((spell.cpu / spell.words) * 1e9),
  })),
  {},
);
process.exit();
