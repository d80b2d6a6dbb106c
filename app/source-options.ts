import type { Command } from 'commander';
import { UsageError } from '../schemas/errors.ts';
import { parseOrRefuse } from '../schemas/parse.ts';
import type { Source } from '../schemas/settings/crawl.ts';
import { addPeriodOptions, repeated } from './selection-options.ts';

export interface SourceFlags {
  author?: string[];
  since?: string;
  until?: string;
}

export function addSourceOptions(command: Command): Command {
  return addPeriodOptions(command.option('--author <name>', 'only articles by this author (repeatable)', repeated));
}

/** An address as people paste it: with tracking parameters, or without `https://`. */
export async function sourceUrlOf(typed: string): Promise<string> {
  const { cleanUrl, webAddress } = await import('../crawlers/address.ts');
  const startsWithHost = /^[^\s/:.]+(\.[^\s/:.]+)+(:\d+)?([/?]|$)/.test(typed.trim());
  const address = webAddress(startsWithHost ? `https://${typed.trim()}` : typed);
  if (!address) throw new UsageError(`"${typed}" is not a web address. Files are imported with \`derlem ingest\`.`);
  return cleanUrl(address.href);
}

export async function sourcesOf(addresses: string[], flags: SourceFlags): Promise<Source[]> {
  const { selectionSchema } = await import('../schemas/selection.ts');
  const { since, until, author = [] } = parseOrRefuse(selectionSchema, flags, 'options');
  if (since && until && since > until) throw new UsageError(`--since ${since} is after --until ${until}.`);
  const urls = new Set(await Promise.all(addresses.map(sourceUrlOf)));
  return [...urls].map((url) => ({ url, since, until, authors: author }));
}
