import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { type ReadOptions, readArticles, readBytes } from '../../../crawlers/files/read.ts';
import type { Reading, Rejection } from '../../../schemas/article.ts';

/** A folder of files that lasts for one test. */
export function folderOf(files: Record<string, string | Uint8Array>) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'derlem-files-')));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export async function gather(groups: AsyncIterable<Reading[]>) {
  const readings: Reading[] = [];
  for await (const group of groups) readings.push(...group);
  const articles = readings.flatMap((reading) => (reading.kind === 'article' ? [reading.article] : []));
  const rejections = readings.filter((reading) => reading.kind === 'rejected');
  const faults = rejections.map(({ origin, reason }) => `${origin.replace(/^.*?derlem-files-\w+\//, '')}: ${reason}`);
  return { articles, texts: articles.map((article) => article.text), rejections, faults };
}

export function read(name: string, content: string | Uint8Array, options?: ReadOptions) {
  return gather(readArticles([join(folderOf({ [name]: content }), name)], options));
}

export function replay({ bytes, fileName }: Rejection, options?: ReadOptions) {
  return gather(readBytes(bytes, fileName, options));
}

export function jsonLines(...records: unknown[]) {
  return records.map((record) => `${JSON.stringify(record)}\n`).join('');
}
