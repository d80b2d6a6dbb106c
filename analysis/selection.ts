import type { Parameters } from '../infra/clickhouse/store.ts';
import { authorKey } from '../schemas/authors.ts';
import type { Selection } from '../schemas/selection.ts';

export interface Condition {
  /** For the WHERE clause of any table with `author_key`, `source` and `day`; `1` when everything is selected. */
  sql: string;
  parameters: Parameters;
}

/** A query that compares two parts of the corpus gives the second a `prefix` for its parameters. */
export function selectionCondition({ author, source, since, until }: Selection, prefix = ''): Condition {
  const tests: [name: string, value: unknown, sql: string][] = [
    ['authors', author?.length ? author.map(authorKey) : undefined, `author_key IN {${prefix}authors:Array(String)}`],
    ['sources', source?.length ? source : undefined, `source IN {${prefix}sources:Array(String)}`],
    ['since', since, `ifNull(day >= {${prefix}since:Date32}, 0)`],
    ['until', until, `ifNull(day <= {${prefix}until:Date32}, 0)`],
  ];
  const used = tests.filter(([, value]) => value !== undefined);
  return {
    sql: used.length > 0 ? `(${used.map(([, , sql]) => sql).join(' AND ')})` : '1',
    parameters: Object.fromEntries(used.map(([name, value]) => [prefix + name, value])),
  };
}

/** The running totals know each word's authors, but not its sources or days. */
export function totalsSuffice({ source, since, until }: Selection): boolean {
  return !source?.length && since === undefined && until === undefined;
}

/**
 * Keeps the rows of a count table that no edit or removal has taken back. A ranking of single rows can use it instead
 * of summing their signs, which would hold every row in memory.
 */
export const NOT_RETRACTED = 'revision NOT IN (SELECT retracts FROM revisions WHERE retracts > 0)';
