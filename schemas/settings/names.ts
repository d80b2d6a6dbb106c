import { z } from 'zod';

/** The `names` section of derlem.yaml: the user's own patterns, titles and names. */
export const nameSettings = z.strictObject({});
export type NameSettings = z.infer<typeof nameSettings>;
