/**
 * A process that trains on one job from its parent, sends back the outcome and ends. Training never yields, so it runs
 * on a thread, and the process can still end as soon as its parent is killed.
 */

import { constants, setPriority } from 'node:os';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import { messageOf } from '../schemas/errors.ts';
import type { Trained, TrainingJob } from './profiles-training.ts';

export type TrainingOutcome = { trained: Trained } | { failure: string };

function report(outcome: TrainingOutcome): void {
  process.send?.(outcome, () => process.exit());
}

if (isMainThread) {
  // It gets a core only where ingest and questions leave one.
  setPriority(constants.priority.PRIORITY_LOW);
  const thread = new Worker(import.meta.filename)
    .on('message', (trained: Trained) => report({ trained }))
    .on('error', (error) => report({ failure: messageOf(error) }));
  process.on('message', (job: TrainingJob) => thread.postMessage(job));
  process.on('disconnect', () => process.exit());
} else {
  const { trainProfiles } = await import('./profiles-training.ts');
  parentPort?.once('message', async (job: TrainingJob) => parentPort?.postMessage(await trainProfiles(job)));
}
