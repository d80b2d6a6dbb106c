import type { ChildProcess } from 'node:child_process';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createWriteStream, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, startLocalBroker } from '../infra/kafka/local-broker.ts';
import { packageFile } from '../schemas/package-file.ts';

export const DERLEM = packageFile('dist/app/derlem.cjs');

const IDLE_CHECK_MS = 5000;

const scratch = mkdtempSync(join(tmpdir(), 'derlem-bench-'));
const started: ChildProcess[] = [];
process.on('exit', () => {
  for (const child of started) child.kill('SIGKILL');
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});
process.on('SIGINT', () => process.exit(130));

/** A new folder that is deleted when the benchmark ends. */
export function scratchFolder(): string {
  return mkdtempSync(join(scratch, 'f-'));
}

/** The named file, or else generated text of this many words. */
export async function corpusFile(path: string | undefined, words: number): Promise<string> {
  if (path) return path;
  const generated = join(scratchFolder(), 'generated.jsonl');
  await pipeline((await import('./generated-corpus.ts')).generatedLines(words), createWriteStream(generated));
  return generated;
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

/** Links are not followed: ClickHouse links each table's name to its files. */
export function folderBytes(folder: string): number {
  return readdirSync(folder, { withFileTypes: true }).reduce((sum, entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return sum + folderBytes(path);
    return sum + (entry.isFile() ? (statSync(path, { throwIfNoEntry: false })?.size ?? 0) : 0);
  }, 0);
}

export interface Run {
  seconds: number;
  cpuSeconds: number;
  peakMegabytes: number;
  stdout: string;
}

/** Times a Node program from its start to its exit. Exit status 3, for rejected records, still counts as done. */
export async function timeProcess(args: string[], variables: NodeJS.ProcessEnv = {}): Promise<Run> {
  const began = performance.now();
  const child = spawn(process.execPath, ['--require', packageFile('dist/bench/report-usage.cjs'), ...args], {
    env: { ...process.env, ...variables },
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  const [[status], stdout, stderr, report] = await Promise.all([
    once(child, 'exit'),
    ...[1, 2, 3].map((stream) => text(child.stdio[stream] as Readable)),
  ]);
  const seconds = (performance.now() - began) / 1000;
  if (status !== 0 && status !== 3) throw new Error(`${args.join(' ')} exited ${status}: ${stderr}`);
  const usage: NodeJS.ResourceUsage = JSON.parse(report);
  return {
    seconds,
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    peakMegabytes: usage.maxRSS / 1024,
    stdout,
  };
}

/** Starts a command that goes on until the benchmark ends. */
export function startCommand(args: string[], variables: NodeJS.ProcessEnv = {}): ChildProcess {
  const env = { DERLEM_LOG_LEVEL: 'warn', ...process.env, ...variables };
  const child = spawn(process.execPath, [DERLEM, ...args], { env, stdio: ['pipe', 'ignore', 'inherit'] });
  started.push(child);
  return child;
}

export interface Service {
  url: string;
  child: ChildProcess;
  /** A reader's query over HTTP. */
  ask<Row>(sql: string): Promise<Row[]>;
  cpuSeconds(): Promise<number>;
  /** After it starts, a service prepares the dashboard's first questions and may build profiles. */
  untilIdle(): Promise<void>;
}

/** Starts `derlem run` on a folder and waits until it is ready. */
export async function startService(data: string, variables: NodeJS.ProcessEnv = {}): Promise<Service> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const child = startCommand(['--data', data, 'run', '--port', String(port)], variables);
  while (!(await fetch(`${url}/ready`).catch(() => undefined))?.ok) {
    if (child.exitCode !== null) throw new Error('The service stopped while starting');
    await sleep(100);
  }
  async function ask<Row>(sql: string): Promise<Row[]> {
    const reply = await fetch(`${url}/?default_format=JSON`, { method: 'POST', body: sql });
    if (!reply.ok) throw new Error(await reply.text());
    return ((await reply.json()) as { data: Row[] }).data;
  }
  async function cpuSeconds(): Promise<number> {
    return Number(/^process_cpu_seconds_total (\S+)/m.exec(await (await fetch(`${url}/metrics`)).text())?.[1]);
  }
  async function untilIdle(): Promise<void> {
    for (;;) {
      const before = await cpuSeconds();
      await sleep(IDLE_CHECK_MS);
      if ((await cpuSeconds()) - before < 0.5) return;
    }
  }
  return { url, child, ask, cpuSeconds, untilIdle };
}

/** Starts a local broker, and returns the environment that selects it. */
export async function startKafka(): Promise<NodeJS.ProcessEnv> {
  const port = await freePort();
  started.push(await startLocalBroker({ port, folder: scratchFolder() }));
  return { DERLEM_KAFKA_BROKERS: `127.0.0.1:${port}` };
}
