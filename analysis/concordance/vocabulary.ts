import type { Store } from '../../infra/clickhouse/store.ts';

export interface RootForm {
  word: string;
  root: string;
  count: number;
}

/** SQL for the `RootForm` of each word of the corpus that meets a condition on `word` and `root`. */
export function formsWhere(condition: string): string {
  return `SELECT word, root, sum(totals.count) AS count FROM word_totals AS totals
    WHERE ${condition} GROUP BY word, root HAVING count > 0`;
}

export function formsOfRoots(store: Store, roots: string[]): Promise<RootForm[]> {
  return store.rows(formsWhere('root IN {roots:Array(String)}'), { roots });
}
