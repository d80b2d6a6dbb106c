import type { z } from 'zod';
import { UsageError } from './errors.ts';

/** Parses what a user wrote, or says in one line which of `what` is wrong and why. */
export function parseOrRefuse<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  what: string,
): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) => [path.join('.'), message].filter(Boolean).join(': '));
  throw new UsageError(`Wrong ${what}: ${faults.join('; ')}`);
}
