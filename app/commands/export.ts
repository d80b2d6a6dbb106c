import { createWriteStream, existsSync, renameSync, rmSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { type Command, Option } from 'commander';
import type { Article } from '../../schemas/article.ts';
import { GiveUpError, messageOf, UsageError } from '../../schemas/errors.ts';
import { EXPORT_FORMATS, type ExportFormat } from '../../schemas/export.ts';
import { parseOrRefuse } from '../../schemas/parse.ts';
import { action } from '../action.ts';
import type { Context } from '../context.ts';
import { write } from '../output.ts';
import { withProgress } from '../progress.ts';
import { addSelectionOptions } from '../selection-options.ts';

interface ExportFlags {
  format?: ExportFormat;
  force?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command('export')
    .description('write the articles as JSON Lines, CSV or Parquet that imports again unchanged')
    .argument('[file]', 'ends in .jsonl, .csv or .parquet; add .gz to pack it (default: standard output)')
    .addOption(new Option('--format <format>', 'the format, where no file name shows it').choices(EXPORT_FORMATS))
    .addOption(new Option('--json', 'the same as --format jsonl').implies({ format: 'jsonl' }))
    .addOption(new Option('--csv', 'the same as --format csv').implies({ format: 'csv' }))
    .option('--force', 'replace the file if it exists');
  addSelectionOptions(command).action(action(exportArticles));
}

function formatOf(file: string | undefined, flags: ExportFlags): ExportFormat {
  const extension = /\.(\w+?)(?:\.gz)?$/.exec(file?.toLowerCase() ?? '.jsonl')?.[1].replace('ndjson', 'jsonl');
  const format = flags.format ?? EXPORT_FORMATS.find((known) => known === extension);
  if (!format) throw new UsageError(`End ${file} in .jsonl, .csv or .parquet, or give --format.`);
  if (format === 'parquet' && (file ? /\.gz$/i.test(file) : process.stdout.isTTY)) {
    throw new UsageError('Parquet is binary and packed already. Name a file that ends in .parquet.');
  }
  return format;
}

/** The file appears whole or not at all. */
async function save(bytes: AsyncIterable<Uint8Array>, file: string): Promise<void> {
  const { createGzip } = await import('node:zlib');
  const unfinished = `${file}.${process.pid}.part`;
  try {
    const output = createWriteStream(unfinished, { flush: true });
    await (/\.gz$/i.test(file) ? pipeline(bytes, createGzip(), output) : pipeline(bytes, output));
    renameSync(unfinished, file);
  } catch (error) {
    if (existsSync(unfinished)) rmSync(unfinished);
    throw (error as NodeJS.ErrnoException).syscall
      ? new GiveUpError(`Cannot write ${file}: ${messageOf(error)}`)
      : error;
  }
}

async function exportArticles(context: Context, target: string | undefined, flags: ExportFlags): Promise<void> {
  const file = target === '-' ? undefined : target;
  const format = formatOf(file, flags);
  if (file && existsSync(file) && !flags.force) throw new UsageError(`${file} exists. Give --force to replace it.`);
  const [{ encodeArticles, receivedArticles }, { selectionSchema }] = await Promise.all([
    import('../../analysis/export.ts'),
    import('../../schemas/selection.ts'),
  ]);
  const selection = parseOrRefuse(selectionSchema, flags, 'options');
  const store = await context.store();
  let articles = 0;
  async function* counted(): AsyncIterable<Article[]> {
    for await (const group of receivedArticles(store, selection)) {
      articles += group.length;
      yield group;
    }
  }
  const bytes = encodeArticles(counted(), format);
  if (!file) {
    for await (const chunk of bytes) await write(chunk);
    return;
  }
  await withProgress(
    () => ({ articles, words: 0 }),
    () => save(bytes, file),
  );
  process.stderr.write(`Wrote ${articles.toLocaleString('en')} article${articles === 1 ? '' : 's'} to ${file}.\n`);
}
