import { expect, test, vi } from 'vitest';
import { cachedAnswer, lastAnswer } from '../../analysis/answer-cache.ts';
import { openCorpus } from '../support/corpus.ts';

const { store, ingest, remove } = await openCorpus([{ id: 'a', text: 'Bir iki.' }]);
const counter = () => vi.fn(async () => (await store.rows<{ n: number }>('SELECT count() AS n FROM articles'))[0].n);

test('an answer is computed once, also for another process, until the corpus changes', async () => {
  const compute = counter();
  const answers = await Promise.all([1, 2, 3].map(() => cachedAnswer(store, 'articles', compute)));
  expect(answers).toEqual([1, 1, 1]);
  expect(await cachedAnswer({ ...store }, 'articles', compute)).toBe(1);
  expect(compute).toHaveBeenCalledTimes(1);

  await ingest([{ id: 'b', text: 'Üç.' }]);
  expect(await cachedAnswer(store, 'articles', compute)).toBe(2);
  await remove(['b']);
  expect(await cachedAnswer(store, 'articles', compute)).toBe(1);
});

test('questions are kept apart, and exact bypasses what is kept', async () => {
  await cachedAnswer(store, ['q', 1], async () => 'first');
  expect(await cachedAnswer(store, ['q', 2], async () => 'second')).toBe('second');
  expect(await cachedAnswer(store, ['q', 1], async () => 'again', 'exact')).toBe('again');
});

test('the last answer stays at hand after the corpus has changed', async () => {
  await cachedAnswer(store, 'last', counter());
  await ingest([{ id: 'c', text: 'Dört.' }]);
  expect([await lastAnswer(store, 'last'), await lastAnswer(store, 'never asked')]).toEqual([1, undefined]);
});

test('a failure reaches the caller and is not kept', async () => {
  await expect(cachedAnswer(store, 'fails', () => Promise.reject(new Error('no')))).rejects.toThrow('no');
  expect(await cachedAnswer(store, 'fails', async () => 'yes')).toBe('yes');
});
