import type { Store } from '../../infra/clickhouse/store.ts';

export interface RootForm {
  word: string;
  root: string;
  count: number;
}

/** The words of the corpus that have one of these roots. The view `word_positions` finds where they stand. */
export function formsOfRoots(store: Store, roots: string[]): Promise<RootForm[]> {
  return store.rows(
    `SELECT word, root, sum(totals.count) AS count FROM word_totals AS totals
     WHERE root IN {roots:Array(String)} GROUP BY word, root HAVING count > 0`,
    { roots },
  );
}
