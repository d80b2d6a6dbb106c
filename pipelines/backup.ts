import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { knownMigrations, refuseNewerMigrations } from '../infra/clickhouse/migrate.ts';
import { identifier } from '../infra/clickhouse/quoting.ts';
import { readRecipe } from '../infra/clickhouse/recipe.ts';
import { onlyRow, type Store } from '../infra/clickhouse/store.ts';
import { GiveUpError, UsageError } from '../schemas/errors.ts';
import type { Recipe } from '../schemas/recipe.ts';
import { countingViews } from './log/counting.ts';
import type { SourceRow } from './log/rebuild.ts';
import { SOURCE_ROWS } from './log/rebuild.ts';

// A backup holds what cannot be made again: the articles as received, and every table that is not a count. Restoring
// analyses the articles afresh, so a backup moves between the embedded engine and a server, and to later versions.

interface Manifest {
  migrations: string[];
  recipe: Recipe;
  /** Each file's SHA-256. */
  files: Record<string, string>;
}

const MANIFEST = 'manifest.json';
const LOG_FILE = 'revisions.jsonl.gz';
const TABLE_SUFFIX = '.tsv.gz';
const LOG_TABLES = ['revisions', 'counted_batches', 'verifications', 'leases', 'migrations'];
const GROUP_BYTES = 8_000_000;
const GROUP_LINES = 5000;

/** Safe while articles arrive. The manifest is written last, so a folder without one is an unfinished backup. */
export async function writeBackup(store: Store, folder: string): Promise<number> {
  await mkdir(folder, { recursive: true });
  if ((await readdir(folder)).length > 0)
    throw new UsageError(`${folder} is not empty. Name a new folder for each backup.`);
  const files: Manifest['files'] = {};
  async function save(name: string, content: AsyncIterable<Uint8Array>): Promise<void> {
    await pipeline(content, createGzip({ level: 3 }), createWriteStream(join(folder, name), { flush: true }));
    files[name] = await digestOf(join(folder, name));
  }
  const tables = await store.rows<{ name: string }>(
    `SELECT name FROM system.tables WHERE database = currentDatabase() AND engine LIKE '%MergeTree' AND NOT endsWith(name, '_cache') AND name NOT IN {skipped:Array(String)}`,
    { skipped: [...LOG_TABLES, ...(await countingViews(store)).map((view) => view.target)] },
  );
  // Crawl state goes before the articles, so that no page is marked as crawled without its article.
  for (const { name } of tables)
    await save(name + TABLE_SUFFIX, store.stream(`SELECT * FROM ${identifier(name)}`, 'TabSeparatedWithNames'));
  const { articles } = await onlyRow<{ articles: number }>(store, 'SELECT count() AS articles FROM current_revisions');
  await save(LOG_FILE, store.stream(`${SOURCE_ROWS} ORDER BY revision`, 'JSONEachRow'));
  const manifest: Manifest = { migrations: knownMigrations(), recipe: await readRecipe(store), files };
  await writeFile(join(folder, MANIFEST), JSON.stringify(manifest, null, 2), { flush: true });
  return articles;
}

/** Checks a backup whole before anything is restored from it. */
export async function openBackup(
  folder: string,
): Promise<{ recipe: Recipe; rows: AsyncIterable<SourceRow[]>; restoreTables(store: Store): Promise<void> }> {
  if (!existsSync(join(folder, MANIFEST)))
    throw new UsageError(`${folder} holds no finished backup: it has no ${MANIFEST}.`);
  const { migrations, recipe, files }: Manifest = JSON.parse(await readFile(join(folder, MANIFEST), 'utf8'));
  refuseNewerMigrations(migrations, 'backup');
  for (const [name, digest] of Object.entries(files)) {
    if ((await digestOf(join(folder, name))) !== digest)
      throw new GiveUpError(`${name} in ${folder} is damaged: its checksum differs.`);
  }
  async function* rows(): AsyncIterable<SourceRow[]> {
    for await (const lines of lineGroups(join(folder, LOG_FILE)))
      yield lines.map((line) => JSON.parse(line.toString()));
  }
  async function restoreTables(store: Store): Promise<void> {
    for (const name of Object.keys(files).filter((file) => file.endsWith(TABLE_SUFFIX))) {
      const table = name.slice(0, -TABLE_SUFFIX.length);
      await store.command(`TRUNCATE TABLE ${identifier(table)}`);
      let header: Buffer | undefined;
      for await (const lines of lineGroups(join(folder, name))) {
        header ??= lines.shift() as Buffer;
        const statement = `INSERT INTO ${table} FORMAT TabSeparatedWithNames`;
        if (lines.length > 0) await store.load(statement, [header, ...lines]);
      }
    }
  }
  return { recipe, rows: rows(), restoreTables };
}

async function digestOf(path: string): Promise<string> {
  const digest = createHash('sha256');
  await pipeline(createReadStream(path), digest);
  return digest.digest('hex');
}

/** Lines as bytes with their ends, since a table's strings need not be text. */
async function* lineGroups(path: string): AsyncIterable<Buffer[]> {
  let lines: Buffer[] = [];
  let unfinished: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of createReadStream(path).pipe(
    createGunzip({ chunkSize: 1 << 20 }),
  ) as AsyncIterable<Buffer>) {
    let start = 0;
    for (let end = chunk.indexOf(10); end >= 0; start = end + 1, end = chunk.indexOf(10, start)) {
      const line = Buffer.concat([...unfinished, chunk.subarray(start, end + 1)]);
      unfinished = [];
      bytes += line.length;
      if (lines.push(line) < GROUP_LINES && bytes < GROUP_BYTES) continue;
      yield lines;
      [lines, bytes] = [[], 0];
    }
    unfinished.push(chunk.subarray(start));
  }
  if (lines.length > 0) yield lines;
}
