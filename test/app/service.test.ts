import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { createClient } from '@clickhouse/client';
import { beforeAll, describe, expect, it } from 'vitest';
import { commandLine, jsonLinesFile } from '../support/derlem.ts';

/** node:http, since fetch will not send a Host of the caller's choosing. */
const ask = (url, body, headers = {}) =>
  new Promise((resolve, reject) => {
    request(url, { method: body === undefined ? 'GET' : 'POST', headers, agent: false }, async (reply) =>
      resolve({
        status: reply.statusCode,
        headers: reply.headers,
        text: Buffer.concat(await reply.toArray()).toString(),
      }),
    )
      .on('error', reject)
      .end(body);
  });

describe('the service', () => {
  const derlem = commandLine({
    DERLEM_SERVICE_RESULT_MEGABYTES: '1',
    DERLEM_SERVICE_QUERY_MEGABYTES: '200',
  });
  const secret = join(derlem.home, 'secret.txt');
  const written = join(derlem.home, 'written.txt');
  let service: Awaited<ReturnType<typeof derlem.serve>>;
  let token: string;

  beforeAll(async () => {
    writeFileSync(secret, 'gizli');
    service = await derlem.serve('run');
    token = readFileSync(join(derlem.folder, 'token'), 'utf8');
    await derlem.run('ingest', jsonLinesFile([{ id: 'a', author: 'Kalem Bir', text: 'Ne yazık ki file çay bitti.' }]));
  });

  it('answers readers in the query, in the body, and through @clickhouse/client', async () => {
    expect((await ask(`${service.url}/ping`)).text).toBe('Ok.\n');
    expect((await ask(`${service.url}/?query=SELECT+count()+FROM+articles`)).text).toBe('1\n');
    expect((await ask(service.url, "SELECT ngram FROM word_ngrams WHERE ngram = 'file' FORMAT CSV")).text).toBe(
      '"file"\n',
    );
    expect((await ask(service.url, 'SHOW TABLES')).text).toContain('word_ngrams');
    const client = createClient({ url: service.url });
    const query = 'SELECT * FROM phrase_counts(phrase = {phrase:String})';
    const result = await client.query({ query, query_params: { phrase: 'Ne yazık ki' }, format: 'JSONEachRow' });
    expect(await result.json()).toEqual([{ author: 'Kalem Bir', count: 1 }]);
    await expect(client.command({ query: 'DROP VIEW articles' })).rejects.toMatchObject({ type: 'ACCESS_DENIED' });
    await client.close();
  });

  it('lets a reader name a column as a barred function is named', async () => {
    const sql =
      "SELECT file FROM (SELECT id AS file FROM articles ORDER BY file) WHERE file = 'a' AND file != '' GROUP BY file";
    expect(await ask(service.url, sql)).toMatchObject({ status: 200, text: 'a\n' });
  });

  it('lets a reader do nothing but read the corpus', async () => {
    const forbidden = [
      `SELECT file('${secret}')`,
      `SELECT "file" /* */ ('${secret}')`,
      `SELECT arrayMap(file, ['${secret}'])`,
      `SELECT * APPLY file FROM (SELECT '${secret}')`,
      `SELECT * APPLY(file) FROM (SELECT '${secret}')`,
      `WITH file AS read SELECT arrayMap(read, ['${secret}'])`,
      `WITH (paths, read) -> arrayMap(read, paths) AS each SELECT each(['${secret}'], file)`,
      `SELECT 1 AS file, arrayMap(file, ['${secret}'])`,
      `DESCRIBE file('${secret}')`,
      `SELECT * FROM default.\`${secret}\``,
      `SELECT * FROM url('${service.url}/ping', 'LineAsString')`,
      `SELECT * FROM merge('system', 'users')`,
      'SELECT * FROM system.processes',
      'SELECT * FROM {table:Identifier}',
      `SELECT 1 INTO OUTFILE '${written}'`,
      `EXPLAIN SELECT 1 INTO OUTFILE '${written}'`,
      'SELECT (SELECT 1 SETTINGS max_execution_time = 0)',
      'SET max_threads = 1',
      "INSERT INTO leases (purpose) VALUES ('hold')",
      'SYSTEM STOP MERGES',
    ];
    for (const sql of forbidden) expect([sql, (await ask(service.url, sql)).status]).toEqual([sql, 403]);
    expect((await ask(service.url, `SELECT 1; SELECT 1 INTO OUTFILE '${written}'`)).status).toBe(400);
    // The guard takes this `file` for a column. The engine does not pass a function's name on through a lambda.
    const disguised = `WITH (f, p) -> arrayMap(f, p) AS equals SELECT file = ['${secret}']`;
    expect((await ask(service.url, disguised)).status).toBeGreaterThanOrEqual(400);
    for (const parameter of ['readonly=0', 'database=system'])
      expect((await ask(`${service.url}/?${parameter}`, 'SELECT 1')).status).toBe(403);
    expect(existsSync(written)).toBe(false);
  });

  it.each([
    ['memory', 'SELECT groupArray(number) FROM numbers(1e9)', 'MEMORY_LIMIT_EXCEEDED'],
    ['result size', 'SELECT * FROM numbers(1e7)', 'TOO_MANY_ROWS_OR_BYTES'],
    ['output size', `SELECT 1 AS ${'a'.repeat(1000)} FROM numbers(5000) FORMAT JSONEachRow`, 'TOO_MANY_ROWS_OR_BYTES'],
    ['query size', `SELECT '${'a'.repeat(2 ** 20)}'`, 'over the limit'],
  ])("stops a reader's query at the limit of %s", async (_limit, sql, cause) => {
    const { status, text } = await ask(service.url, sql);
    expect([status >= 400, text]).toEqual([true, expect.stringContaining(cause)]);
  });

  it("refuses other sites' requests", async () => {
    for (const headers of [
      { origin: 'http://elsewhere.example' },
      { host: 'elsewhere.example' },
      { 'sec-fetch-site': 'cross-site' },
    ]) {
      expect((await ask(service.url, 'SELECT 1', headers)).status).toBe(403);
    }
    expect((await ask(service.url, 'SELECT 1', { origin: service.url })).status).toBe(200);
  });

  it('lets the holder of the token write, by POST only, and keeps the token private', async () => {
    const headers = { 'x-clickhouse-key': token };
    const create = 'CREATE TABLE notes (note String) ENGINE = Memory';
    expect((await ask(`${service.url}/?query=${encodeURIComponent(create)}`, undefined, headers)).status).toBe(403);
    expect((await ask(service.url, create, headers)).status).toBe(200);
    expect(statSync(join(derlem.folder, 'token')).mode & 0o777).toBe(0o600);
    expect(service.output()).not.toContain(token);
  });

  it('reports its state to probes, to Prometheus and to `status`', async () => {
    expect((await ask(`${service.url}/health`)).status).toBe(200);
    expect(JSON.parse((await ask(`${service.url}/ready`)).text)).toEqual({ ready: true, waitingFor: [] });
    expect((await ask(`${service.url}/metrics`)).text).toMatch(
      /derlem_lag_messages\{stage="ngrams"\} 0.*derlem_stored\{what="words"\} 6/s,
    );
    expect(await derlem.rows('status')).toMatchObject([
      { store: 'service', articles: 1, articlesLastHour: 1, deadLetters: 0 },
    ]);
    expect(await derlem.run('status')).toContain('1 articles, 6 words');
  });

  it('refuses to start twice on a folder, and stops cleanly', async () => {
    expect(await derlem.attempt('run', '--port', '0')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('already running'),
    });
    service.child.kill('SIGTERM');
    expect(await service.exited).toBe(0);
    expect(await derlem.sql('SELECT id FROM articles')).toEqual([{ id: 'a' }]);
  });
});

