import type { Judgements } from '../analysis/search/evaluate.ts';
import { MAX_QUERY_LENGTH } from '../analysis/search/options.ts';
import type { NamedQuery } from '../analysis/search/search.ts';
import { openText } from '../crawlers/files/input.ts';
import { jsonRecords, looksLikeJson } from '../crawlers/files/json.ts';
import { readLines } from '../crawlers/files/lines.ts';
import { type Bytes, peek } from '../crawlers/files/stream.ts';
import { findHeader, type Row, readTable } from '../crawlers/files/table.ts';
import { keyOf } from '../crawlers/folding.ts';
import { UsageError } from '../schemas/errors.ts';
import type { Tally } from './tally.ts';

/** The names that each column goes by, in small letters and without punctuation. */
type Columns<Name extends string> = Record<Name, RegExp>;
type Entry<Name extends string> = { number: number } & ({ values: Partial<Record<Name, string>> } | { fault: string });

interface Layout<Name extends string> {
  columns: Columns<Name>;
  required: Name[];
  /** Reads a line of a file that names no columns. */
  unnamed(line: string): Partial<Record<Name, string>>;
}

const QUERIES: Layout<'id' | 'text'> = {
  columns: { id: /^(?:id|qid|queryid|sorguid)$/, text: /^(?:text|query|question|metin|sorgu|soru)$/ },
  required: ['text'],
  unnamed(line) {
    const [, id, text] = /^(?:([^\t]+)\t)?(.*)$/s.exec(line) ?? [];
    return { id, text };
  },
};

const JUDGEMENTS: Layout<'query' | 'article' | 'grade'> = {
  columns: {
    query: /^(?:query|qid|queryid|sorgu|sorguid)$/,
    article: /^(?:corpus|doc|document|article|belge)(?:id|no)?$/,
    grade: /^(?:score|relevance|rel|label|grade|puan)$/,
  },
  required: ['query', 'article'],
  /** TREC's lines have an unused second column. */
  unnamed(line) {
    const cells = line.trim().split([/\t/, /\s*;\s*/, /\s*,\s*/].find((mark) => mark.test(line)) ?? /\s+/);
    const [query, article, grade] = cells.length === 4 ? cells.toSpliced(1, 1) : cells;
    return cells.length > 4 ? {} : { query, article, grade };
  },
};

function valuesOf<Name extends string>(
  cells: [string, unknown][],
  columns: Columns<Name>,
): Partial<Record<Name, string>> {
  const values: Partial<Record<Name, string>> = {};
  for (const [heading, value] of cells) {
    const folded = keyOf(heading);
    const name = (Object.keys(columns) as Name[]).find((candidate) => columns[candidate].test(folded));
    if (name && value !== null && typeof value !== 'object') values[name] ??= String(value ?? '').trim();
  }
  return values;
}

/** The records of JSON, of a table with a header, or of bare lines. */
async function* readEntries<Name extends string>(path: string, layout: Layout<Name>): AsyncIterable<Entry<Name>> {
  const { columns, required } = layout;
  const isHeader = (cells: string[]): boolean => {
    const named = valuesOf(
      cells.map((cell) => [cell, cell]),
      columns,
    );
    return required.every((name) => name in named) && (cells.length === 1 || Object.keys(named).length > 1);
  };
  const { head, bytes } = await peek(openText(path), (start) => start.length >= 1 << 16);
  if (looksLikeJson(head)) return yield* jsonEntries(bytes, columns);
  const namesColumnsOnly = head
    .toString('utf8', 0, 1000)
    .trimStart()
    .split('\n', 1)[0]
    .split(/[\t,;|]/)
    .every((cell) => Object.keys(valuesOf([[cell, cell]], columns)).length > 0);
  if (namesColumnsOnly || findHeader(head, (cells) => cells.length > 1 && isHeader(cells))) {
    return yield* tableEntries(readTable(bytes, isHeader, `the columns ${required.join(' and ')}`), columns);
  }
  for await (const lines of readLines(bytes)) {
    for (const line of lines) yield 'fault' in line ? line : { number: line.number, values: layout.unnamed(line.text) };
  }
}

async function* jsonEntries<Name extends string>(bytes: Bytes, columns: Columns<Name>): AsyncIterable<Entry<Name>> {
  for await (const records of jsonRecords(bytes)) {
    for (const record of records) {
      if ('fault' in record) yield { number: record.line, fault: record.fault };
      else yield { number: record.line, values: valuesOf(Object.entries(record.values), columns) };
    }
  }
}

async function* tableEntries<Name extends string>(
  groups: AsyncIterable<Row[]>,
  columns: Columns<Name>,
): AsyncIterable<Entry<Name>> {
  let header: string[] | undefined;
  for await (const rows of groups) {
    for (const row of rows) {
      if ('fault' in row) yield row;
      else if (header === undefined) header = row.cells;
      else {
        const cells = header.map((name, at): [string, string] => [name, row.cells[at]]);
        yield { number: row.number, values: valuesOf(cells, columns) };
      }
    }
  }
}

/** A query without an id is named by its place among the file's queries, from 1. */
export async function readQueryFile(path: string, tally: Tally): Promise<NamedQuery[]> {
  const queries = new Map<string, NamedQuery>();
  let place = 0;
  for await (const entry of readEntries(path, QUERIES)) {
    const reject = (reason: string): void => tally.reject({ origin: `${path}:${entry.number}`, reason });
    place++;
    if ('fault' in entry) {
      reject(entry.fault);
      continue;
    }
    const { text } = entry.values;
    const id = entry.values.id || String(place);
    if (!text) reject('it has no text');
    else if (text.length > MAX_QUERY_LENGTH) reject(`a query holds at most ${MAX_QUERY_LENGTH} characters`);
    else if (queries.has(id)) reject(`an earlier query has the id ${JSON.stringify(id)}`);
    else queries.set(id, { id, text });
  }
  if (queries.size === 0) throw new UsageError(`${path} holds no queries.`);
  return [...queries.values()];
}

/** An article is relevant if its grade is above 0, or if the file has no grades. */
export async function readJudgementFile(path: string, tally: Tally): Promise<Judgements> {
  const judgements = new Map<string, Set<string>>();
  for await (const entry of readEntries(path, JUDGEMENTS)) {
    const reject = (reason: string): void => tally.reject({ origin: `${path}:${entry.number}`, reason });
    if ('fault' in entry) {
      reject(entry.fault);
      continue;
    }
    const { query, article, grade = '1' } = entry.values;
    const value = grade === '' ? Number.NaN : Number(grade.replace(',', '.'));
    if (!query || !article) reject('a judgement is a query id, an article id and a grade');
    else if (!Number.isFinite(value)) reject(`the grade ${JSON.stringify(grade)} is not a number`);
    else if (value > 0) judgements.getOrInsert(query, new Set()).add(article);
  }
  return judgements;
}
