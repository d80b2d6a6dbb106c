// Profile builds and identification: node dist/bench/authorship.js [ARTICLES] [--words 5000000] [--data FOLDER]
// Without a file it takes generated text by 200 authors. Every hundredth signed article comes later, dated today, for the
// update. The rest are stored first, unless --data names a store that holds other articles by the same authors.
import { createWriteStream, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { finished } from 'node:stream/promises';
import { parseArgs } from 'node:util';
import { identify, identifySchema } from '../analysis/authorship/identify.ts';
import { mean, spread } from '../analysis/authorship/numbers.ts';
import { Context } from '../app/context.ts';
import { printRows, write } from '../app/output.ts';
import { readArticles } from '../crawlers/files/read.ts';
import { createLog } from '../infra/log.ts';
import type { Article } from '../schemas/article.ts';
import { settingsSchema } from '../schemas/settings/settings.ts';
import { corpusFile, DERLEM, percentile, type Run, scratchFolder, timeProcess } from './measure.ts';

const QUESTIONS = 100;

const { values, positionals } = parseArgs({
  options: { words: { type: 'string', default: '5000000' }, data: { type: 'string' } },
  allowPositionals: true,
});
const folder = scratchFolder();
const [most, rest] = ['most.jsonl', 'rest.jsonl'].map((name) => join(folder, name));
const data = values.data ?? join(folder, 'data');

async function splitArticles(path: string): Promise<Article[]> {
  const files = [createWriteStream(most), createWriteStream(rest)];
  const heldBack: Article[] = [];
  let count = 0;
  for await (const readings of readArticles([path])) {
    for (const reading of readings) {
      if (reading.kind !== 'article') continue;
      const isHeldBack = reading.article.authors.length === 1 && ++count % 100 === 0;
      const article = isHeldBack ? { ...reading.article, publishedAt: new Date().toISOString() } : reading.article;
      if (isHeldBack) heldBack.push(article);
      files[Number(isHeldBack)].write(`${JSON.stringify(article)}\n`);
    }
  }
  await Promise.all(files.map((file) => finished(file.end())));
  return heldBack;
}

function derlem(...args: string[]): Promise<Run> {
  return timeProcess([DERLEM, '--data', data, ...args]);
}

async function timeBuild(...flags: string[]): Promise<object> {
  const { stdout, ...usage } = await derlem('profiles', 'build', '--json', ...flags);
  const { kind, authors, words, accuracy } = JSON.parse(stdout);
  return { build: kind, authors, words, accuracy, ...usage };
}

const later = await splitArticles(await corpusFile(positionals[0], Number(values.words)));
const questions = spread(later, QUESTIONS);
if (!values.data) await derlem('ingest', most);
const full = await timeBuild('--full');

const oneText = join(folder, 'question.txt');
writeFileSync(oneText, questions[0].text);
const { seconds, peakMegabytes } = await derlem('identify', oneText);
const guesses = (await derlem('identify', rest, '--json')).stdout.trim().split('\n');
const right = mean(guesses.map((line, at) => Number(JSON.parse(line).candidates[0].author === later[at].authors[0])));

await derlem('ingest', rest);
await printRows([full, await timeBuild()], {});
await write('\n');
await printRows([{ command: 'identify', seconds, peakMegabytes, later: later.length, 'ranked first': right }], {});

const context = new Context(settingsSchema.parse({ data }), createLog({ level: 'warn', format: 'text' }));
const store = await context.store();

async function timeIdentify(asked: string, options: object): Promise<object> {
  const ask = (text: string): Promise<unknown> => identify(store, identifySchema.parse({ ...options, text }));
  await ask(questions[0].text);
  const times: number[] = [];
  const before = process.cpuUsage();
  for (const { text } of questions) {
    const started = performance.now();
    await ask(text);
    times.push(performance.now() - started);
  }
  const { user, system } = process.cpuUsage(before);
  const cpu = (user + system) / 1000 / times.length;
  return { asked, 'p50 ms': percentile(times, 0.5), 'p95 ms': percentile(times, 0.95), 'mean CPU ms': cpu };
}

await write('\n');
await printRows(
  [
    await timeIdentify('the answer', {}),
    await timeIdentify('with evidence', { explain: true }),
    await timeIdentify('with evidence and every method', { explain: true, compare: true }),
  ],
  {},
);
await context.close();
