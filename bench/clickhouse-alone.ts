// The baseline for ingest: node dist/bench/clickhouse-alone.js ARTICLES.jsonl NEW_FOLDER
// Word 1- to 6-grams for each author as one would count them in plain ClickHouse: a row for each n-gram, made by a
// materialised view. It does no normalising, roots, names or letters, and neither deduplicates nor fsyncs.
import { open } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { Session } from 'chdb';
import pLimit from 'p-limit';

const LINES_AN_INSERT = 500;
const SCHEMA = String.raw`
  CREATE TABLE texts (author String, text String) ENGINE = MergeTree ORDER BY tuple();
  CREATE TABLE totals (size UInt8, phrase String, author LowCardinality(String), uses UInt64)
  ENGINE = SummingMergeTree ORDER BY (size, phrase, author);
  CREATE MATERIALIZED VIEW tally TO totals AS
  WITH lowerUTF8(translateUTF8(text, 'Iİ', 'ıi')) AS lowered, extractAll(sentence, '[\\pL\\pN]+') AS tokens
  SELECT arrayJoin(range(1, 1 + least(6, length(tokens)))) AS size,
      arrayStringConcat(arrayJoin(arrayShingles(tokens, size)), ' ') AS phrase, author, 1 AS uses
  FROM texts ARRAY JOIN extractAll(lowered, '[^.?!\\n]+') AS sentence`;

const [path, folder] = process.argv.slice(2);
const idle = Array.from(
  { length: availableParallelism() },
  () => new Session(folder, { connectionArgs: ['--async_insert=0'] }),
);
idle[0].query(SCHEMA);
const inTurn = pLimit(idle.length);
const inserts: Promise<void>[] = [];

async function insert(lines: string[]): Promise<void> {
  const session = idle.pop() as Session;
  await session.insert({ table: 'texts', format: 'JSONEachRow', values: Buffer.from(lines.join('\n')) });
  idle.push(session);
}

const lines: string[] = [];
for await (const line of (await open(path)).readLines()) {
  if (lines.push(line) < LINES_AN_INSERT) continue;
  if (inserts.push(inTurn(insert, lines.splice(0))) > 2 * inTurn.concurrency) await inserts.shift();
}
if (lines.length > 0) inserts.push(inTurn(insert, lines));
await Promise.all(inserts);
for (const session of idle) session.close();
