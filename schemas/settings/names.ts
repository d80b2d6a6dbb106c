import { z } from 'zod';
import { messageOf } from '../errors.ts';
import { parsePattern } from '../name-pattern.ts';

const namePattern = z.strictObject({
  /** Stored with each mention that the pattern finds. */
  rule: z.string().trim().min(1),
  pattern: z.string().superRefine((pattern, context) => {
    try {
      parsePattern(pattern);
    } catch (error) {
      context.addIssue({ code: 'custom', message: messageOf(error) });
    }
  }),
});
export type NamePattern = z.infer<typeof namePattern>;

const phrases = z.array(z.string().trim().regex(/\p{L}/u, 'must hold a letter'));
const words = z.array(
  z
    .string()
    .trim()
    .regex(/^[\p{L}\p{M}]+\.?$/u, 'must be one word'),
);

/** The `names` section of derlem.yaml: the user's own patterns, titles and names, added to the built-in ones. */
export const nameSettings = z.strictObject({
  patterns: z.array(namePattern).optional(),
  /** The last word of a title, without the possessive; with a full stop if it is an abbreviation. */
  titles: words.optional(),
  firstNames: words.optional(),
  /** Names that are always people, and names that never are. */
  people: phrases.optional(),
  notPeople: phrases.optional(),
  /** Reporting verbs as stems or infinitives, of one or two words. */
  verbs: z
    .array(
      z
        .string()
        .trim()
        .regex(/^[\p{L}\p{M}]+(?: [\p{L}\p{M}]+)?$/u, 'must be one or two words'),
    )
    .optional(),
  /** Word frequencies of general text, which then judge common words in place of the lexicon. */
  reference: z.record(z.string(), z.number().positive()).optional(),
  /** A one-word name is dropped if it is fewer than this many times as frequent in its article as in the reference. */
  minWeirdness: z.number().positive().optional(),
});
export type NameSettings = z.infer<typeof nameSettings>;
