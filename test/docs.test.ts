import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readColumns } from '../app/demo/columns.ts';
import { packageFile } from '../schemas/package-file.ts';
import { openCorpus } from './support/corpus.ts';

const pages = [...readdirSync(packageFile('.')), ...readdirSync(packageFile('docs')).map((name) => `docs/${name}`)];
const examples = pages
  .filter((page) => page.endsWith('.md'))
  .flatMap((page) => {
    const text = readFileSync(packageFile(page), 'utf8');
    return [...text.matchAll(/^ *```sql\n(.*?)^ *```/gms)].map((block) => ({
      place: `${page}:${text.slice(0, block.index).split('\n').length}`,
      statements: block[1].split(/; *(?:--.*)?$/m).filter((statement) => statement.replace(/--.*/g, '').trim()),
    }));
  });

const { store } = await openCorpus(
  readColumns().map(({ columnist, title, publishedAt, text, path }) => ({
    id: path,
    author: columnist.name,
    source: 'gazete.example',
    title,
    publishedAt,
    text,
  })),
);

test('the pages have SQL examples', () => {
  expect(examples.length).toBeGreaterThan(0);
});

test.each(examples)('the SQL at $place runs', async ({ statements }) => {
  for (const statement of statements) await expect(store.command(statement), statement).resolves.toBeUndefined();
});
