import { z } from 'zod';
import type { Store } from '../../infra/clickhouse/store.ts';
import { UsageError } from '../../schemas/errors.ts';
import type { Reader } from '../service/reader.ts';
import type { SqlResult } from './sql-results.ts';
import { runSql, sqlText } from './sql-results.ts';
import { noteStatement, watch } from './statements.ts';

export const panelTitleSchema = z.object({ title: z.string().trim().min(1).max(200) });
export const panelSchema = panelTitleSchema.extend({
  sql: sqlText,
  view: z.enum(['table', 'bar', 'line']).default('table'),
});
export type SavedPanel = z.infer<typeof panelSchema>;

export function listPanels(store: Store): Promise<SavedPanel[]> {
  return store.rows(`SELECT title, sql, view FROM dashboard_panels FINAL WHERE sql != '' ORDER BY title`);
}

/** Replaces the panel of that title, if any. A query that a reader could not run is refused. */
export async function savePanel(store: Store, read: Reader, panel: SavedPanel): Promise<void> {
  await runSql(read, panel.sql);
  await store.insert('dashboard_panels', [panel]);
}

export function removePanel(store: Store, title: string): Promise<void> {
  return store.insert('dashboard_panels', [{ title, sql: '' }]);
}

/** It runs as a reader's query, whoever saved it. */
export async function panelResult(store: Store, read: Reader, title: string): Promise<SqlResult> {
  // The look-up has a watch of its own, which keeps it out of the panel's SQL.
  const { value: panels } = await watch({}, () => listPanels(store));
  const panel = panels.find((saved) => saved.title === title);
  if (!panel) throw new UsageError(`No panel is called "${title}"`);
  noteStatement(panel.sql);
  return runSql(read, panel.sql);
}
