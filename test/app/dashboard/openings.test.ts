import { expect, it, vi } from 'vitest';
import { Answers } from '../../../app/dashboard/answers.ts';
import { prepareOpenings } from '../../../app/dashboard/openings.ts';
import { askedOf } from '../../../app/dashboard/questions.ts';
import { watchable } from '../../../app/dashboard/statements.ts';
import { openCorpus } from '../../support/corpus.ts';

const corpus = await openCorpus([{ id: 'first', text: 'Çay bitti.' }]);

/** Starts on a store that passes for a large one and gets an article between any two checks, as from a crawl. */
async function prepareOnce() {
  let words = 1e6;
  const rows = async (sql, ...rest) =>
    sql === 'SELECT sum(word_count) AS words FROM corpus_totals'
      ? [{ words: words++ }]
      : corpus.store.rows(sql, ...rest);
  const service = { store: watchable({ ...corpus.store, rows }), read: vi.fn(), status: vi.fn() };
  const stop = new AbortController();
  const answers = new Answers(service.store, corpus.context.settings.service, stop.signal);
  const last = vi.spyOn(answers, 'last');
  const running = prepareOpenings(service, answers, stop.signal);
  const { key } = askedOf(service, 'ngrams', { n: 6 });
  await vi.waitFor(() => expect(last).toHaveBeenCalledWith(expect.objectContaining({ key })), { timeout: 60_000 });
  stop.abort();
  await running;
  return answers.last(askedOf(service, 'stats/letters', {}));
}

it('prepares beside a steady crawl, and after a restart counts nothing again for a small change', async () => {
  const first = await prepareOnce();
  expect(first.json).toContain('"letter":"ç"');
  await corpus.ingest([{ id: 'second', text: 'Kahve var.' }]);
  expect(await prepareOnce()).toEqual(first);
});
