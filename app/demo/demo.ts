import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Store } from '../../infra/clickhouse/store.ts';
import { onlyRow } from '../../infra/clickhouse/store.ts';
import { pauseFor } from '../../infra/retry.ts';
import { settingsSchema } from '../../schemas/settings/settings.ts';
import { Context } from '../context.ts';
import { cell, write } from '../output.ts';
import { runService } from '../service/service.ts';
import { demoCrawlSettings, startNewspaper } from './newspaper.ts';

/**
 * The service, crawling the bundled newspaper. It takes only the `service` section from the settings, so that
 * fictional columns never reach a configured server, broker or folder.
 */
export async function runDemo(outer: Context, folderNamed: boolean): Promise<void> {
  const data = folderNamed ? outer.settings.data : mkdtempSync(join(tmpdir(), 'derlem-demo-'));
  if (!folderNamed) outer.onClose(() => rmSync(data, { recursive: true, force: true }));
  const newspaper = await startNewspaper();
  outer.onClose(() => newspaper.close());
  const defaults = settingsSchema.parse({ data, service: outer.settings.service });
  const context = new Context({ ...defaults, crawl: demoCrawlSettings(defaults.crawl, newspaper) }, outer.log);
  outer.onClose(() => context.close());

  await runService(context, {
    workers: true,
    async beside({ store, signal, url }) {
      await write(`
  Dashboard  ${url}/
  Newspaper  ${newspaper.url} (model-written columns under fictional pen names)
  Commands   npx derlem --data ${data} ngrams
  Stop       Ctrl+C

`);
      await showCounts(store, signal);
    },
  });
}

/** Prints a line whenever the totals move. */
async function showCounts(store: Store, signal: AbortSignal): Promise<void> {
  for (let shown = 0; !signal.aborted; await pauseFor(1000, signal)) {
    const { articles, words, top } = await onlyRow<{ articles: number; words: number; top: string[] }>(
      store,
      `SELECT sum(articles) AS articles, sum(words) AS words,
           (SELECT groupArray(concat(ngram, ' ', total)) FROM (
               SELECT ngram, sum(count) AS total FROM word_ngrams WHERE n = 2 GROUP BY ngram ORDER BY total DESC, ngram LIMIT 3)) AS top
       FROM author_totals`,
    );
    if (words !== shown)
      await write(`${cell(articles)} columns, ${cell(words)} words; commonest pairs: ${top.join(', ')}\n`);
    shown = words;
  }
}
