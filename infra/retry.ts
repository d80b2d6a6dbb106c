import { setTimeout as sleep } from 'node:timers/promises';
import { GiveUpError, messageOf, UsageError } from '../schemas/errors.ts';
import type { Log } from './log.ts';

/** Runs a step until it succeeds. The step is told whether an earlier attempt may have had an effect. */
export type Retry = <Result>(what: string, step: (again: boolean) => Promise<Result>) => Promise<Result>;

export interface Patience {
  log: Log;
  /** Ends the waiting; the last fault is then thrown. */
  signal?: AbortSignal;
  /** How long to go on after the first fault. A service never gives up. */
  seconds?: number;
  worthRetrying?: (error: unknown) => boolean;
}

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 5000;

export function createRetry({ log, signal, seconds = Infinity, worthRetrying = () => true }: Patience): Retry {
  return async (what, step) => {
    let deadline: number | undefined;
    for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
      try {
        return await step(deadline !== undefined);
      } catch (error) {
        deadline ??= Date.now() + seconds * 1000;
        const final = error instanceof GiveUpError || error instanceof UsageError || !worthRetrying(error);
        if (final || signal?.aborted || Date.now() > deadline) throw error;
        log.warn(`Could not ${what}, trying again: ${messageOf(error)}`);
        await pauseFor(pause * (0.75 + Math.random() / 2), signal);
      }
    }
  };
}

/** Sleeps, and wakes early without an error when the signal aborts. */
export async function pauseFor(milliseconds: number, signal?: AbortSignal): Promise<void> {
  await sleep(milliseconds, undefined, { signal }).catch(() => {});
}

/** Rejects if the answer takes longer. The work itself goes on. */
export function within<Result>(milliseconds: number, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`No answer within ${milliseconds} ms`)), milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
