// What the benchmarks of questions share. Each takes [FILE... | --data FOLDER] [--embedded] [--only PATTERN].
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { Context } from '../app/context.ts';
import { createLog } from '../infra/log.ts';
import { settingsSchema } from '../schemas/settings/settings.ts';
import type { Service } from './measure.ts';
import { corpusFile, DERLEM, percentile, scratchFolder, startService, timeProcess } from './measure.ts';

const GENERATED_WORDS = 5_000_000;

export const { values: flags, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    data: { type: 'string' },
    embedded: { type: 'boolean' },
    only: { type: 'string', default: '' },
    queries: { type: 'string', default: '40' },
  },
});

/** Whether `--only` matches a row's name. */
export function isWanted(name: string): boolean {
  return new RegExp(flags.only).test(name);
}

/** The folder named by `--data`, or a new one that holds the files, or else generated text. */
export async function filledFolder(): Promise<string> {
  if (flags.data) return flags.data;
  const data = join(scratchFolder(), 'data');
  const paths = files.length > 0 ? files : [await corpusFile(undefined, GENERATED_WORDS)];
  await timeProcess([DERLEM, '--data', data, 'ingest', ...paths]);
  return data;
}

/** A service that does nothing but answer. */
export async function quietService(data: string): Promise<Service> {
  const service = await startService(data, { DERLEM_PROFILES_AUTOMATIC: 'false' });
  await service.untilIdle();
  return service;
}

/** Questions go to a running service, or with `--embedded` stay in this process. */
export async function openFilled(): Promise<Context> {
  const data = await filledFolder();
  if (!flags.embedded) await quietService(data);
  const context = new Context(settingsSchema.parse({ data }), createLog({ level: 'warn', format: 'text' }));
  const store = await context.store();
  // An ingest leaves merges behind, which would be timed with the questions.
  while ((await store.rows('SELECT 1 FROM system.merges')).length > 0) await sleep(1000);
  return context;
}

export async function milliseconds(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return Math.round(performance.now() - began);
}

/** Asks about each input in turn. */
export async function latency<Input>(
  inputs: Input[],
  ask: (input: Input) => Promise<unknown>,
): Promise<{ 'p50 ms': number; 'p95 ms': number }> {
  const times: number[] = [];
  for (const input of inputs) times.push(await milliseconds(() => ask(input)));
  return { 'p50 ms': percentile(times, 0.5), 'p95 ms': percentile(times, 0.95) };
}

/** With `--embedded`, this includes the engine's memory. */
export function peakMegabytes(): number {
  return Math.round(process.resourceUsage().maxRSS / 1024);
}

/** SQL for sentences of at least ten words from the running text, so that words are asked for as often as they are used. */
export const DRAWN_SENTENCES = `
  SELECT r.words[at] AS words, r.roots[at] AS roots
  FROM (
    SELECT *, arrayFirstIndex(sentence -> length(sentence) >= 10, words) AS at FROM revisions
    WHERE revision IN (SELECT revision FROM current_revisions ORDER BY cityHash64(revision) LIMIT ${Number(flags.queries) * 2})
  ) AS r
  WHERE at > 0 ORDER BY cityHash64(revision) LIMIT ${Number(flags.queries)}`;

export interface DrawnSentence {
  words: string[];
  roots: string[];
}
