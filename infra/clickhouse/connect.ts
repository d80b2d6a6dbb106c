import { Agent } from 'node:https';
import { GiveUpError } from '../../schemas/errors.ts';
import type { ClickHouseSettings } from '../../schemas/settings/settings.ts';
import type { Log } from '../log.ts';
import { pauseFor } from '../retry.ts';
import { readTlsFiles } from '../tls.ts';
import { findService, folderToken } from './data-folder.ts';
import type { Layout } from './layout.ts';
import type { Store } from './store.ts';
import { createStore } from './store.ts';

export interface Connected {
  store: Store;
  target: 'embedded' | 'service' | 'server';
  /** Where a service or server listens, without credentials. */
  url?: string;
}

export interface ConnectOptions {
  folder: string;
  clickhouse: ClickHouseSettings;
  log: Log;
  /** `own` never goes through a service, and `guest` never opens the folder, which would lock the service out. */
  role?: 'own' | 'guest';
  signal?: AbortSignal;
}

const LONGEST_STATEMENT_MS = 6 * 3_600_000;

/** A server if one is named; else the service that holds the folder; else the folder itself, once it is free. */
export async function connect({ folder, clickhouse, log, role, signal }: ConnectOptions): Promise<Connected> {
  const { url, database, user, password, replicas, shards } = clickhouse;
  if (url) {
    const http_agent = url.startsWith('https')
      ? new Agent({ keepAlive: true, ...readTlsFiles(clickhouse) })
      : undefined;
    const store = overHttp({ url, username: user, password, http_agent }, database, { replicas, shards });
    return { store, target: 'server', url: new URL(url).origin };
  }
  for (let attempt = 1; !signal?.aborted; attempt++) {
    const service = await findService(folder);
    if (service && role === 'own') throw new GiveUpError(`Derlem is already running on ${folder}, at ${service}.`);
    if (service)
      return {
        store: overHttp({ url: service, password: folderToken(folder) }, database),
        target: 'service',
        url: service,
      };
    const store = role !== 'guest' && (await import('./embedded.ts')).openEmbeddedStore(folder, database);
    if (store) return { store, target: 'embedded' };
    if (attempt === 10) {
      log.info(
        role === 'guest'
          ? `Waiting for \`derlem run\` to serve ${folder}. To use a ClickHouse server, set DERLEM_CLICKHOUSE_URL.`
          : `Waiting for another command to finish with ${folder}. With \`derlem run\` started, commands work side by side.`,
      );
    }
    await pauseFor(200, signal);
  }
  throw signal.reason;
}

function overHttp(
  options: { url: string; username?: string; password: string; http_agent?: Agent },
  database: string,
  layout?: Layout,
): Store {
  return createStore(
    () => ({ ...options, application: 'derlem', request_timeout: LONGEST_STATEMENT_MS }),
    database,
    layout,
  );
}
