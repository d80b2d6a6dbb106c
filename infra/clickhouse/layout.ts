import { identifier, literal } from './quoting.ts';

/** Where a store's tables live, by the names of clusters in the servers' configuration. Empty is one server. */
export interface Layout {
  /** The servers that each hold a whole copy of this store. */
  replicas?: string;
  /** One shard for each of several stores, which `all_…` tables read together. */
  shards?: string;
}

/** Views whose rows can be put together across stores, by listing or by summing them. */
const SHARED_VIEWS = ['articles', 'word_ngrams', 'root_counts', 'author_totals', 'daily_totals', 'daily_word_counts'];

function onReplicas({ replicas }: Layout): string {
  return replicas ? ` ON CLUSTER ${literal(replicas)}` : '';
}

/** A Replicated database carries every later statement to its replicas by itself. */
export function createDatabase(database: string, layout: Layout): string {
  const engine = layout.replicas
    ? `Replicated(${literal(`/derlem/${layout.replicas}/${database}`)}, 'all', '{replica}')`
    : 'Atomic';
  return `CREATE DATABASE IF NOT EXISTS ${identifier(database)}${onReplicas(layout)} ENGINE = ${engine}`;
}

export function dropDatabase(database: string, layout: Layout): string {
  return `DROP DATABASE IF EXISTS ${identifier(database)}${onReplicas(layout)} SYNC`;
}

/** A migration's statement as the layout needs it. Functions belong to no database, so they go to each replica. */
export function inLayout(statement: string, layout: Layout): string {
  if (!layout.replicas) return statement;
  return statement
    .replace(/\bENGINE = (\w*MergeTree)\b/, 'ENGINE = Replicated$1')
    .replace(/CREATE FUNCTION IF NOT EXISTS \w+/, (opening) => opening + onReplicas(layout));
}

export function shardTables(database: string, { shards }: Layout): string[] {
  if (!shards) return [];
  return SHARED_VIEWS.map(
    (view) =>
      `CREATE TABLE IF NOT EXISTS all_${view} AS ${view} ENGINE = Distributed(${[shards, database, view].map(literal)})`,
  );
}
