/** A process that trains on one job from its parent, sends back the outcome and ends. */

import { constants, setPriority } from 'node:os';
import { messageOf } from '../schemas/errors.ts';
import { type Trained, type TrainingJob, trainProfiles } from './profiles-training.ts';

export type TrainingOutcome = { trained: Trained } | { failure: string };

// It gets a core only where ingest and questions leave one.
setPriority(constants.priority.PRIORITY_LOW);

process.once('message', async (job: TrainingJob) => {
  const outcome: TrainingOutcome = await trainProfiles(job).then(
    (trained) => ({ trained }),
    (error) => ({ failure: messageOf(error) }),
  );
  process.send?.(outcome, () => process.exit());
});
