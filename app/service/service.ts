import { randomUUID } from 'node:crypto';
import { crawlContinuously } from '../../crawlers/service.ts';
import { connect } from '../../infra/clickhouse/connect.ts';
import { announceService, folderToken } from '../../infra/clickhouse/data-folder.ts';
import type { Store } from '../../infra/clickhouse/store.ts';
import { keepProfilesFresh } from '../../pipelines/profiles-upkeep.ts';
import { STAGES } from '../../schemas/messages.ts';
import type { Context } from '../context.ts';
import { Answers } from '../dashboard/answers.ts';
import { prepareOpenings } from '../dashboard/openings.ts';
import { dashboardRoutes } from '../dashboard/routes.ts';
import { watchable } from '../dashboard/statements.ts';
import { prepareStore } from '../open-store.ts';
import { Access } from './access.ts';
import { untilStopped } from './lifetime.ts';
import { createReader } from './reader.ts';
import { createServer, listen } from './server.ts';
import { sqlEndpoint } from './sql-endpoint.ts';
import { Workshop } from './workshop.ts';

export interface ServiceOptions {
  /** Whether to host the three stages as Kafka consumers. */
  workers: boolean;
  /** More work for as long as the service runs. */
  beside?: (running: { store: Store; signal: AbortSignal; url: string }) => Promise<void>;
}

/** `derlem run`: serves the store, crawls the sources and keeps profiles fresh, until it is told to stop. */
export function runService(context: Context, { workers, beside }: ServiceOptions): Promise<void> {
  const { settings, log } = context;
  return untilStopped(log, async (signal) => {
    const access = new Access(settings.service, folderToken(settings.data));
    const connected = await connect({
      folder: settings.data,
      clickhouse: settings.clickhouse,
      log,
      role: 'own',
      signal,
    });
    const store = watchable(connected.store);
    context.onClose(() => store.close());
    const workshop = new Workshop(context, workers ? STAGES : [], signal);
    const instance = randomUUID();
    const server = createServer(access, workshop, instance);
    const read = createReader(store, settings.service);
    server.register(sqlEndpoint, { store, access, read });
    const service = { store, read, status: () => workshop.status() };
    const answers = new Answers(store, settings.service, signal);
    server.register(dashboardRoutes, { service, answers, access });
    const url = await listen(server, settings.service.host, settings.service.port);
    context.onClose(() => server.close());

    const recipe = await workshop.retry('open the store', () => prepareStore(connected, settings, log));
    const { intake, jobs } = await workshop.start(store, recipe);
    if (connected.target === 'embedded') context.onClose(announceService(settings.data, { url, instance }));
    log.info(`Listening on ${url} (dashboard, SQL, /metrics)`);
    const { metrics } = workshop;
    const crawling = crawlContinuously({
      store,
      intake,
      settings: settings.crawl,
      dataFolder: settings.data,
      log,
      signal,
      onFetch: ({ site, result }) => metrics.fetched(site, result),
      onSelectorMiss: ({ site, rule }) => metrics.selectorMissed(site, rule),
    });
    const profiling = keepProfilesFresh({ store, settings: settings.profiles, log, signal });
    return [...jobs, crawling, profiling, prepareOpenings(service, answers, signal), beside?.({ store, signal, url })];
  });
}
