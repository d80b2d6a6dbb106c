import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { messageOf, UsageError } from '../../schemas/errors.ts';
import { formatNamed } from './formats.ts';
import { STANDARD_INPUT, statOrRefuse } from './input.ts';
import type { ArticleFile, ReadOptions } from './options.ts';

export interface ListedFile extends ArticleFile {
  size: number;
}

/** Hidden files, what archivers and editors leave behind, and the assets that a browser saves beside a page. */
const NOT_CONTENT = /^(?:[.~]|__MACOSX$|node_modules$|Thumbs\.db$|desktop\.ini$)|_(?:files|dosyalar)$/;
/** A data set's notes about itself. */
const ABOUT = /^(?:readme|licen[cs]e|benioku|okubeni)(?:\.|$)/i;
/** A folder such as 2013 or 2013-05 sorts an author's texts and is no author. */
const PERIOD = /^(?:19|20)\d\d(?:[-_.]\d\d){0,2}$|^(?:0\d|1[0-2])$/;

function* walk(
  folder: string,
  above: string | undefined,
  seen: Set<string>,
  options: ReadOptions,
): Iterable<ListedFile> {
  const real = realpathSync(folder);
  if (seen.has(real)) return;
  seen.add(real);
  const own = basename(resolve(folder)).normalize();
  const author = above !== undefined && PERIOD.test(own) ? above : own;
  const entries = readdirSync(folder)
    .filter((entry) => !NOT_CONTENT.test(entry))
    .sort()
    .map((entry) => ({ entry, stats: statSync(join(folder, entry), { throwIfNoEntry: false }) }));
  // A folder that holds authors' folders is the corpus, and its own files are nobody's.
  const isCorpus =
    above === undefined && entries.some(({ entry, stats }) => stats?.isDirectory() && !PERIOD.test(entry));
  const ownAuthor = options.defaults?.author ?? (isCorpus ? undefined : author);
  for (const { entry, stats } of entries) {
    const name = join(folder, entry);
    const isReadable = !ABOUT.test(entry) && (options.format || formatNamed(entry) || !entry.includes('.'));
    if (stats?.isDirectory()) yield* walk(name, author, seen, options);
    else if (stats?.isFile() && isReadable)
      yield { name, path: join(real, entry), author: ownAuthor, size: stats.size, options };
    else options.onSkip?.(name, 'not a kind of file that holds articles');
  }
}

/** Every file to read, in order. A path that cannot be read is refused here, before any other is opened. */
export function listFiles(paths: string[], options: ReadOptions): ListedFile[] {
  const seen = new Set<string>();
  return paths.flatMap((name): ListedFile[] => {
    if (name === STANDARD_INPUT) return [{ name, size: 0, live: true, options }];
    const stats = statOrRefuse(name);
    try {
      if (stats.isDirectory()) return [...walk(name, undefined, seen, options)];
    } catch (error) {
      throw new UsageError(`cannot read all of ${name}: ${messageOf(error)}`);
    }
    if (!stats.isFile()) return [{ name, size: 0, live: true, options }];
    return [{ name, path: realpathSync(name), size: stats.size, options }];
  });
}
