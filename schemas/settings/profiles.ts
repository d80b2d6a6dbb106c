import { z } from 'zod';
import { switchSchema } from '../switch.ts';

/** The `profiles` section of derlem.yaml: when the service rebuilds author profiles. */
export const profileSettings = z.strictObject({
  automatic: switchSchema.unwrap().default(true),
  checkSeconds: z.coerce.number().positive().default(10),
  /** A rebuild is due at this many new or changed articles, or at this share of the last version's if that is fewer. */
  newArticles: z.coerce.number().int().positive().default(100),
  newShare: z.coerce.number().positive().default(0.01),
  /** The service prunes the versions that it built, but for this many of the newest and the one in use. */
  keepVersions: z.coerce.number().int().positive().default(10),
});
export type ProfileSettings = z.infer<typeof profileSettings>;
