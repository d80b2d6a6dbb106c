import type { Command } from 'commander';
import { printable } from '../../infra/log.ts';
import type { Article } from '../../schemas/article.ts';
import { action } from '../action.ts';
import type { Context } from '../context.ts';
import { addOutputOptions, labelled, type OutputFlags, printRows, write } from '../output.ts';
import { addReadOptions, type ReadFlags, readOptionsOf } from '../read-options.ts';

type Row = Article & { file: string };

export function register(program: Command): void {
  const command = program
    .command('extract')
    .description('show the article on each saved page, or what ingest would read from any file; stores nothing')
    .argument('<file...>', 'pages, other files, folders or standard input (-)');
  addReadOptions(addOutputOptions(command)).action(action(extract));
}

function forReading({ file, title, authors, publishedAt, url, text }: Row): string {
  const fields = labelled({
    File: file,
    Title: title || '-',
    Authors: authors.join(', ') || '-',
    Published: publishedAt ?? '-',
    Address: url || '-',
  });
  return `${fields}\n${text.split(/\r?\n/).map(printable).join('\n')}\n\n`;
}

async function extract(context: Context, paths: string[], flags: ReadFlags & OutputFlags): Promise<void> {
  const { readArticles } = await import('../../crawlers/files/read.ts');
  async function* rows(): AsyncIterable<Row[]> {
    for await (const readings of readArticles(paths, readOptionsOf(flags))) {
      for (const reading of readings) if (reading.kind === 'rejected') context.tally.reject(reading);
      yield readings.flatMap((reading) => {
        if (reading.kind === 'rejected') return [];
        const { id, title, authors, text, ...rest } = reading.article;
        return [{ file: reading.origin, id, title, authors, ...rest, text }];
      });
    }
  }
  if (flags.json || flags.csv) await printRows(rows(), flags);
  else for await (const group of rows()) await write(group.map(forReading).join(''));
}
