import { randomUUID } from 'node:crypto';
import { connect } from '../../infra/clickhouse/connect.ts';
import { announceService, folderToken } from '../../infra/clickhouse/data-folder.ts';
import type { Log } from '../../infra/log.ts';
import { UsageError } from '../../schemas/errors.ts';
import type { Stage } from '../../schemas/messages.ts';
import { STAGES } from '../../schemas/messages.ts';
import type { Context } from '../context.ts';
import { prepareStore } from '../open-store.ts';
import { Access } from './access.ts';
import { createReader } from './reader.ts';
import { createServer, listen } from './server.ts';
import { sqlEndpoint } from './sql-endpoint.ts';
import { Workshop } from './workshop.ts';

/** Under the 30 s that orchestrators allow. What is cut off then is finished by the next start. */
const STOP_MS = 25_000;

export interface ServiceOptions {
  /** Whether to host the three stages as Kafka consumers. */
  workers: boolean;
  /** More work for as long as the service runs. */
  beside?: (running: { workshop: Workshop; signal: AbortSignal; url: string }) => Promise<void>;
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
    const { store } = connected;
    context.onClose(() => store.close());
    const workshop = new Workshop(context, workers ? STAGES : [], signal);
    const instance = randomUUID();
    const server = createServer(access, workshop, instance);
    const read = createReader(store, settings.service);
    server.register(sqlEndpoint, { store, access, read });
    const url = await listen(server, settings.service.host, settings.service.port);
    context.onClose(() => server.close());

    const recipe = await workshop.retry('open the store', () => prepareStore(connected, settings, log));
    const { intake, jobs } = await workshop.start(store, recipe);
    if (connected.target === 'embedded') context.onClose(announceService(settings.data, { url, instance }));
    log.info(`Listening on ${url} (dashboard, SQL, /metrics)`);
    void intake;
    return [...jobs, beside?.({ workshop, signal, url })];
  });
}

/** `derlem worker`: one stage as a Kafka consumer, with probes and metrics of its own. */
export function runWorker(context: Context, stage: Stage, port: number): Promise<void> {
  const { settings, log } = context;
  if (!settings.kafka.brokers)
    throw new UsageError(
      'A worker reads from Kafka: set DERLEM_KAFKA_BROKERS. Without Kafka, `derlem run` does all three stages.',
    );
  return untilStopped(log, async (signal) => {
    const workshop = new Workshop(context, [stage], signal);
    const server = createServer(new Access(settings.service), workshop);
    log.info(`Listening on ${await listen(server, settings.service.host, port)} (/health, /ready, /metrics)`, {
      stage,
    });
    context.onClose(() => server.close());
    const connected = await connect({
      folder: settings.data,
      clickhouse: settings.clickhouse,
      log,
      role: 'guest',
      signal,
    });
    context.onClose(() => connected.store.close());
    const recipe = await workshop.retry('open the store', () => prepareStore(connected, settings, log));
    return (await workshop.start(connected.store, recipe)).jobs;
  });
}

/** Runs jobs until SIGINT or SIGTERM, or until one fails, and then waits for all to finish what they have begun. */
async function untilStopped(
  log: Log,
  start: (signal: AbortSignal) => Promise<(Promise<void> | undefined)[]>,
): Promise<void> {
  const stopping = new AbortController();
  let failure: unknown;
  function stop(): void {
    if (stopping.signal.aborted) return;
    log.info('Stopping once the work in hand is stored.');
    stopping.abort();
    setTimeout(() => process.exit(failure ? 1 : 0), STOP_MS).unref();
  }
  // A job that was waiting out an outage gives up when told to stop. Nothing was acknowledged, so that is no failure.
  function fail(error: unknown): void {
    if (!stopping.signal.aborted) failure = error;
    stop();
  }
  process.on('SIGINT', stop).on('SIGTERM', stop);
  const jobs = await start(stopping.signal).catch((error) => {
    if (!stopping.signal.aborted) throw error;
    return [];
  });
  await Promise.all(jobs.map((job) => job?.catch(fail)));
  if (failure) throw failure;
}
