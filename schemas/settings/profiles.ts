import { z } from 'zod';

/** The `profiles` section of derlem.yaml: when the service rebuilds author profiles. */
export const profileSettings = z.strictObject({});
export type ProfileSettings = z.infer<typeof profileSettings>;
