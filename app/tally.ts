import type { Log } from '../infra/log.ts';
import type { Written } from '../pipelines/ngrams.ts';
import type { OutputFlags } from './output.ts';
import { write } from './output.ts';

type Fate = Written['outcome'] | 'sent';

const NAMES: Record<Fate, string> = {
  sent: 'sent to Kafka',
  added: 'added',
  replaced: 'replaced',
  unchanged: 'unchanged',
  outdated: 'left out as older or removed',
  removed: 'removed',
  absent: 'not found',
  rejected: 'rejected',
};

/** Every record that goes in is counted under exactly one fate. */
export class Tally {
  readonly counts: Partial<Record<Fate, number>> = {};
  /** Words of the articles that were added or replaced. */
  words = 0;
  readonly #log: Log;

  constructor(log: Log) {
    this.#log = log;
  }

  count(fate: Fate, records = 1): void {
    if (records > 0) this.counts[fate] = (this.counts[fate] ?? 0) + records;
  }

  reject({ origin, reason }: { origin: string; reason: string }): void {
    this.count('rejected');
    this.#log.warn(`${origin}: ${reason}`);
  }

  record(written: Written[]): void {
    for (const { outcome, message } of written) {
      if (message.kind === 'rejected') this.reject(message);
      else this.count(outcome);
      if (message.kind === 'article' && (outcome === 'added' || outcome === 'replaced')) this.words += message.words;
    }
  }

  /** As "120 added, 3 unchanged (61,200 words)". */
  toString(): string {
    const fates = (Object.keys(NAMES) as Fate[]).filter((fate) => this.counts[fate]);
    const counts =
      fates.map((fate) => `${this.counts[fate]?.toLocaleString('en')} ${NAMES[fate]}`).join(', ') || 'no articles';
    const words = this.words > 0 ? ` (${this.words.toLocaleString('en')} words)` : '';
    return counts + words;
  }
}

/** The last line of a command that changes the store. */
export async function reportTally(tally: Tally, { json }: OutputFlags): Promise<void> {
  const advice = tally.counts.rejected ? ' Rejected records are kept: see `derlem dead-letters list`.' : '';
  await write(json ? `${JSON.stringify({ ...tally.counts, words: tally.words })}\n` : `${tally}.${advice}\n`);
}
