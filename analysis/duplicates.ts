import { z } from 'zod';
import type { Store } from '../infra/clickhouse/store.ts';
import { NEAR_DUPLICATE, nearDuplicateGroups, resemblance, type Sketch, sketchOf } from '../language/similarity.ts';
import { type Selection, selectionSchema } from '../schemas/selection.ts';
import { selectionCondition } from './selection.ts';

const ARTICLES_AT_A_TIME = 2000;

export const duplicateOptionsSchema = selectionSchema.extend({
  /** The least resemblance of a near copy. */
  threshold: z.coerce.number().min(0.5).max(1).optional(),
  /** Leave near copies out. */
  identical: z.boolean().optional(),
});
type DuplicateOptions = z.infer<typeof duplicateOptionsSchema>;

/** A later copy of an earlier article. */
interface Duplicate {
  id: string;
  copyOf: string;
  kind: 'identical' | 'near';
  /** The estimated share of three-word runs that the two have in common. */
  resemblance: number;
  author: string;
  originalAuthor: string;
  day: string | null;
  originalDay: string | null;
  title: string;
}

interface Stored {
  id: string;
  author: string;
  title: string;
  day: string | null;
  revision: number;
  publishedAt: number | null;
  hash: string;
}

interface Sketched extends Stored {
  sketch: Sketch;
}

/** Only the sketches are kept, so memory does not grow with the length of the texts. */
async function sketchArticles(store: Store, selection: Selection): Promise<Sketched[]> {
  const { sql, parameters } = selectionCondition(selection);
  const revisions = await store.rows<{ revision: number }>(
    `SELECT revision FROM current_revisions WHERE ${sql} ORDER BY revision`,
    parameters,
  );
  const articles: Sketched[] = [];
  for (let start = 0; start < revisions.length; start += ARTICLES_AT_A_TIME) {
    const rows = await store.rows<Stored & { text: string }>(
      `SELECT id, arrayStringConcat(authors, ', ') AS author, title, day, revision, arrayStringConcat(pieces) AS text,
         toUnixTimestamp64Second(published_at) AS publishedAt, hex(sipHash128(text)) AS hash
       FROM revisions WHERE revision IN {part:Array(UInt64)} ORDER BY revision`,
      { part: revisions.slice(start, start + ARTICLES_AT_A_TIME).map(({ revision }) => revision) },
    );
    for (const { text, ...article } of rows) articles.push({ ...article, sketch: sketchOf(text) });
  }
  return articles;
}

/** The first published comes first, then undated articles in the order they were stored. */
function byAge(first: Stored, second: Stored): number {
  const last = Number.MAX_SAFE_INTEGER;
  return (first.publishedAt ?? last) - (second.publishedAt ?? last) || first.revision - second.revision;
}

/**
 * Every article that repeats an earlier one, grouped by original. A copy resembles its original directly, never through
 * a chain, and no original is itself listed, so removing the list leaves one of each.
 */
export async function findDuplicates(store: Store, options: DuplicateOptions = {}): Promise<Duplicate[]> {
  const threshold = options.identical ? 1 : (options.threshold ?? NEAR_DUPLICATE);
  const articles = (await sketchArticles(store, options)).sort(byAge);
  const isCopy = (copy: Sketched, original: Sketched): boolean =>
    options.identical ? copy.hash === original.hash : resemblance(copy.sketch, original.sketch) >= threshold;

  const sketches = articles.map(({ sketch }) => sketch);
  return nearDuplicateGroups(sketches, threshold).flatMap((group) => {
    const originals: Sketched[] = [];
    return group.flatMap((index): Duplicate[] => {
      const copy = articles[index];
      const original = originals.find((candidate) => isCopy(copy, candidate));
      if (!original) originals.push(copy);
      return original ? [duplicateOf(copy, original)] : [];
    });
  });
}

function duplicateOf(copy: Sketched, original: Sketched): Duplicate {
  return {
    id: copy.id,
    copyOf: original.id,
    kind: copy.hash === original.hash ? 'identical' : 'near',
    resemblance: Number(resemblance(copy.sketch, original.sketch).toFixed(2)),
    author: copy.author,
    originalAuthor: original.author,
    day: copy.day,
    originalDay: original.day,
    title: copy.title,
  };
}
