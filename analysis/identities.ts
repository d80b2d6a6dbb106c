import type { Store } from '../infra/clickhouse/store.ts';
import type { Selection } from '../schemas/selection.ts';
import { selectionCondition } from './selection.ts';

export async function selectedIds(store: Store, selection: Selection): Promise<string[]> {
  const { sql, parameters } = selectionCondition(selection);
  return (await store.rows<{ id: string }>(`SELECT id FROM current_revisions WHERE ${sql}`, parameters)).map(
    (row) => row.id,
  );
}

/** Replaces each web address that is no article's id with the ids of the articles stored from it. */
export async function idsOfAddresses(openStore: () => Promise<Store>, names: string[]): Promise<string[]> {
  const addresses = names.filter((name) => /^https?:\/\//.test(name));
  if (addresses.length === 0) return names;
  const found = await (await openStore()).rows<{ id: string; url: string }>(
    'SELECT id, url FROM current_revisions WHERE url IN {addresses:Array(String)} OR id IN {addresses:Array(String)}',
    { addresses },
  );
  return names.flatMap((name) => {
    const ids = found.filter(({ url }) => url === name).map(({ id }) => id);
    return ids.length === 0 || found.some(({ id }) => id === name) ? [name] : ids;
  });
}
