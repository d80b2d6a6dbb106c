import { text } from 'node:stream/consumers';
import * as fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { connect } from '../../infra/clickhouse/connect.ts';
import { migrate } from '../../infra/clickhouse/migrate.ts';
import { settingsSchema } from '../../schemas/settings/settings.ts';
import { openCorpus, silentLog } from '../support/corpus.ts';
import { commandLine } from '../support/derlem.ts';

const targets = {
  'the embedded engine, or the server in DERLEM_CLICKHOUSE_URL': async () => (await openCorpus()).store,
  'a running service': async () => {
    const derlem = commandLine();
    await derlem.serve('run');
    return (
      await connect({
        folder: derlem.folder,
        clickhouse: settingsSchema.parse({}).clickhouse,
        log: silentLog,
        role: 'guest',
      })
    ).store;
  },
};

describe.each(Object.entries(targets))('a store on %s', (_name, open) => {
  let store: Awaited<ReturnType<typeof open>>;
  beforeAll(async () => {
    store = await open();
  });

  it('binds any text as a value, also in statements that run side by side', async () => {
    const values = [
      "'; DROP TABLE revisions; --",
      '\\N',
      '{a:String}',
      '\0\t\n\\',
      ...(await fc.sample(fc.string({ unit: 'binary' }), { seed: 4, numRuns: 20 })),
    ];
    const answers = await Promise.all(
      values.map((a) => store.rows('SELECT {a:String} AS a, {b:Array(String)} AS b', { a, b: [a] })),
    );
    expect(answers).toEqual(values.map((a) => [{ a, b: [a] }]));
  });

  it('drops a second insert under the same token, and keeps equal rows that have none', async () => {
    await store.command(
      'CREATE TABLE notes (note String) ENGINE = MergeTree ORDER BY note SETTINGS non_replicated_deduplication_window = 10',
    );
    const token = { insert_deduplication_token: 'one' };
    for (const settings of [token, token, {}, {}]) await store.insert('notes', [{ note: 'ç' }], settings);
    await store.load('INSERT INTO notes FORMAT TabSeparated', [Buffer.from('ş'), Buffer.from('\n')]);
    expect(await store.rows('SELECT note, count() AS rows FROM notes GROUP BY note ORDER BY note')).toEqual([
      { note: 'ç', rows: 3 },
      { note: 'ş', rows: 1 },
    ]);
  });

  it('streams a long result with one header, in the format that the query or the caller names', async () => {
    const lines = (await text(store.stream('SELECT number FROM numbers(200000) -- all', 'CSVWithNames'))).split('\n');
    expect([lines.length, lines.lastIndexOf('"number"')]).toEqual([200_002, 0]);
    expect(await text(store.stream("SELECT '\nFORMAT CSV' AS a FORMAT JSONEachRow;", 'CSV'))).toBe(
      '{"a":"\\nFORMAT CSV"}\n',
    );
    expect(await text(store.stream('SELECT 1 WHERE 0', 'TSV'))).toBe('');
  });

  it("fails with ClickHouse's code and cause", async () => {
    await expect(store.rows('SELECT * FROM nowhere')).rejects.toMatchObject({
      code: '60',
      message: expect.stringContaining('nowhere'),
    });
  });

  it('migrates a new database from several callers at once, and refuses one from a newer version', async () => {
    const fresh = store.inDatabase(`${store.database}_fresh`);
    await Promise.all([migrate(fresh), migrate(fresh), migrate(fresh)]);
    expect(await fresh.rows('SELECT count() AS rows FROM word_ngrams')).toEqual([{ rows: 0 }]);
    await fresh.insert('migrations', [{ name: '999-future.sql' }]);
    await expect(migrate(fresh)).rejects.toThrow('made by a newer Derlem');
    await store.command(`DROP DATABASE ${fresh.database} SYNC`);
  });
});
