import type { Store } from '../../infra/clickhouse/store.ts';
import type { AnalysedArticle, Removal } from '../../schemas/messages.ts';
import { bareRow } from './article-row.ts';
import type { Entry } from './entries.ts';
import { identityOf } from './entries.ts';

export type Change = AnalysedArticle | Removal;

/** `outdated` lost to a newer revision, or is a crawl's copy of a removed article. `absent` removed nothing. */
export type Outcome = 'added' | 'replaced' | 'unchanged' | 'outdated' | 'removed' | 'absent';

/** What is known of an article: its latest revision or removal, and the latest stamp it was seen under. */
interface Standing {
  kind: 'article' | 'removal';
  stamp: number;
  contentHash: string;
  /** In seconds, as stored. */
  updatedAt: number | null;
}

export interface Stored extends Standing {
  revision: number;
  words: number;
  /** All of the article's rows in the log, and those of them that only advanced its stamp. */
  rows: number[];
  seenRows: number[];
}

export async function readStored(store: Store, ids: string[]): Promise<Map<string, Stored>> {
  const rows = await store.rows<Stored & { id: string }>(
    `SELECT id, maxIf(r.revision, own) AS revision, argMaxIf(r.kind, r.revision, own) AS kind,
         argMax(r.stamp, r.revision) AS stamp, argMaxIf(content_hash, r.revision, own) AS contentHash,
         argMaxIf(word_count, r.revision, own) AS words,
         argMaxIf(tuple(toInt64(updated_at)), r.revision, own).1 AS updatedAt,
         groupArray(r.revision) AS rows, groupArrayIf(r.revision, NOT own) AS seenRows
     FROM (SELECT *, kind != 'seen' AS own FROM revisions WHERE identity IN {identities:Array(UInt64)} AND kind != 'recipe') AS r
     GROUP BY id`,
    { identities: [...new Set(ids)].map(identityOf) },
  );
  return new Map(rows.map((row) => [row.id, row]));
}

/** The entry that puts `row` in the place of what is stored. */
export function successor(
  stored: Stored | undefined,
  kind: Entry['kind'],
  id: string,
  stamp: number,
  row: Uint8Array,
): Entry {
  if (kind === 'seen') return { kind, id, stamp, row, supersedes: stored?.seenRows ?? [], retracts: 0 };
  return {
    kind,
    id,
    stamp,
    row,
    supersedes: stored?.rows ?? [],
    retracts: stored?.kind === 'article' ? stored.revision : 0,
  };
}

/** Decides a batch against the log: an outcome for each change, and at most one entry for each article. */
export function plan(changes: Change[], stored: Map<string, Stored>): { outcomes: Outcome[]; entries: Entry[] } {
  const standings = new Map<string, Standing>(stored);
  const entries = new Map<string, Entry>();
  const outcomes = changes.map((change) => {
    const { id } = change;
    const before = standings.get(id);
    const after = standingOf(change);
    const outcome = judge(change, after, before);
    if (outcome === 'outdated') return outcome;
    if (outcome !== 'unchanged') {
      entries.set(
        id,
        successor(stored.get(id), change.kind, id, after.stamp, change.kind === 'article' ? change.row : bareRow()),
      );
    } else if (before && after.stamp > before.stamp) {
      // The later stamp must be kept, or a different text that was read in between would still win if it came late.
      const entry = entries.get(id) ?? successor(stored.get(id), 'seen', id, after.stamp, bareRow());
      entries.set(id, { ...entry, stamp: after.stamp });
    } else return outcome;
    standings.set(id, after);
    return outcome;
  });
  return { outcomes, entries: [...entries.values()] };
}

function standingOf(change: Change): Standing {
  if (change.kind === 'removal') return { kind: 'removal', stamp: change.stamp, contentHash: '', updatedAt: null };
  const updatedAt = change.updatedAt === null ? null : Math.floor(Date.parse(change.updatedAt) / 1000);
  return { kind: 'article', stamp: change.stamp, contentHash: change.contentHash, updatedAt };
}

function judge(change: Change, after: Standing, before: Standing | undefined): Outcome {
  if (before?.kind === 'article' && before.contentHash === after.contentHash) return 'unchanged';
  if (before && !isNewer(after, before)) return 'outdated';
  if (change.kind === 'removal') return before?.kind === 'article' ? 'removed' : 'absent';
  if (before?.kind === 'removal' && change.via === 'crawl') return 'outdated';
  return before?.kind === 'article' ? 'replaced' : 'added';
}

/** The publisher's own times decide where both revisions have one and they differ; otherwise the order of reading. */
function isNewer(after: Standing, before: Standing): boolean {
  if (after.updatedAt !== null && before.updatedAt !== null && after.updatedAt !== before.updatedAt) {
    return after.updatedAt > before.updatedAt;
  }
  return after.stamp > before.stamp;
}
