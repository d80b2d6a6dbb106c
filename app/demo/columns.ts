import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'yaml';
import { plainWords } from '../../crawlers/folding.ts';
import { packageFile } from '../../schemas/package-file.ts';

export interface Columnist {
  name: string;
  subject: string;
  /** The path of the archive. */
  path: string;
}

export interface Column {
  columnist: Columnist;
  title: string;
  /** ISO 8601, in Istanbul time. */
  publishedAt: string;
  /** One paragraph a line. */
  text: string;
  path: string;
}

interface ColumnFile {
  name: string;
  subject: string;
  columns: { title: string; publishedAt: string; text: string }[];
}

function slugOf(title: string): string {
  return plainWords(title.replaceAll("'", '')).join('-');
}

/** The demo's model-written columns, oldest first. */
export function readColumns(): Column[] {
  const folder = packageFile('app/demo/columns');
  return readdirSync(folder)
    .flatMap((file) => {
      const { name, subject, columns }: ColumnFile = parse(readFileSync(join(folder, file), 'utf8'));
      const columnist = { name, subject, path: `/yazarlar/${basename(file, '.yaml')}/` };
      return columns.map((column) => ({ ...column, columnist }));
    })
    .sort((first, second) => first.publishedAt.localeCompare(second.publishedAt))
    .map(({ columnist, title, publishedAt, text }, index) => ({
      columnist,
      title,
      publishedAt: `${publishedAt}:00+03:00`,
      text: text.trim(),
      path: `${columnist.path}${slugOf(title)}-${1001 + index}`,
    }));
}
