import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GiveUpError } from '../../schemas/errors.ts';
import { packageFile } from '../../schemas/package-file.ts';
import { hasCode } from './faults.ts';
import { createDatabase, inLayout, shardTables } from './layout.ts';
import type { Store } from './store.ts';

const FOLDER = packageFile('schemas/migrations');
const UNKNOWN_TABLE = 60;
const UNKNOWN_DATABASE = 81;

/**
 * What `${durable}` stands for in a table's SETTINGS. MergeTree neither fsyncs nor honours deduplication tokens unless
 * asked, and a merged part must reach the disk before the parts it replaces are deleted.
 */
const DURABLE = [
  'fsync_after_insert = 1',
  'fsync_part_directory = 1',
  'min_rows_to_fsync_after_merge = 1',
  'non_replicated_deduplication_window = 1000',
  // Replaced parts then go at once. By default they would outlast a command, and pile up in a store that has no service.
  'old_parts_lifetime = 0',
  'cleanup_delay_period = 1',
  'cleanup_delay_period_random_add = 1',
  'max_cleanup_delay_period = 5',
  // Young parts wait for wider merges, so that a bulk import writes each row fewer times.
  'merge_selector_base = 10',
  // Words are short: a length byte beside each is smaller and quicker than a stream of eight-byte lengths.
  "string_serialization_version = 'single_stream'",
  // Counting each column's default values costs more than sparse columns would save.
  'ratio_of_defaults_for_sparse_serialization = 1',
  // Each column of a new part gets buffers of this size, and the default's megabytes are slow to fault in.
  'max_compress_block_size = 65536',
  "auto_statistics_types = ''",
].join(', ');

/**
 * Applies the numbered files that the store has not recorded. Every statement can run twice, so a migration that was
 * killed is finished by the next start, and processes that start together need no lock.
 */
export async function migrate(store: Store): Promise<void> {
  const applied = await appliedMigrations(store);
  refuseNewerMigrations(applied, 'store');
  const pending = knownMigrations().filter((name) => !applied.includes(name));
  for (const name of pending) {
    for (const statement of statementsOf(readFileSync(join(FOLDER, name), 'utf8')))
      await store.command(inLayout(statement, store.layout));
  }
  for (const statement of shardTables(store.database, store.layout)) await store.command(statement);
  await store.insert(
    'migrations',
    pending.map((name) => ({ name })),
  );
}

export function knownMigrations(): string[] {
  return readdirSync(FOLDER).sort();
}

export function refuseNewerMigrations(applied: string[], what: 'store' | 'backup'): void {
  const known = knownMigrations();
  const unknown = applied.find((name) => !known.includes(name));
  if (unknown)
    throw new GiveUpError(
      `This ${what} was made by a newer Derlem (it has migration ${unknown}). Upgrade Derlem to open it.`,
    );
}

async function appliedMigrations(store: Store): Promise<string[]> {
  try {
    return (await store.rows<{ name: string }>('SELECT DISTINCT name FROM migrations')).map((row) => row.name);
  } catch (error) {
    if (!hasCode(error, UNKNOWN_DATABASE, UNKNOWN_TABLE)) throw error;
  }
  await store.inDatabase('default').command(createDatabase(store.database, store.layout));
  await store.command(
    inLayout(
      `CREATE TABLE IF NOT EXISTS migrations (name String, applied_at DateTime DEFAULT now()) ENGINE = MergeTree ORDER BY name`,
      store.layout,
    ),
  );
  return [];
}

/** A statement ends with a semicolon at the end of a line; comments take whole lines. */
function statementsOf(script: string): string[] {
  return script
    .replace(/^\s*--.*$/gm, '')
    .replace(/\$\{durable\}/g, DURABLE)
    .split(/;[ \t]*$/m)
    .filter((statement) => statement.trim() !== '');
}
