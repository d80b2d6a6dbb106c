import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { z } from 'zod';
import type { Store } from '../../infra/clickhouse/store.ts';
import { onlyRow } from '../../infra/clickhouse/store.ts';
import { GiveUpError } from '../../schemas/errors.ts';
import { packageFile } from '../../schemas/package-file.ts';
import type { Selection } from '../../schemas/selection.ts';
import { selectionSchema } from '../../schemas/selection.ts';
import { selectionCondition } from '../selection.ts';
import type { NgramSums } from './repeats.ts';
import { PADDING } from './repeats.ts';
import { articlesAt, letterStream, presentMoment } from './revisions.ts';
import { viewRows } from './views.ts';

export const LIVE_LETTER_N = 3;
/** A suffix's place is a 31-bit number. */
const MAX_SYMBOLS = 2 ** 31 - 1;

export const entropyOptions = selectionSchema.extend({
  maxN: z.coerce.number().int().min(1).max(100).default(LIVE_LETTER_N),
});

export interface Entropy {
  n: number;
  total: number;
  distinct: number;
  possible: number;
  observedShare: number;
  /** Bits a letter, as is the redundancy. */
  entropy: number;
  redundancy: number;
  perplexity: number;
  unicityDistance: number;
  /** The estimated probability of the n-grams that the corpus lacks. */
  unseenShare: number;
  /** Whether so many are unseen that the corpus's size, not the language, sets these values. */
  limitedByCorpus: boolean;
}

/** Each sort holds the corpus's letters in memory. */
const oneAtATime = pLimit(1);

/** A row for each n up to `maxN` that some article is long enough for. */
export async function letterEntropy(store: Store, options: z.output<typeof entropyOptions>): Promise<Entropy[]> {
  const { maxN } = options;
  const select = `SELECT * FROM letter_entropy WHERE n <= ${maxN} ORDER BY n`;
  if (maxN <= LIVE_LETTER_N) return viewRows(store, select, options);
  const sums = await oneAtATime(async () => sumInThread(await readLetters(store, options), maxN));
  if (sums.length === 0) return [];
  const rows = sums.map((row) => `(${[row.n, row.occurrences, row.observed, row.hapaxes, row.countLogCount]})`);
  const columns = 'n UInt8, occurrences UInt64, observed UInt64, hapaxes UInt64, count_log_count Float64';
  return viewRows(store, select, {}, { letter_ngram_sums: `SELECT * FROM values('${columns}', ${rows})` });
}

/** The selected articles' streams, each ended by a zero byte. */
async function readLetters(store: Store, selection: Selection): Promise<Uint8Array<ArrayBuffer>> {
  const { head, language } = await presentMoment(store);
  const { sql, parameters } = selectionCondition(selection);
  const streams = `SELECT concat(${letterStream(language)}, '\\0') AS stream FROM ${articlesAt(head, sql)}`;
  const { size } = await onlyRow<{ size: number }>(
    store,
    `SELECT sum(length(stream)) + ${PADDING} AS size FROM (${streams})`,
    parameters,
  );
  if (size > MAX_SYMBOLS)
    throw new GiveUpError(
      `Entropy above n = ${LIVE_LETTER_N} takes up to 2 billion letters, and this selection has ${size.toLocaleString('en')}. Choose a period, source or author.`,
    );
  const text = new Uint8Array(size);
  let filled = 0;
  for await (const chunk of store.stream(streams, 'RawBLOB', parameters)) {
    text.set(chunk, filled);
    filled += chunk.length;
  }
  return text;
}

async function sumInThread(text: Uint8Array<ArrayBuffer>, maxN: number): Promise<NgramSums[]> {
  const worker = new Worker(packageFile('dist/analysis/statistics/repeats-thread.js'), {
    workerData: { text, maxN },
    transferList: [text.buffer],
  });
  return (await once(worker, 'message'))[0];
}
