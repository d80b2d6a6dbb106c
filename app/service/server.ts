import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import fastify from 'fastify';
import { INSTANCE_HEADER } from '../../infra/clickhouse/data-folder.ts';
import { GiveUpError } from '../../schemas/errors.ts';
import type { Access } from './access.ts';
import type { Workshop } from './workshop.ts';

/** They tell nothing about the corpus, and an orchestrator's probes carry no password. */
const PROBES = ['/ping', '/health', '/ready'];

/** The HTTP side that `run` and each worker share: who may ask, probes and metrics. Requests are not logged, since their addresses may hold secrets. */
export function createServer(access: Access, workshop: Workshop, instance = ''): FastifyInstance {
  const server = fastify({ http: { maxHeaderSize: 2 ** 20 }, forceCloseConnections: 'idle' });

  server.addHook('onRequest', async (request, reply) => {
    reply.headers({
      'x-content-type-options': 'nosniff',
      'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
    });
    const path = request.routeOptions.url ?? '';
    const foreignness = access.foreignness(request);
    if (foreignness) return reply.status(403).send(`${foreignness}.\n`);
    if (PROBES.includes(path)) return;
    if (access.roleOf(request) === 'nobody') {
      const exception = 'Code: 516. DB::Exception: The password is missing or wrong. (AUTHENTICATION_FAILED)\n';
      return reply.status(401).header('www-authenticate', 'Basic realm="Derlem", charset="UTF-8"').send(exception);
    }
    if (!workshop.started && path !== '/metrics')
      return reply.status(503).send('Service Unavailable: the store is not open yet.\n');
  });

  server.get('/ping', (_request, reply) => reply.header(INSTANCE_HEADER, instance).send('Ok.\n'));
  server.get('/health', async () => ({ status: 'ok' }));
  server.get('/ready', async (_request, reply) => {
    const waitingFor = await workshop.waitingFor();
    return reply.status(waitingFor.length > 0 ? 503 : 200).send({ ready: waitingFor.length === 0, waitingFor });
  });
  server.get('/metrics', async (_request, reply) => {
    const { metrics } = workshop;
    metrics.show(await workshop.status().catch(() => undefined));
    return reply.type(metrics.registry.contentType).send(await metrics.registry.metrics());
  });
  return server;
}

/** Returns the address that reaches the server from this machine. */
export async function listen(server: FastifyInstance, host: string, port: number): Promise<string> {
  try {
    await server.listen({ host, port });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    throw new GiveUpError(`Port ${port} is in use. Choose another with --port.`);
  }
  const { address, family, port: bound } = server.server.address() as AddressInfo;
  const reachable =
    address === '0.0.0.0' || address === '::' ? '127.0.0.1' : family === 'IPv6' ? `[${address}]` : address;
  return `http://${reachable}:${bound}`;
}
