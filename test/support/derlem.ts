import { execFile, spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { packageFile } from '../../schemas/package-file.ts';

const scratch = mkdtempSync(join(tmpdir(), 'derlem-test-'));
const children = new Set<ReturnType<typeof spawn>>();

afterAll(() => {
  for (const child of children) child.kill('SIGKILL');
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});

/** A new folder that is deleted after the test file. */
export const scratchFolder = () => mkdtempSync(join(scratch, 'f-'));

export function jsonLinesFile(records: object[]) {
  const path = join(scratchFolder(), 'articles.jsonl');
  writeFileSync(path, records.map((record) => `${JSON.stringify(record)}\n`).join(''));
  return path;
}

export const parseLines = (text: string) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** The built command, bound to a new data folder and run from a folder of its own. */
export function commandLine(variables: Record<string, string> = {}, home = scratchFolder()) {
  const folder = join(home, 'data');
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('DERLEM_'));
  const options = { cwd: home, env: { ...Object.fromEntries(inherited), ...variables } };
  const argv = (args: string[]) => [packageFile('dist/app/derlem.cjs'), '--data', folder, ...args];

  /** Runs to the end, whatever the exit status. */
  const attempt = (...args: string[]) =>
    new Promise<{ status: number; stdout: string; stderr: string }>((resolve) => {
      execFile(process.execPath, argv(args), { ...options, maxBuffer: 2 ** 28 }, (error, stdout, stderr) =>
        resolve({ status: error ? Number(error.code) : 0, stdout, stderr }),
      );
    });
  async function run(...args: string[]) {
    const { status, stdout, stderr } = await attempt(...args);
    if (status !== 0) throw new Error(`derlem ${args.join(' ')} exited ${status}: ${stdout}${stderr}`);
    return stdout;
  }
  /** Starts a command that goes on running; it is killed after the test file. */
  function start(...args: string[]) {
    const child = spawn(process.execPath, argv(args), options);
    children.add(child);
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
    const exited = new Promise<number | null>((resolve) => child.on('close', resolve));
    return { child, exited, output: () => output };
  }
  /** Starts `run`, `demo` or `worker` on a free port and waits until it says where it listens. */
  async function serve(...args: string[]) {
    const started = start(...args, ...(args.includes('--port') ? [] : ['--port', '0']));
    for (;;) {
      const url = /Listening on (http:\/\/[\d.]+:\d+)/.exec(started.output())?.[1];
      if (url) return { ...started, url };
      if (started.child.exitCode !== null) throw new Error(`derlem ${args[0]} ended: ${started.output()}`);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
  const rows = async (...args: string[]) => parseLines(await run(...args, '--json'));
  return { home, folder, attempt, run, rows, start, serve, sql: (query: string) => rows('sql', query) };
}
