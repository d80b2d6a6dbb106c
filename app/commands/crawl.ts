import type { Command } from 'commander';
import type { PassResult } from '../../crawlers/crawl/crawler.ts';
import type { PassOptions } from '../../crawlers/crawl/pass.ts';
import { printable } from '../../infra/log.ts';
import { GiveUpError, UsageError } from '../../schemas/errors.ts';
import { action } from '../action.ts';
import type { Context } from '../context.ts';
import { write } from '../output.ts';
import { type Progress, withProgress } from '../progress.ts';
import { addSourceOptions, type SourceFlags, sourcesOf } from '../source-options.ts';
import { reportTally } from '../tally.ts';

interface CrawlFlags extends SourceFlags {
  delay?: string;
  limit?: string;
  full?: boolean;
  dryRun?: boolean;
  json?: boolean;
}

const MAX_DELAY_MS = 300_000;
const OUTCOMES: [keyof PassResult, string][] = [
  ['edits', 'edited'],
  ['aliases', 'stored already at another address'],
  ['held', 'left out by the filter'],
  ['failed', 'left for the next crawl'],
  ['selectorMisses', 'selector misses'],
];

export function register(program: Command): void {
  const command = program
    .command('crawl')
    .description("fetch what is new in author archives, a paper's roster of columnists, feeds or sitemaps")
    .argument('<url...>');
  addSourceOptions(command)
    .option('--limit <count>', 'stop after this many new articles from each address')
    .option('--delay <ms>', 'the pause between requests to one host (default: 1000)')
    .option('--full', 'read every page of each archive, and try skipped pages again')
    .option('--dry-run', 'list the articles that would be fetched, and store nothing')
    .option('--json', 'write JSON Lines')
    .action(action(crawl));
}

function wholeNumber(flag: string, text: string, least: number, most = Number.MAX_SAFE_INTEGER): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
  throw new UsageError(`${flag} takes a whole number ${range}, not "${text}".`);
}

function linkPrinter({ json }: CrawlFlags): PassOptions['onLink'] {
  return ({ url, title, publishedAt, authors }) => {
    const columns = [publishedAt.slice(0, 10).padEnd(10), url, authors.join(', '), title];
    const link = { url, title, authors, publishedAt: publishedAt || null };
    return write(`${json ? JSON.stringify(link) : printable(columns.join('  ')).trimEnd()}\n`);
  };
}

function summaryOf(result: PassResult, dryRun: boolean | undefined): string {
  const others = OUTCOMES.filter(([field]) => result[field]).map(([field, label]) => `${result[field]} ${label}`);
  const skipped = Object.entries(result.skipped).map(([reason, count]) => `${count} skipped (${reason})`);
  return `${result.source}: ${[`${result.articles} ${dryRun ? 'to fetch' : 'new'}`, ...others, ...skipped].join(', ')}`;
}

async function crawl(context: Context, addresses: string[], flags: CrawlFlags): Promise<void> {
  const { log, tally } = context;
  const sources = await sourcesOf(addresses, flags);
  const settings = { ...context.settings.crawl };
  if (flags.delay !== undefined) settings.delayMs = wholeNumber('--delay', flags.delay, 0, MAX_DELAY_MS);
  const options: PassOptions = {
    limit: flags.limit === undefined ? undefined : wholeNumber('--limit', flags.limit, 1),
    full: flags.full,
    onLink: flags.dryRun ? linkPrinter(flags) : undefined,
    onFailure: (url, reason) => log.warn(`${url}: ${reason}`),
  };
  const [{ Crawler }, store, intake] = await Promise.all([
    import('../../crawlers/crawl/crawler.ts'),
    context.store(),
    flags.dryRun ? undefined : context.intake(),
  ]);

  // The first Ctrl-C stores what has been fetched; a second ends the process at once.
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());
  const crawler = new Crawler({ store, intake, settings, log, signal: stop.signal, dataFolder: context.settings.data });
  context.onClose(() => crawler.close());
  const work = (): Promise<PassResult[]> => Promise.all(sources.map((source) => crawler.crawl(source, options)));
  const progress = (): Progress => ({
    articles: crawler.articlesTaken,
    words: tally.words,
    fraction: options.limit && crawler.articlesTaken / (options.limit * sources.length),
  });
  const results = await (flags.dryRun ? work() : withProgress(progress, work));

  for (const result of results) if (!result.error || result.articles > 0) log.info(summaryOf(result, flags.dryRun));
  const errors = results.filter(({ error }) => error).map(({ source, error }) => `${source}: ${error}`);
  if (!flags.dryRun && (errors.length < results.length || tally.words > 0)) await reportTally(tally, flags);
  if (stop.signal.aborted) errors.push('Stopped. The same command goes on from here.');
  if (errors.length > 0) throw new GiveUpError(errors.join('\n'));
  if (results.some(({ failed }) => failed > 0)) process.exitCode = 3;
}
