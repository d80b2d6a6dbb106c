import type { Log } from '../../infra/log.ts';

/** Under the 30 s that orchestrators allow. What is cut off then is finished by the next start. */
const STOP_MS = 25_000;

/** Runs jobs until SIGINT or SIGTERM, or until one fails, and then waits for all to finish what they have begun. */
export async function untilStopped(
  log: Log,
  start: (signal: AbortSignal) => Promise<(Promise<void> | undefined)[]>,
): Promise<void> {
  const stopping = new AbortController();
  let failure: unknown;
  function stop(): void {
    if (stopping.signal.aborted) return;
    log.info('Stopping once the work in hand is stored.');
    stopping.abort();
    setTimeout(() => process.exit(failure ? 1 : 0), STOP_MS).unref();
  }
  // A job that was waiting out an outage gives up when told to stop. Nothing was acknowledged, so that is no failure.
  function fail(error: unknown): void {
    if (!stopping.signal.aborted) failure = error;
    stop();
  }
  process.on('SIGINT', stop).on('SIGTERM', stop);
  const jobs = await start(stopping.signal).catch((error) => {
    if (!stopping.signal.aborted) throw error;
    return [];
  });
  await Promise.all(jobs.map((job) => job?.catch(fail)));
  if (failure) throw failure;
}
