import { z } from 'zod';

/** The `search` section of derlem.yaml. */
export const searchSettings = z.strictObject({});
export type SearchSettings = z.infer<typeof searchSettings>;
