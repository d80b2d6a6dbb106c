import { hash, randomUUID } from 'node:crypto';
import { tabField } from '../../infra/clickhouse/quoting.ts';
import type { Store } from '../../infra/clickhouse/store.ts';
import { onlyRow } from '../../infra/clickhouse/store.ts';
import type { Recipe } from '../../schemas/recipe.ts';
import { bareRow } from './article-row.ts';

/** A row for the log, before it has a number. */
export interface Entry {
  kind: 'article' | 'removal' | 'seen' | 'recipe';
  id: string;
  stamp: number;
  supersedes: number[];
  /** The revision whose counts this entry takes back, or 0. */
  retracts: number;
  row: Uint8Array;
}

/** Consecutive revision numbers, committed and counted together. The first one names the batch. */
export interface Batch {
  batch: number;
  last: number;
}

export interface LogState {
  /** The highest revision number. */
  head: number;
  /** The recipe as JSON; empty in a store that has none yet. */
  recipe: string;
  /** Whether a rebuild has begun to switch tables and not finished. */
  switching: boolean;
  /** Whether a verification or a rebuild asks writers to wait. */
  held: boolean;
}

export function identityOf(id: string): number {
  return Number.parseInt(hash('md5', id).slice(0, 12), 16);
}

export function recipeEntry(recipe: Recipe, shadowDatabase = ''): Entry {
  return {
    kind: 'recipe',
    id: shadowDatabase,
    stamp: 0,
    supersedes: [],
    retracts: 0,
    row: bareRow(JSON.stringify(recipe)),
  };
}

export async function readLogState(store: Store): Promise<LogState> {
  return onlyRow<LogState>(
    store,
    `WITH (SELECT tuple(max(revision), argMax(received, revision)) FROM revisions WHERE kind = 'recipe') AS latest
     SELECT max(revision) AS head, latest.2 AS recipe,
         toBool(latest.1 > 0 AND (SELECT count() FROM counted_batches WHERE batch = latest.1) = 0) AS switching,
         toBool((SELECT count() FROM live_leases WHERE purpose = 'hold') > 0) AS held
     FROM revisions`,
  );
}

/** Sends numbered entries as one batch. The log keeps the first batch that claims a number, and silently no other. */
export async function propose(store: Store, entries: (Entry & { revision: number })[], proposal = ''): Promise<void> {
  const batch = entries[0].revision;
  const rows = entries.flatMap(({ revision, kind, id, stamp, supersedes, retracts, row }) => [
    Buffer.from(
      [revision, batch, proposal, kind, identityOf(id), tabField(id), stamp, `[${supersedes}]`, retracts, ''].join(
        '\t',
      ),
    ),
    row,
  ]);
  await store.load('INSERT INTO proposals FORMAT TabSeparated', rows, {
    insert_deduplication_token: `commit-${batch}`,
    optimize_on_insert: 0,
  });
}

/**
 * Appends entries only if the log still ends at `head`, and returns null if another writer got there first.
 * This is what lets any number of writers, stalled ones too, decide edits on a state that cannot have changed.
 */
export async function append(store: Store, entries: Entry[], head: number, first = head + 1): Promise<Batch | null> {
  const proposal = randomUUID();
  // A kill between ClickHouse's recording a token and its storing the part spends the number for good. Every writer
  // sees that as an acknowledged insert that left the log as it was, and moves to the same next number.
  for (let batch = first; batch < first + 100; batch++) {
    await propose(
      store,
      entries.map((entry, index) => ({ ...entry, revision: batch + index })),
      proposal,
    );
    const [winner] = await store.rows<{ proposal: string }>(
      'SELECT proposal FROM revisions WHERE revision > {head:UInt64} ORDER BY revision LIMIT 1',
      { head },
    );
    if (winner) return winner.proposal === proposal ? { batch, last: batch + entries.length - 1 } : null;
  }
  throw new Error('ClickHouse acknowledges inserts into the revision log without storing them');
}
