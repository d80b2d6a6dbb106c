import { connect } from '../../infra/clickhouse/connect.ts';
import { UsageError } from '../../schemas/errors.ts';
import type { Stage } from '../../schemas/messages.ts';
import type { Context } from '../context.ts';
import { prepareStore } from '../open-store.ts';
import { Access } from './access.ts';
import { untilStopped } from './lifetime.ts';
import { createServer, listen } from './server.ts';
import { Workshop } from './workshop.ts';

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
