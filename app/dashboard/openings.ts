/** Work that the service does before anyone comes, so that no page waits for it. What fails here shows its fault there. */

import { identify, identifySchema } from '../../analysis/authorship/identify.ts';
import { onlyRow } from '../../infra/clickhouse/store.ts';
import { pauseFor } from '../../infra/retry.ts';
import { type Answers, IN_BACKGROUND } from './answers.ts';
import type { Path, Service } from './questions.ts';
import { askedOf, QUESTIONS } from './questions.ts';

const CHECK_MS = 2000;
/** So many words between two checks mean an import. A crawl may never pause, and leaves time enough beside it. */
const IMPORT_WORDS = 20_000;
/** An import pauses between batches, so it has ended only after this many checks. */
const QUIET_CHECKS = 5;
/** A smaller corpus answers any page at once without help. */
const WORTH_WORDS = 500_000;
/** Smaller changes are left to the first viewer, who sees the older answer meanwhile. */
const GROWTH = 1.1;

export async function prepareOpenings(service: Service, answers: Answers, signal: AbortSignal): Promise<void> {
  await Promise.all([prepareAnswers(service, answers, signal), prepareIdentify(service, answers, signal)]);
}

/** Answers what each page first asks: after a start whatever has no answer yet, and everything after each growth. */
async function prepareAnswers(service: Service, answers: Answers, signal: AbortSignal): Promise<void> {
  // Every page's first view comes before any second one, and the quick questions before the heavy.
  const openings = Object.entries(QUESTIONS)
    .flatMap(([path, { openings = [] }]) =>
      openings.map((options, at) => ({ ...askedOf(service, path as Path, options), at })),
    )
    .sort((first, second) => Number(first.heavy) - Number(second.heavy) || first.at - second.at);
  const size = (): Promise<number> =>
    onlyRow<{ words: number }>(service.store, 'SELECT sum(word_count) AS words FROM corpus_totals').then(
      ({ words }) => words,
      () => 0,
    );
  let seen = await size();
  let prepared = { words: seen, isComplete: false };
  let checksLeft = 0;
  while (!signal.aborted) {
    await pauseFor(CHECK_MS, signal);
    const words = await size();
    checksLeft = words - seen >= IMPORT_WORDS ? QUIET_CHECKS : checksLeft - 1;
    seen = words;
    const hasGrown = words >= prepared.words * GROWTH;
    let goesOn = checksLeft <= 0 && words >= WORTH_WORDS && (hasGrown || !prepared.isComplete);
    for (const asked of openings) {
      if (!goesOn || signal.aborted) break;
      const isDue = hasGrown || !(await answers.last(asked).catch(() => {}));
      if (isDue) await answers.current(asked, IN_BACKGROUND).catch(() => {});
      goesOn = (await size()) < words * 1.01;
    }
    if (goesOn) prepared = { words, isComplete: true };
  }
}

/** Loads the profile version in use, whoever built or chose it. */
async function prepareIdentify({ store }: Service, answers: Answers, signal: AbortSignal): Promise<void> {
  const everything = identifySchema.parse({ text: 'a', explain: true, compare: true });
  let loaded = 0;
  while (!signal.aborted) {
    await pauseFor(CHECK_MS, signal);
    const { profiles } = await answers.pulse.recent().catch(() => ({ profiles: loaded }));
    if (profiles !== loaded && !signal.aborted) await identify(store, everything).catch(() => {});
    loaded = profiles;
  }
}
