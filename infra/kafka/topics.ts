import type { Stage } from '../../schemas/messages.ts';

/** The topic that each stage reads, as the consumer group of its own name. Both take the settings' prefix. */
export const TOPIC_OF = { normalise: 'raw', sentences: 'normalised', ngrams: 'sentences' } as const satisfies Record<
  Stage,
  string
>;
export type Topic = (typeof TOPIC_OF)[Stage];
