import { Readable } from 'node:stream';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { identifierSchema, identify } from '../../analysis/authorship/identify.ts';
import { NoProfilesError } from '../../analysis/authorship/versions.ts';
import { toCsv } from '../../analysis/csv.ts';
import { isOutage } from '../../infra/clickhouse/faults.ts';
import { ForbiddenError } from '../../infra/clickhouse/reader-guard.ts';
import { GiveUpError, messageOf, UsageError } from '../../schemas/errors.ts';
import { packageFile } from '../../schemas/package-file.ts';
import { parseOrRefuse } from '../../schemas/parse.ts';
import type { Access } from '../service/access.ts';
import { BusyError, begun } from '../service/reader.ts';
import type { Answers } from './answers.ts';
import { panelSchema, panelTitleSchema, removePanel, savePanel } from './panels.ts';
import type { Versions } from './pulse.ts';
import type { Path, Service } from './questions.ts';
import { askedOf, QUESTIONS } from './questions.ts';
import { runSql, sqlAsCsv, sqlText } from './sql-results.ts';

/** What every question's reply holds. */
export interface Reply<Value> {
  value: Value;
  sql: string[];
  current: boolean;
  follows: keyof Versions;
  version: number;
  countedAt: string;
}

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'img', 'connect'].map((kind) => `${kind}-src 'self'`),
  ...['base-uri', 'form-action', 'frame-ancestors'].map((directive) => `${directive} 'none'`),
  "require-trusted-types-for 'script'",
].join('; ');
/** A text is analysed on the service's own thread. */
const LONGEST_TEXT = 100_000;
const BYTE_ORDER_MARK = '\uFEFF';

const format = z.enum(['json', 'csv']).default('json');
const deliverySchema = z.object({ older: z.stringbool().default(false), format });
const sqlSchema = z.object({ sql: sqlText, format });
const textSchema = identifierSchema.extend({
  text: z.string().max(LONGEST_TEXT, `at most ${LONGEST_TEXT} characters here; \`derlem identify\` takes longer texts`),
});

/** The dashboard's files at /dashboard/, and its JSON API at /api/. */
export async function dashboardRoutes(
  server: FastifyInstance,
  { service, answers, access }: { service: Service; answers: Answers; access: Access },
): Promise<void> {
  const { store, read } = service;
  server.setErrorHandler((error, _request, reply) =>
    reply
      .status(statusOf(error))
      .type('application/json')
      .removeHeader('content-disposition')
      .send({ error: messageOf(error) }),
  );
  server.register(async (files) => {
    files.addHook('onRequest', async (_request, reply) => {
      reply.headers({ 'content-security-policy': POLICY, 'referrer-policy': 'no-referrer' });
    });
    files.get('/dashboard', (_request, reply) => reply.redirect('dashboard/'));
    files.register(fastifyStatic, { root: packageFile('dist/app/dashboard/client'), prefix: '/dashboard/' });
  });

  server.get('/api/pulse', async (_request, reply) => {
    reply.header('cache-control', 'no-store');
    return { ...(await answers.pulse.recent()), now: new Date().toISOString() };
  });

  for (const path of Object.keys(QUESTIONS) as Path[]) {
    server.get(`/api/${path}`, async (request, reply) => {
      const { older, format } = parseOrRefuse(deliverySchema, request.query, 'options');
      const asked = askedOf(service, path, request.query);
      const answer = older ? await answers.atOnce(asked) : undefined;
      if (older && !answer && format === 'json') return reply.status(202).header('cache-control', 'no-store').send({});
      const { json, version, countedAt, current } = answer ?? { ...(await answers.current(asked)), current: true };
      if (format === 'csv') return sendCsv(reply, path, [toCsv(rowsOf(JSON.parse(`{${json}}`).value))]);
      const etag = `"${countedAt}-${current}"`;
      reply.headers({ etag, 'cache-control': 'private, no-cache' }).type('application/json');
      if (request.headers['if-none-match'] === etag) return reply.status(304).send();
      const about = { current, follows: asked.follows, version, countedAt: new Date(countedAt) };
      return `{${json},${JSON.stringify(about).slice(1)}`;
    });
  }

  server.post('/api/identify', (request) => {
    const options = parseOrRefuse(textSchema, fieldsOf(request, 'text'), 'options');
    return answers.unshared(() => identify(store, options));
  });

  server.post('/api/sql', async (request, reply) => {
    const { sql, format } = parseOrRefuse(sqlSchema, fieldsOf(request, 'sql'), 'options');
    if (format === 'csv') return sendCsv(reply, 'query', sqlAsCsv(read, sql));
    return { value: await runSql(read, sql), sql: [sql] };
  });

  async function changePanel(request: FastifyRequest, title: string, change: () => Promise<void>): Promise<object> {
    if (access.roleOf(request) !== 'writer')
      throw new ForbiddenError('Changing a panel needs the token, which is in the file `token` of the data folder');
    await change();
    for (const path of ['panels', 'panel'] as const) answers.forget(askedOf(service, path, { title }).key);
    return { title };
  }
  server.post('/api/panel', (request) => {
    const panel = parseOrRefuse(panelSchema, request.body, 'panel');
    return changePanel(request, panel.title, () => savePanel(store, read, panel));
  });
  server.delete('/api/panel', (request) => {
    const { title } = parseOrRefuse(panelTitleSchema, request.query, 'options');
    return changePanel(request, title, () => removePanel(store, title));
  });
}

/** Options come from the address and from a JSON body. A plain-text body is the field `main`. */
function fieldsOf({ query, body }: FastifyRequest, main: string): object {
  return { ...(query as object), ...(typeof body === 'string' ? { [main]: body } : (body as object)) };
}

/** An answer that is not itself a list gives its lines, hits or articles, or else one row. */
function rowsOf(value: Record<string, object[]> | object[] | null): object[] {
  if (value === null || Array.isArray(value)) return value ?? [];
  return value.lines ?? value.hits ?? (Array.isArray(value.articles) ? value.articles : [value]);
}

async function sendCsv(
  reply: FastifyReply,
  name: string,
  parts: Iterable<string> | AsyncIterable<string>,
): Promise<FastifyReply> {
  // Without the byte-order mark, Excel reads UTF-8 as the system's code page.
  async function* bytes(): AsyncIterable<Uint8Array> {
    let opening = BYTE_ORDER_MARK;
    for await (const part of parts) {
      yield Buffer.from(opening + part);
      opening = '';
    }
  }
  const body = Readable.from(await begun(bytes()), { objectMode: false });
  return reply
    .type('text/csv; charset=utf-8')
    .header('content-disposition', `attachment; filename="${name.replace('/', '-')}.csv"`)
    .send(body);
}

function statusOf(error: unknown): number {
  if (error instanceof ForbiddenError) return 403;
  if (error instanceof NoProfilesError) return 404;
  if (error instanceof UsageError || error instanceof GiveUpError) return 400;
  if (error instanceof BusyError || isOutage(error)) return 503;
  // Fastify's own refusals have a status, and the engine's a type.
  const { statusCode, type } = error as { statusCode?: number; type?: string };
  return statusCode ?? (type ? 422 : 500);
}
