import { z } from 'zod';

/** The `morphology` section of derlem.yaml: the user's own roots. */
export const morphologySettings = z.strictObject({});
export type MorphologySettings = z.infer<typeof morphologySettings>;
