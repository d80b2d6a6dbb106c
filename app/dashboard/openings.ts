import { onlyRow } from '../../infra/clickhouse/store.ts';
import { pauseFor } from '../../infra/retry.ts';
import type { Answers } from './answers.ts';
import type { Path, Service } from './questions.ts';
import { askedOf, QUESTIONS } from './questions.ts';

const CHECK_MS = 2000;
/** Once articles have been seen arriving, this many checks must find no more: an import pauses between batches. */
const QUIET_CHECKS = 5;
/** A smaller corpus answers any page at once without help. */
const WORTH_WORDS = 500_000;
/** Smaller changes are left to the first viewer, who sees the older answer meanwhile. */
const GROWTH = 1.1;

/**
 * Prepares what each page first asks, so that even the first visitor need not wait for a count of the whole corpus.
 * It works only while no articles arrive. A question that fails here shows its fault on its page.
 */
export async function prepareOpenings(service: Service, answers: Answers, signal: AbortSignal): Promise<void> {
  // Every page's first view comes before any second one, and the quick questions before the heavy.
  const openings = Object.entries(QUESTIONS)
    .flatMap(([path, { openings = [] }]) =>
      openings.map((options, at) => ({ ...askedOf(service, path as Path, options), at })),
    )
    .sort((first, second) => Number(first.heavy) - Number(second.heavy) || first.at - second.at);
  const size = async (): Promise<number> =>
    (await onlyRow<{ words: number }>(service.store, 'SELECT sum(word_count) AS words FROM corpus_totals')).words;
  let threshold = WORTH_WORDS;
  let seen: number | undefined;
  let checksLeft = 2;
  for (; !signal.aborted; await pauseFor(CHECK_MS, signal)) {
    const words = await size().catch(() => 0);
    checksLeft = seen !== undefined && words !== seen ? QUIET_CHECKS : checksLeft - 1;
    let quiet = checksLeft <= 0 && words >= threshold;
    for (const asked of openings) {
      if (!quiet || signal.aborted) break;
      await answers.current(asked).catch(() => {});
      quiet = (await size().catch(() => 0)) < words * 1.01;
    }
    if (quiet) threshold = words * GROWTH;
    seen = words;
  }
}
