import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import type { ClickHouseClientConfigOptions, ClickHouseSettings } from '@clickhouse/client';
import { ClickHouseLogLevel, createClient } from '@clickhouse/client';
import type { Layout } from './layout.ts';

/** Values for a statement's `{name:Type}` placeholders. Users' text only ever reaches SQL this way. */
export type Parameters = Record<string, unknown>;
export type EngineSettings = Record<string, string | number>;

/** ClickHouse, whichever way it is reached: chdb in this process, a running `derlem run`, or a server. */
export interface Store {
  /** The database that unqualified names resolve in. */
  readonly database: string;
  readonly layout: Layout;
  /** Runs a query. 64-bit integers arrive as numbers, so select `toString(hash)` for values above 2^53. */
  rows<Row>(sql: string, parameters?: Parameters, settings?: EngineSettings): Promise<Row[]>;
  /** Runs a statement and streams its result in a ClickHouse output format, in bounded memory. */
  stream(sql: string, format: string, parameters?: Parameters, settings?: EngineSettings): AsyncIterable<Uint8Array>;
  /** Runs a statement that returns nothing. */
  command(sql: string, parameters?: Parameters, settings?: EngineSettings): Promise<void>;
  /** Inserts objects keyed by column name, as one block. */
  insert(table: string, rows: object[], settings?: EngineSettings): Promise<void>;
  /** Runs `INSERT INTO … FORMAT …` on data in that format, given in any number of pieces. */
  load(statement: string, data: Uint8Array[], settings?: EngineSettings): Promise<void>;
  /** The same engine with another database as the default. Closing this store closes it too. */
  inDatabase(database: string): Store;
  close(): Promise<void>;
}

/** How to reach the engine with a given default database. */
export type Target = (database: string) => ClickHouseClientConfigOptions;

const EVERY_STATEMENT: EngineSettings = {
  // An acknowledged insert must be a stored one.
  async_insert: 0,
  output_format_json_quote_64bit_integers: 0,
  // Each new phrase is a new expression, and compiling one takes 40 ms, longer than the look-up.
  compile_expressions: 0,
  compile_aggregate_expressions: 0,
  compile_sort_description: 0,
  // A row of the log is a whole article. By default, fewer than 163,840 scattered rows would be read by one thread.
  merge_tree_min_rows_for_concurrent_read: 1024,
};

/** Keeps an insert, and what each view makes of it, in one block: one part, stored whole or not at all. */
export const ONE_BLOCK: EngineSettings = {
  input_format_parallel_parsing: 0,
  max_insert_block_size: 1e9,
  min_insert_block_size_rows: 1e9,
  min_insert_block_size_bytes: 1e11,
  max_insert_threads: 1,
};

export function createStore(target: Target, database: string, layout: Layout = {}): Store {
  const client = createClient({ ...target(database), database, log: { level: ClickHouseLogLevel.OFF } });
  const siblings = new Map<string, Store>();
  const request = (query: string, parameters: Parameters = {}, settings: EngineSettings = {}) => ({
    query,
    query_params: parameters,
    // Without a token, ClickHouse would take two honest inserts of equal rows for one.
    clickhouse_settings: {
      ...EVERY_STATEMENT,
      ...(layout.replicas ? { insert_quorum: 'auto' } : {}),
      insert_deduplication_token: randomUUID(),
      ...settings,
    } as ClickHouseSettings,
  });

  const store: Store = {
    database,
    layout,
    async rows<Row>(sql: string, parameters?: Parameters, settings?: EngineSettings): Promise<Row[]> {
      const result = await client.query({ ...request(sql, parameters, settings), format: 'JSONEachRow' });
      return result.json<Row>();
    },
    async *stream(sql, format, parameters, settings) {
      yield* (await client.exec(request(sql, parameters, { default_format: format, ...settings }))).stream;
    },
    async command(sql, parameters, settings) {
      await client.command(request(sql, parameters, settings));
    },
    async insert(table, rows, settings) {
      if (rows.length === 0) return;
      const lines = Buffer.from(rows.map((row) => JSON.stringify(row)).join('\n'));
      return store.load(`INSERT INTO ${table} FORMAT JSONEachRow`, [lines], settings);
    },
    async load(statement, data, settings) {
      const values = Readable.from(data, { objectMode: false });
      const { stream } = await client.exec({ ...request(statement, {}, { ...ONE_BLOCK, ...settings }), values });
      await stream.toArray();
    },
    inDatabase(name) {
      if (name === database) return store;
      return siblings.getOrInsertComputed(name, () => createStore(target, name, layout));
    },
    async close() {
      await Promise.all([...siblings.values()].map((sibling) => sibling.close()));
      await client.close();
    },
  };
  return store;
}

/** The one row of a query that always has one, such as an aggregate without GROUP BY. */
export async function onlyRow<Row>(store: Store, sql: string, parameters?: Parameters): Promise<Row> {
  const [row] = await store.rows<Row>(sql, parameters);
  return row;
}
