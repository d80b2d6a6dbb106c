import type { Command } from 'commander';
import { action } from '../action.ts';
import type { Context } from '../context.ts';
import type { OutputFlags } from '../output.ts';
import { cell, labelled, printRows, write } from '../output.ts';

export function register(program: Command): void {
  program
    .command('status')
    .description('show totals, throughput, freshness, lag, rejects and the health of each source')
    .option('--json', 'write one JSON line')
    .action(action(status));
}

async function status(context: Context, flags: OutputFlags): Promise<void> {
  const { settings } = context;
  const [{ readStatus }, { store, target, url }] = await Promise.all([import('../status.ts'), context.opened()]);
  const broker = settings.kafka.brokers ? await (await import('../wiring.ts')).openBroker(context) : undefined;
  const [now, sources] = await Promise.all([
    readStatus(store, broker),
    store.rows<object>('SELECT * FROM source_health'),
  ]);
  if (!now.lag) process.exitCode = 1;
  if (flags.json) return printRows([{ store: target, url, ...now, sources }], flags);

  const where = {
    embedded: `${settings.data} (no service is running)`,
    service: `${settings.data}, served at ${url}`,
    server: url,
  };
  const lag = now.lag
    ? Object.entries(now.lag).map(([stage, count]) => `${stage} ${cell(count)}`)
    : ['Kafka does not answer'];
  const lines = {
    Store: `${where[target]}; language ${now.language}, analysis version ${now.analysisVersion}`,
    Corpus: `${cell(now.articles)} articles, ${cell(now.words)} words, ${cell(now.authors)} authors`,
    Throughput: `${cell(now.articlesLastMinute)} articles in the last minute, ${cell(now.articlesLastHour)} in the last hour`,
    Freshness: `last article ${now.lastStoredAt ?? 'never'}${now.freshnessSeconds === null ? '' : `; p95 ${now.freshnessSeconds} s from reading to counted`}`,
    Lag: `${broker ? lag.join(', ') : 'none between embedded stages'}; ${now.openBatches} batches being counted`,
    Rejects: `${cell(now.deadLetters)} dead letters`,
  };
  await write(labelled(lines));
  if (sources.length > 0) await write('\n').then(() => printRows(sources, flags));
}
