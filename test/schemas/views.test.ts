import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { readColumns } from '../../app/demo/columns.ts';
import { openCorpus } from '../support/corpus.ts';

const { store } = await openCorpus(readColumns().map((column, i) => ({ id: `${i}`, text: column.text })));

async function bytesRead(sql: string): Promise<number> {
  return JSON.parse(await text(store.stream(sql, 'JSON'))).statistics.bytes_read;
}

test('word_ngrams reads the sentences only for the length that is asked for', async () => {
  const sentences = await bytesRead('SELECT max(words) FROM revisions');
  expect(await bytesRead('SELECT max(ngram) FROM word_ngrams WHERE n = 7')).toBeLessThan(sentences / 10);
  expect(await bytesRead('SELECT max(ngram) FROM word_ngrams WHERE n = 4')).toBeLessThan(sentences * 1.5);
});
