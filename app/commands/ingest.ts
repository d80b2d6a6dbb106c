import type { Command } from 'commander';
import { action } from '../action.ts';
import type { Context } from '../context.ts';
import type { OutputFlags } from '../output.ts';
import { withProgress } from '../progress.ts';
import type { ReadFlags } from '../read-options.ts';
import { addReadOptions, readOptionsOf } from '../read-options.ts';
import { reportTally } from '../tally.ts';

export function register(program: Command): void {
  const command = program
    .command('ingest')
    .description('import articles from files, folders or standard input (-)')
    .argument('<path...>')
    .option('--json', 'write the totals as JSON');
  addReadOptions(command).action(action(ingest));
}

async function ingest(context: Context, paths: string[], flags: ReadFlags & OutputFlags): Promise<void> {
  const options = readOptionsOf(flags);
  const [{ readArticles }, { feed }, intake] = await Promise.all([
    import('../../crawlers/files/read.ts'),
    import('../../pipelines/pipeline.ts'),
    context.intake(),
  ]);
  let shareRead = 0;
  const onProgress = (bytesRead: number, bytesTotal: number): void => {
    shareRead = bytesTotal > 0 ? Math.min(bytesRead / bytesTotal, 1) : 0;
  };
  const records = { read: 0, durable: 0 };
  await withProgress(
    () => ({
      articles: records.durable,
      words: context.tally.words,
      fraction: (shareRead * records.durable) / records.read,
    }),
    () => feed(intake, readArticles(paths, { ...options, onProgress }), records),
  );
  await reportTally(context.tally, flags);
}
