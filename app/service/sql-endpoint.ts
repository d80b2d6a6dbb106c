import { randomUUID } from 'node:crypto';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { ForbiddenError } from '../../infra/clickhouse/reader-guard.ts';
import type { EngineSettings, Store } from '../../infra/clickhouse/store.ts';
import { messageOf, UsageError } from '../../schemas/errors.ts';
import type { Access } from './access.ts';
import type { Reader } from './reader.ts';
import { BusyError, begun } from './reader.ts';

const READER_BODY_BYTES = 2 ** 20;
const WRITER_BODY_BYTES = 2 ** 29;

/** Parameters of the protocol itself, and settings that only tune ClickHouse's own HTTP server. */
const NOT_FOR_THE_ENGINE =
  /^(query|query_id|database|user|password|quota_key|default_format|session_\w+|client_protocol_version|buffer_size|wait_end_of_query|send_progress_in_http_headers|enable_http_compression|http_\w+)$/;
/** A reader may bind values and choose how the answer is spelled. */
const READER_SETTING =
  /^(param_\w+|output_format_(json|csv|tsv|pretty)_\w+|date_time_(input|output)_format|format_csv_delimiter)$/;
const CONTENT_TYPES: [RegExp, string][] = [
  [/^JSON\w*EachRow/i, 'application/x-ndjson; charset=UTF-8'],
  [/^JSON/i, 'application/json; charset=UTF-8'],
  [/^(Native|RowBinary|Parquet|Arrow|ORC|Avro)/i, 'application/octet-stream'],
];

/** ClickHouse's HTTP protocol at `/`: a statement in `?query=` or the body, or the first followed by the second. */
export async function sqlEndpoint(
  server: FastifyInstance,
  { store, access, read }: { store: Store; access: Access; read: Reader },
): Promise<void> {
  server.removeAllContentTypeParsers();
  server.addContentTypeParser('*', (_request, _payload, done) => done(null));
  server.setErrorHandler((error, _request, reply) => sendException(reply, error));

  server.route({
    method: ['GET', 'POST'],
    url: '/',
    async handler(request, reply) {
      const parameters = request.query as Record<string, string>;
      if (request.method !== 'POST' && parameters.query === undefined) return reply.redirect('dashboard/');
      // As in ClickHouse, a GET only ever reads.
      const writer = access.roleOf(request) === 'writer' && request.method === 'POST';
      const body = await bodyOf(request, writer ? WRITER_BODY_BYTES : READER_BODY_BYTES);
      const settings: EngineSettings = Object.fromEntries(
        Object.entries(parameters).filter(([name]) => !NOT_FOR_THE_ENGINE.test(name)),
      );
      const named = parameters.database ?? request.headers['x-clickhouse-database'] ?? store.database;
      const target = writer ? store.inDatabase(String(named)) : store;
      reply.headers({ 'x-clickhouse-query-id': randomUUID(), 'x-clickhouse-summary': '{}' });

      if (writer && body.length > 0 && /^\s*INSERT\b.*\bFORMAT\s+\w+\s*$/is.test(parameters.query ?? '')) {
        await target.load(parameters.query, [body], settings);
        return reply.send();
      }
      const sql = [parameters.query, body.toString()].filter(Boolean).join('\n');
      const format = String(parameters.default_format ?? request.headers['x-clickhouse-format'] ?? 'TabSeparated');
      if (!writer) refuseOtherwise(settings, named === 'default' || named === store.database);
      const result = await (writer ? begun(target.stream(sql, format, {}, settings)) : read(sql, format, settings));
      const shown = /\bFORMAT\s+(\w+)[\s;]*$/i.exec(sql.slice(-100))?.[1] ?? format;
      reply.type(CONTENT_TYPES.find(([pattern]) => pattern.test(shown))?.[1] ?? 'text/plain; charset=UTF-8');
      return reply.send(result);
    },
  });
}

function refuseOtherwise(settings: EngineSettings, ownDatabase: boolean): void {
  if (!ownDatabase) throw new ForbiddenError('Without the token, a query may not use another database');
  const barred = Object.keys(settings).find((name) => !READER_SETTING.test(name));
  if (barred) throw new ForbiddenError(`Without the token, a query may not change the setting ${barred}`);
}

async function bodyOf({ raw, headers }: FastifyRequest, limit: number): Promise<Buffer> {
  const encoding = headers['content-encoding'] ?? 'identity';
  if (encoding !== 'identity' && encoding !== 'gzip')
    throw new UsageError(`Send the body plain or as gzip, not as ${encoding}`);
  const body = encoding === 'gzip' ? pipeline(raw, createGunzip(), () => {}) : raw;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > limit) throw new UsageError(`The request's body is over the limit of ${limit} bytes`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** In the form that ClickHouse's clients parse. */
function sendException(reply: FastifyReply, error: unknown): FastifyReply {
  const [status, code, type] = classify(error);
  return reply
    .status(status)
    .header('x-clickhouse-exception-code', code)
    .type('text/plain; charset=UTF-8')
    .send(`Code: ${code}. DB::Exception: ${messageOf(error).replace(/[.\s]+$/, '')}. (${type})\n`);
}

function classify(error: unknown): [status: number, code: number, type: string] {
  if (error instanceof ForbiddenError) return [403, 497, 'ACCESS_DENIED'];
  if (error instanceof BusyError) return [503, 202, 'TOO_MANY_SIMULTANEOUS_QUERIES'];
  if (error instanceof UsageError) return [400, 36, 'BAD_ARGUMENTS'];
  const { code, type } = error as { code?: string; type?: string };
  if (!type) return [500, 1002, 'UNKNOWN_EXCEPTION'];
  const status = type.startsWith('UNKNOWN_') ? 404 : /SYNTAX|PARSE|ILLEGAL|BAD_|MISMATCH/.test(type) ? 400 : 500;
  return [status, Number(code), type];
}
