import { z } from 'zod';

/** A switch as a flag gives it, or as an address or a variable spells it. Off unless given. */
export const switchSchema = z.union([z.boolean(), z.stringbool()]).default(false);