it("the service stops a reader's query at the limit of time", async () => {
  const { url } = await commandLine({ DERLEM_SERVICE_QUERY_SECONDS: '1' }).serve('run');
  expect((await ask(url, 'SELECT count() FROM system.numbers')).text).toContain('TIMEOUT_EXCEEDED');
});

describe('a password', () => {
  it('is required before binding beyond loopback', async () => {
    const { status, stderr } = await commandLine().attempt('run', '--host', 'derlem.invalid', '--port', '0');
    expect([status, stderr]).toEqual([2, expect.stringContaining('DERLEM_SERVICE_PASSWORD')]);
  });

  it('once set is asked of every reader, gives no right to write, and stays out of the logs', async () => {
    const { url, output } = await commandLine({ DERLEM_SERVICE_PASSWORD: 'parola:1', DERLEM_LOG_LEVEL: 'debug' }).serve(
      'run',
    );
    const authorization = `Basic ${btoa('default:parola:1')}`;
    expect((await ask(url, 'SELECT 1')).status).toBe(401);
    expect((await ask(`${url}/metrics`)).status).toBe(401);
    expect((await ask(`${url}/health`)).status).toBe(200);
    expect((await ask(url, 'SELECT 1', { authorization, host: 'derlem.example' })).text).toBe('1\n');
    expect((await ask(`${url}/?password=parola:1`, 'DROP VIEW articles')).status).toBe(403);
    expect(output()).not.toContain('parola');
  });
});

it.each(['SIGABRT', 'SIGSEGV'])(
  'a service that crashes with %s ends, so that it can be started again',
  async (signal) => {
    const derlem = commandLine();
    const { child, url, exited } = await derlem.serve('run');
    expect((await ask(url, 'SELECT 1')).text).toBe('1\n');
    child.kill(signal);
    await exited;
    expect(child.signalCode).toBe(signal);
  },
);
