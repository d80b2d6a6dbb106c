import { z } from 'zod';

/** How many rows of a ranking to give; 0 gives them all. */
export const topSchema = z.coerce.number().int().min(0).default(30);

export function limitTo(top: number): string {
  return top > 0 ? `LIMIT ${top}` : '';
}
