import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { packageFile } from '../../schemas/package-file.ts';
import { commandLine, jsonLinesFile, scratchFolder } from '../support/derlem.ts';
import { serveColumnist } from '../support/site.ts';

const DERLEM = packageFile('dist/app/derlem.cjs');
const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=128' };
const HUGE = 'söz '.repeat(10_000_000);
const DEEP = '<div>'.repeat(100_000);
/** Ten gigabytes. */
const BOMB = Buffer.concat(Array(600).fill(gzipSync(Buffer.alloc(1 << 24, 'a'))));

const line = (id, text = 'bir iki') => Buffer.from(`${JSON.stringify({ id, text })}\n`);
const between = (name, bad) => Buffer.concat([line(`${name} 1`), bad, line(`${name} 2`)]);
const reasons = async (derlem) =>
  (await derlem.sql('SELECT reason FROM dead_letters ORDER BY origin')).map(({ reason }) => reason);

test('each file past a limit is refused by its cause in a small heap, and the records beside it are stored', async () => {
  const derlem = commandLine(SMALL_HEAP);
  const files = {
    'article.jsonl': [between('article', line('bad', HUGE)), 'larger than 32 MB'],
    'bomb.jsonl.gz': [Buffer.concat([gzipSync(line('bomb')), BOMB]), 'compression bomb'],
    'bytes.jsonl': [between('bytes', Buffer.from('{"text":"\xff"}\n', 'latin1')), 'not valid UTF-8'],
    'cut.jsonl.gz': [gzipSync(Buffer.concat([line('cut'), line('bad')]), { level: 0 }).subarray(0, -20), 'cut short'],
    'deep.html': [DEEP, 'nested more than 1000'],
    'word.jsonl': [between('word', line('bad', 'a'.repeat(1_000_000))), 'a word of 1000000 characters'],
  };
  for (const [name, [content]] of Object.entries(files)) writeFileSync(join(derlem.home, name), content);
  expect(await derlem.attempt('ingest', ...Object.keys(files))).toMatchObject({ status: 3 });
  expect(await reasons(derlem)).toEqual(Object.values(files).map(([, cause]) => expect.stringContaining(cause)));
  const ids = (await derlem.sql('SELECT id FROM articles ORDER BY id')).map(({ id }) => id);
  expect(ids).toEqual(['article 1', 'article 2', 'bomb', 'bytes 1', 'bytes 2', 'cut', 'word 1', 'word 2']);
});

test('each page past a limit is refused by its cause in a small heap, and the crawl goes on', async () => {
  const [derlem, site] = [commandLine(SMALL_HEAP), await serveColumnist(5)];
  site.pages[site.pathOf(2)] = HUGE;
  site.pages[site.pathOf(3)] = DEEP;
  site.pages[site.pathOf(4)] = (_request, response) =>
    response.writeHead(200, { 'content-encoding': 'gzip' }).end(BOMB);
  expect(await derlem.attempt('crawl', site.url, '--delay', '0')).toMatchObject({ status: 3 });
  const causes = ['larger than 10 MB', 'nested more than 1000', 'larger than 10 MB'];
  expect(await reasons(derlem)).toEqual(causes.map((cause) => expect.stringContaining(cause)));
  expect(await derlem.sql('SELECT title FROM articles ORDER BY title')).toEqual([
    { title: 'Yazı 1' },
    { title: 'Yazı 5' },
  ]);
});

// In namespaces of its own a process may mount without root, and the mount ends with it.
const IN_NAMESPACE = ['--map-root-user', '--mount', 'sh', '-c'];
const canMount = spawnSync('unshare', [...IN_NAMESPACE, `mount -t tmpfs tmpfs "${scratchFolder()}"`]).status === 0;

/** Runs a script beside a file system of its own, `disk`. `fill KB` leaves that much of it free, and `free` undoes that. */
function onSmallDisk(script: string) {
  const articles = Array.from({ length: 2000 }, (_, id) => ({
    id: String(id),
    text: `Yazı ${id} burada bitti. `.repeat(50),
  }));
  const setUp = `
    derlem() { "$NODE" "$DERLEM" --data disk/data "$@"; }
    fill() { head -c $1k /dev/zero >disk/spare; cat /dev/zero >disk/ballast 2>/dev/null; rm disk/spare; }
    free() { rm disk/ballast; }
    count() { derlem sql "SELECT sum(count) FROM phrase_counts(phrase = 'burada bitti')" --format TSV; }
    mkdir disk && mount -t tmpfs -o size=200m tmpfs disk || exit`;
  const files = { FIRST: jsonLinesFile(articles.slice(0, 10)), ALL: jsonLinesFile(articles) };
  const env = { PATH: process.env.PATH, NODE: process.execPath, DERLEM, ...files };
  return spawnSync('unshare', [...IN_NAMESPACE, setUp + script], { cwd: scratchFolder(), env, encoding: 'utf8' });
}

const DISK_IS_FULL = expect.stringContaining('derlem ingest: The disk is full');

test.runIf(canMount)('an import that fills the disk says so, and is exact when repeated with room', () => {
  const { stdout, stderr } = onSmallDisk(`
    derlem ingest "$FIRST" >/dev/null; fill 200; derlem ingest "$ALL"; echo "status $?"
    free; derlem ingest "$ALL" >/dev/null && derlem verify >/dev/null && count`);
  expect([stdout, stderr]).toEqual(['status 1\n100000\n', DISK_IS_FULL]);
});

test.runIf(canMount).each([0, 300])('a store begun with %i KB free is finished once there is room', (free) => {
  const { stdout, stderr } = onSmallDisk(`
    fill ${free}; derlem ingest "$FIRST"; echo "status $?"
    free; derlem ingest "$FIRST" >/dev/null && count`);
  expect([stdout, stderr]).toEqual(['status 1\n500\n', DISK_IS_FULL]);
});

test.runIf(canMount).each([0, 300])('a store with %i KB free is still read whole', (free) => {
  const { stdout } = onSmallDisk(`
    derlem ingest "$ALL" >/dev/null; fill ${free}
    count; derlem export out.jsonl >/dev/null; wc -l <out.jsonl
    derlem stats summary >/dev/null && derlem ngrams -n 3 >/dev/null; echo "status $?"`);
  expect(stdout).toBe('100000\n2000\nstatus 0\n');
});

test("a user's own words are not taken for a full disk", async () => {
  const derlem = commandLine();
  for (const command of [
    ['ingest', 'ENOSPC.jsonl'],
    ['sql', "SELECT throwIf(1, 'quota exceeded')"],
  ]) {
    expect((await derlem.attempt(...command)).stderr).toMatch(/^derlem \w+: (?!The disk)/);
  }
});

test.runIf(existsSync('/dev/full'))('output to a full disk fails, and names the cause', async () => {
  const derlem = commandLine();
  const full = openSync('/dev/full', 'w');
  const command = [DERLEM, 'analyse', 'kitap'];
  const { status, stderr } = spawnSync(process.execPath, command, {
    cwd: derlem.home,
    stdio: ['ignore', full, 'pipe'],
  });
  closeSync(full);
  expect([status, String(stderr)]).toEqual([1, expect.stringMatching(/^derlem.*The disk is full[^\n]*\n$/)]);
});
