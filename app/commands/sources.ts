import type { Command } from 'commander';
import { GiveUpError } from '../../schemas/errors.ts';
import { parseOrRefuse } from '../../schemas/parse.ts';
import { durationText } from '../../schemas/settings/durations.ts';
import { action } from '../action.ts';
import type { Context } from '../context.ts';
import { addOutputOptions, labelled, type OutputFlags, printRows, write } from '../output.ts';
import { addSourceOptions, type SourceFlags, sourcesOf, sourceUrlOf } from '../source-options.ts';

const EXCERPT_LENGTH = 120;

export function register(program: Command): void {
  const sources = program.command('sources').description('choose what `derlem run` keeps crawling');
  addSourceOptions(sources.command('add'))
    .description('crawl archives, rosters, feeds or sitemaps on a schedule; adding one again changes its options')
    .argument('<url...>')
    .option('--every <time>', 'the time between passes, such as 90s, 30m or 1d (default: 10m)')
    .action(action(add));
  addOutputOptions(sources.command('list', { isDefault: true }))
    .description('list the sources and how each is doing')
    .action(action(list));
  sources
    .command('remove')
    .description('stop crawling sources; their articles stay')
    .argument('<url...>')
    .action(action(remove));
  sources
    .command('test')
    .description("show what a crawl would make of a source's first page and first article, and store nothing")
    .argument('<url>')
    .option('--json', 'write JSON')
    .action(action(test));
  addOutputOptions(sources.command('sites')).description('list the site definitions').action(action(sites));
}

async function add(context: Context, addresses: string[], flags: SourceFlags & { every?: string }): Promise<void> {
  const [{ addSources }, { duration }] = await Promise.all([
    import('../../crawlers/state/sources.ts'),
    import('../../schemas/settings/crawl.ts'),
  ]);
  const every = parseOrRefuse(duration.optional(), flags.every, '--every');
  const sources = (await sourcesOf(addresses, flags)).map((source) => ({ ...source, every }));
  await addSources(await context.store(), sources);
  const interval = durationText(every ?? context.settings.crawl.every);
  for (const { url } of sources) await write(`Added ${url}. \`derlem run\` crawls it every ${interval}.\n`);
}

async function list(context: Context, flags: OutputFlags): Promise<void> {
  const { configuredSources, storedSources } = await import('../../crawlers/state/sources.ts');
  const { crawl } = context.settings;
  const store = await context.store();
  const configured = configuredSources(crawl);
  const added = (await storedSources(store, 'command')).filter(({ url }) => !configured.some((own) => own.url === url));
  const health = await store.rows<{ source: string; articles: number; crawled: string; misses: number; error: string }>(
    'SELECT source, articles, last_crawled_at AS crawled, selector_misses AS misses, error FROM source_health',
  );
  const rows = [...configured, ...added].map(({ url, every, since, until, authors }) => {
    const { articles = 0, crawled = null, misses = 0, error = '' } = health.find(({ source }) => source === url) ?? {};
    const filter = [...authors, since && `since ${since}`, until && `until ${until}`].filter(Boolean).join(', ');
    const interval = durationText(every ?? crawl.every);
    return { url, every: interval, filter, articles, lastCrawledAt: crawled, selectorMisses: misses, error };
  });
  await printRows(rows, flags);
}

async function remove(context: Context, addresses: string[]): Promise<void> {
  const { configuredSources, removeSources } = await import('../../crawlers/state/sources.ts');
  const store = await context.store();
  const urls = await Promise.all(addresses.map(sourceUrlOf));
  const known = await store.rows<{ source: string }>('SELECT source FROM source_health');
  for (const url of urls) {
    if (configuredSources(context.settings.crawl).some((source) => source.url === url)) {
      throw new GiveUpError(`${url} stands under crawl.sources in the settings file. Remove it there.`);
    }
    if (!known.some(({ source }) => source === url)) {
      throw new GiveUpError(`${url} is not a source. \`derlem sources list\` shows them.`);
    }
  }
  await removeSources(store, urls);
  for (const url of urls) await write(`Removed ${url}. Its articles stay.\n`);
}

async function test(context: Context, address: string, { json }: OutputFlags): Promise<void> {
  const { previewSource } = await import('../../crawlers/preview.ts');
  const preview = await previewSource(await sourceUrlOf(address), context.settings.crawl);
  const { listing, definition, sample, missedRules } = preview;
  const article = typeof sample === 'string' ? undefined : sample;
  const lines = {
    Kind: listing.kind,
    Rules: definition ? `the definition of ${definition}, then the generic rules` : 'generic',
    'Missed selectors': missedRules.join(', '),
    Columnists: listing.columnists.map(({ name, url }) => name || url).join(', '),
    Parts: listing.parts.length,
    'Articles listed': listing.articles.length,
    'Next page': listing.next,
    'First article': article?.url,
    Title: article && (article.title || '(none found)'),
    Authors: article && (article.authors.join(', ') || '(none found)'),
    Published: article && (article.publishedAt ?? '(none found)'),
    'Text starts': article?.text.slice(0, EXCERPT_LENGTH),
    'Text ends': article?.text.slice(-EXCERPT_LENGTH),
  };
  const shown = Object.entries(lines).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  await write(json ? `${JSON.stringify(preview)}\n` : labelled(Object.fromEntries(shown)));
  if (typeof sample === 'string') throw new GiveUpError(sample);
}

async function sites(context: Context, flags: OutputFlags): Promise<void> {
  const { BUNDLED_SITES } = await import('../../crawlers/sites.ts');
  const rowsOf = (definitions: typeof BUNDLED_SITES, origin: string): object[] =>
    definitions.map(({ host, ...rules }) => ({ host, origin, rules: flags.json ? rules : Object.keys(rules) }));
  const bundled = rowsOf(BUNDLED_SITES, 'bundled, not checked against the live site');
  await printRows([...rowsOf(context.settings.crawl.sites, 'settings'), ...bundled], flags);
}
