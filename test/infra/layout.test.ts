import { expect, it } from 'vitest';
import { migrate } from '../../infra/clickhouse/migrate.ts';
import { openCorpus } from '../support/corpus.ts';

// The embedded engine has no Keeper and no cluster, so these statements are parsed by it and not run.
it('the replicated and sharded layout replicates every table and function, in statements that ClickHouse parses', async () => {
  const { store } = await openCorpus();
  const statements = [];
  const recording = {
    database: 'derlem',
    layout: { replicas: 'copies', shards: 'everything' },
    rows: () => Promise.reject({ code: '81' }),
    insert: async () => {},
    inDatabase: () => recording,
    command: async (sql) =>
      statements.push((await store.rows('SELECT formatQuerySingleLine({sql:String}) AS text', { sql }))[0].text),
  };
  await migrate(recording);
  const matching = (pattern) => statements.filter((statement) => pattern.test(statement));
  const [{ tables }] = await store.rows(
    "SELECT count() AS tables FROM system.tables WHERE database = currentDatabase() AND engine LIKE '%MergeTree'",
  );
  expect(statements[0]).toBe(
    "CREATE DATABASE IF NOT EXISTS derlem ON CLUSTER copies ENGINE = Replicated('/derlem/copies/derlem', 'all', '{replica}')",
  );
  expect(matching(/ENGINE = Replicated\w*MergeTree/)).toHaveLength(tables);
  expect(matching(/^CREATE FUNCTION/)).toEqual(matching(/^CREATE FUNCTION.* ON CLUSTER copies AS/));
  expect(matching(/all_word_ngrams .*Distributed\('everything', 'derlem', 'word_ngrams'\)/)).toHaveLength(1);
});
