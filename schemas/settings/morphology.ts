import { z } from 'zod';

const spelling = z
  .string()
  .trim()
  .max(50)
  .regex(/^\p{L}[\p{L}\p{M}]+$/u, 'a root is one word of two or more letters');

const userRoot = z.strictObject({
  root: spelling,
  class: z.enum(['noun', 'name', 'adjective', 'adverb', 'verb', 'interjection']).default('noun'),
  /** kitap → kitabı */
  softens: z.boolean().default(false),
  /** burun → burnu */
  dropsVowel: z.boolean().default(false),
  /** hak → hakkı */
  doubles: z.boolean().default(false),
  /** saat → saati */
  frontSuffixes: z.boolean().default(false),
});
export type UserRoot = z.infer<typeof userRoot>;

/** The `morphology` section of derlem.yaml: the user's own roots. A bare word is a regular noun. */
export const morphologySettings = z.strictObject({
  roots: z.array(z.preprocess((root) => (typeof root === 'string' ? { root } : root), userRoot)).default([]),
});
export type MorphologySettings = z.infer<typeof morphologySettings>;
