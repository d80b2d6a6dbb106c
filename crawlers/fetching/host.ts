import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { FetchFailure } from './failure.ts';

/** A host that asks for a longer pause is left alone until a later pass. */
const LONGEST_WAIT = 5 * 60_000;

/** The turn-taking for one host: one request at a time, with a pause after each. Hosts never wait for one another. */
export class Host {
  readonly #oneAtATime = pLimit(1);
  #lastAnswerAt = 0;
  #pausedUntil = 0;

  inTurn<Result>(delayMs: number, signal: AbortSignal, request: () => Promise<Result>): Promise<Result> {
    return this.#oneAtATime(async () => {
      const turnAt = Math.max(this.#lastAnswerAt + delayMs, this.#pausedUntil);
      if (turnAt - Date.now() > LONGEST_WAIT) {
        const minutes = Math.ceil((turnAt - Date.now()) / 60_000);
        throw new FetchFailure('paused', 'later', `the site asked for no requests in the next ${minutes} minutes`);
      }
      for (let now = Date.now(); now < turnAt; now = Date.now()) await sleep(turnAt - now, undefined, { signal });
      signal.throwIfAborted();
      try {
        return await request();
      } finally {
        this.#lastAnswerAt = Date.now();
      }
    });
  }

  pause(milliseconds: number): void {
    this.#pausedUntil = Math.max(this.#pausedUntil, Date.now() + milliseconds);
  }
}

/** The wait that a Retry-After header asks for, in seconds or as a date (RFC 9110 §10.2.3). */
export function retryAfterMs(header: string | null): number {
  if (header === null) return 0;
  return (/^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()) || 0;
}
