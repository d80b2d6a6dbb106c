import { randomUUID } from 'node:crypto';
import type { Store } from '../../infra/clickhouse/store.ts';

const LEASE_SECONDS = 15;

/**
 * Keeps a lease while `work` runs; a killed holder's lapses by itself. A lease only spares wasted work: whatever is
 * done under one still checks that the log has not moved.
 */
export async function withLease<Result>(
  store: Store,
  purpose: 'hold' | 'rebuild',
  work: (holder: string) => Promise<Result>,
): Promise<Result> {
  const holder = randomUUID();
  const renew = (seconds: number): Promise<void> => store.insert('leases', [{ purpose, holder, seconds }]);
  await renew(LEASE_SECONDS);
  let renewal = Promise.resolve();
  const timer = setInterval(
    () => {
      renewal = renew(LEASE_SECONDS).catch(() => {});
    },
    (LEASE_SECONDS * 1000) / 3,
  );
  try {
    return await work(holder);
  } finally {
    clearInterval(timer);
    await renewal.then(() => renew(0)).catch(() => {});
  }
}
