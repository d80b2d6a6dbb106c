import { readFileSync } from 'node:fs';
import type { Parameters, Store } from '../../infra/clickhouse/store.ts';
import { packageFile } from '../../schemas/package-file.ts';
import type { Selection } from '../../schemas/selection.ts';
import { BOUNDED_MEMORY } from '../large-queries.ts';
import { selectionCondition, totalsSuffice } from '../selection.ts';

/** A SELECT to stand in for the table or view of that name. */
export type StandIns = Record<string, string>;

export interface Query {
  sql: string;
  parameters: Parameters;
}

function definitionsIn(migration: string): StandIns {
  const script = readFileSync(packageFile(`schemas/migrations/${migration}.sql`), 'utf8');
  const views = script.matchAll(/^CREATE (?:MATERIALIZED )?VIEW IF NOT EXISTS (?:\w+ TO )?(\w+) AS$(.*?);$/gms);
  return Object.fromEntries([...views].map(([, name, select]) => [name, select]));
}

/** The SELECT of each statistics view, by its name. */
export const VIEWS = definitionsIn('007-statistics');
/** How the live count is made from `counting`. */
const JUNCTIONS = definitionsIn('004-letters').letter_junctions;

/**
 * Makes a query on the statistics views answer for a part of the corpus. The views' own definitions are repeated in a
 * WITH clause, where the tables that they read are shadowed by filtered or recounted ones.
 */
export function withinSelection(select: string, selection: Selection, standIns: StandIns = {}): Query {
  const { sql: selected, parameters } = selectionCondition(selection);
  const shadows = { ...(selected === '1' ? {} : selectedTables(selection, selected)), ...standIns };
  if (Object.keys(shadows).length === 0) return { sql: select, parameters };
  const clauses = Object.entries({ ...VIEWS, ...shadows }).map(([name, body]) => `${name} AS (${body})`);
  return { sql: `WITH ${clauses.join(',\n')}\n${select}`, parameters };
}

function selectedTables(selection: Selection, selected: string): StandIns {
  return {
    current_revisions: `SELECT * FROM latest_revisions WHERE kind = 'article' AND ${selected}`,
    counting: 'SELECT toInt8(1) AS sign, * FROM current_revisions',
    // Its readers sum, so a row for each use will do.
    word_totals: totalsSuffice(selection)
      ? `SELECT * FROM word_totals WHERE ${selected}`
      : `SELECT word, root, author_key, toInt64(1) AS count FROM current_revisions
         ARRAY JOIN arrayFlatten(words) AS word, arrayFlatten(roots) AS root`,
    // FINAL reads only a table.
    author_vocabulary: `SELECT word, author_key, sum(totals.count) AS count FROM word_totals AS totals
      GROUP BY word, author_key HAVING count > 0`,
    letter_junctions: JUNCTIONS,
  };
}

/** Runs a query on the statistics views for a selection. Column names arrive in camel case. */
export async function viewRows<Row>(
  store: Store,
  select: string,
  selection: Selection,
  standIns?: StandIns,
): Promise<Row[]> {
  const { sql, parameters } = withinSelection(select, selection, standIns);
  const rows = await store.rows<object>(sql, parameters, BOUNDED_MEMORY);
  const names = Object.keys(rows[0] ?? {}).map((name) => name.replace(/_(.)/g, (_, first) => first.toUpperCase()));
  return rows.map((row) => Object.fromEntries(Object.values(row).map((value, i) => [names[i], value])) as Row);
}
