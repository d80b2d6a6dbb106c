import { corpusVersion } from '../../infra/clickhouse/recipe.ts';
import type { Store } from '../../infra/clickhouse/store.ts';
import type { Log } from '../../infra/log.ts';
import { pauseFor } from '../../infra/retry.ts';
import { messageOf } from '../../schemas/errors.ts';
import { STATISTICS } from './questions.ts';

const LIVE_WORD_N = 6;

export interface WarmingOptions {
  store: Store;
  log: Log;
  signal: AbortSignal;
  /** How long the corpus must have been unchanged, so that an import has the engine to itself. */
  quietMs?: number;
}

/**
 * Keeps the ranked lists of word n-grams ready for as long as the service runs, so that even a first question is
 * answered at once. After the first round, a round mostly reads only the articles that came since.
 */
export async function keepRankingsWarm({ store, log, signal, quietMs = 10_000 }: WarmingOptions): Promise<void> {
  let seen: number | undefined;
  let warmed: number | undefined;
  while (!signal.aborted) {
    try {
      const version = await corpusVersion(store);
      if (version === seen && version !== warmed) {
        warmed = version;
        for (let n = 2; n <= LIVE_WORD_N && !signal.aborted && (await corpusVersion(store)) === version; n++)
          await STATISTICS.ngrams(store, { n });
      }
      seen = version;
    } catch (error) {
      log.warn(`Could not prepare the ranked lists: ${messageOf(error)}`);
    }
    await pauseFor(quietMs, signal);
  }
}
