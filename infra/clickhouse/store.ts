/** Values for a statement's `{name:Type}` placeholders. Users' text only ever reaches SQL this way. */
export type Parameters = Record<string, unknown>;
export type EngineSettings = Record<string, string | number>;

/** ClickHouse, whichever way it is reached: chdb in this process, a running `derlem run`, or a server. */
export interface Store {
  /** The database that unqualified names resolve in. */
  readonly database: string;
  /** Runs a query. 64-bit integers arrive as numbers, so select `toString(hash)` for values above 2^53. */
  rows<Row>(sql: string, parameters?: Parameters, settings?: EngineSettings): Promise<Row[]>;
  /** Runs a statement and streams its result in a ClickHouse output format, in bounded memory. */
  stream(sql: string, format: string, parameters?: Parameters, settings?: EngineSettings): AsyncIterable<Uint8Array>;
  /** Runs a statement that returns nothing. */
  command(sql: string, parameters?: Parameters, settings?: EngineSettings): Promise<void>;
  /** Inserts objects keyed by column name, or bytes in TabSeparated, as one block. */
  insert(table: string, rows: object[] | Uint8Array, settings?: EngineSettings): Promise<void>;
  close(): Promise<void>;
}
