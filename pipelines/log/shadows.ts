import { dropDatabase } from '../../infra/clickhouse/layout.ts';
import type { Store } from '../../infra/clickhouse/store.ts';
import { GiveUpError } from '../../schemas/errors.ts';

export class RebuildRunningError extends GiveUpError {}

/** Selects the databases that this store's rebuilds have filled. */
export const SHADOWS = `SELECT name FROM system.databases WHERE match(name, concat('^', currentDatabase(), '_rebuild_[0-9a-f]{8}$'))`;

/** The database that the holder of a rebuild's lease fills. */
export function shadowName(store: Store, holder: string): string {
  return `${store.database}_rebuild_${holder.slice(0, 8)}`;
}

/** Drops the copies that no switch is waiting for, and whose rebuild has not been heard of for `quietSeconds`. */
export async function dropAbandonedShadows(store: Store, quietSeconds = 0): Promise<void> {
  const shadows = await store.rows<{ name: string }>(
    `${SHADOWS}
         AND right(name, 8) NOT IN (SELECT left(holder, 8) FROM leases WHERE renewed_at + {quietSeconds:UInt32} > now64(6))
         AND name NOT IN (SELECT id FROM revisions WHERE kind = 'recipe' AND batch NOT IN (SELECT batch FROM counted_batches))`,
    { quietSeconds },
  );
  for (const { name } of shadows) await store.command(dropDatabase(name, store.layout));
}
