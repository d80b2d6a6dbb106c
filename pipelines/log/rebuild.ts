import { dropDatabase } from '../../infra/clickhouse/layout.ts';
import { migrate } from '../../infra/clickhouse/migrate.ts';
import type { Store } from '../../infra/clickhouse/store.ts';
import { GiveUpError } from '../../schemas/errors.ts';
import type { DeadLetter, RawArticle } from '../../schemas/messages.ts';
import type { Recipe } from '../../schemas/recipe.ts';
import type { Analyse } from '../analysis-pool.ts';
import { storeDeadLetters } from '../dead-letters.ts';
import { bareRow, receivedArticle } from './article-row.ts';
import { countBatch, finishOpenBatches } from './counting.ts';
import type { Entry } from './entries.ts';
import { append, propose, readLogState, recipeEntry } from './entries.ts';
import { withLease } from './leases.ts';
import { readStored, successor } from './plan.ts';
import { dropAbandonedShadows, RebuildRunningError, shadowName } from './shadows.ts';
import { logSlices } from './verify.ts';

/** A row of the log, less everything that analysis makes. */
export interface SourceRow {
  revision: number;
  kind: Entry['kind'];
  id: string;
  stamp: number;
  received: string;
  text: string;
}

export interface RebuildOptions {
  recipe: Recipe;
  analyse: Analyse;
  /** A backup to fill an empty store from: the log's rows in order, and a step that loads the other tables. */
  restored?: { rows: AsyncIterable<SourceRow[]>; restoreTables(store: Store): Promise<void> };
  onProgress?: (articles: number, words: number) => void;
}

const SLICE_WORDS = 1_000_000;
/** Counting each row as at least this many words keeps a slice under the 5,000 articles that one look-up takes. */
const ROW_WEIGHT = 250;

/** Selects the log's latest rows as `SourceRow`s. */
export const SOURCE_ROWS = `
  SELECT revision, kind, id, stamp, received, if(received_text = '', arrayStringConcat(pieces), received_text) AS text
  FROM latest_revisions WHERE kind != 'recipe'`;

/** Those after a revision, in order and in slices of bounded size. */
async function* latestRows(store: Store, after = 0): AsyncIterable<SourceRow[]> {
  for (const slice of await logSlices(store, after, SLICE_WORDS, ROW_WEIGHT)) {
    yield await store.rows<SourceRow>(
      `${SOURCE_ROWS} AND revision BETWEEN {first:UInt64} AND {last:UInt64} ORDER BY revision`,
      slice,
    );
  }
}

/**
 * Analyses every stored article again into a second database, catches up with what arrived meanwhile, and switches over.
 * The switch is an entry in the log like any other, so no article can slip in between the last copy and the switch, and
 * whoever comes next finishes a switch that was killed. Until then nothing that readers see has changed.
 */
export function rebuild(store: Store, options: RebuildOptions): Promise<DeadLetter[]> {
  return withLease(store, 'rebuild', async (holder) => {
    const rivals = await store.rows(
      `SELECT 1 FROM live_leases WHERE purpose = 'rebuild' AND holder != {holder:String}`,
      { holder },
    );
    if (rivals.length > 0)
      throw new RebuildRunningError('Another rebuild is running on this store. Try again when it has finished.');
    await finishOpenBatches(store);
    await dropAbandonedShadows(store);
    if (options.restored) {
      await refuseUnlessEmpty(store);
      // Before the articles, so that a restore that was killed can simply be repeated.
      await options.restored.restoreTables(store);
    }
    const shadow = store.inDatabase(shadowName(store, holder));
    const copy = new Copy(shadow, options);
    try {
      await migrate(shadow);
      await copy.take(options.restored?.rows ?? latestRows(store));
    } catch (error) {
      await store.command(dropDatabase(shadow.database, store.layout)).catch(() => {});
      throw error;
    }
    await withLease(store, 'hold', async () => {
      for (let switched = false; !switched;) {
        const { head } = await readLogState(store);
        await finishOpenBatches(store);
        if (options.restored) await refuseUnlessEmpty(store);
        else await copy.take(latestRows(store, copy.last));
        // This fails if the copy was taken for abandoned while this process stalled.
        const first = Math.max(head, (await readLogState(shadow)).head) + 1;
        switched = (await append(store, [recipeEntry(options.recipe, shadow.database)], head, first)) !== null;
      }
      await finishOpenBatches(store);
    });
    await storeDeadLetters(store, copy.rejected);
    return copy.rejected;
  });
}

async function refuseUnlessEmpty(store: Store): Promise<void> {
  const rows = await store.rows(`SELECT 1 FROM revisions WHERE kind != 'recipe' LIMIT 1`);
  if (rows.length > 0)
    throw new GiveUpError('This store already holds articles. Restore into a new data folder or database.');
}

/** Fills the second database. Rows keep their revision numbers, which indexes and profiles refer to. */
class Copy {
  last = 0;
  readonly rejected: DeadLetter[] = [];
  readonly #shadow: Store;
  readonly #options: RebuildOptions;

  constructor(shadow: Store, options: RebuildOptions) {
    this.#shadow = shadow;
    this.#options = options;
  }

  /** One slice is analysed while the one before it is written. */
  async take(slices: AsyncIterable<SourceRow[]>): Promise<void> {
    let writing = Promise.resolve();
    for await (const rows of slices) {
      if (rows.length === 0) continue;
      const [analysed] = await Promise.all([this.#analyse(rows), writing]);
      writing = this.#write(rows, analysed);
      writing.catch(() => {});
    }
    await writing;
  }

  /** Each article's new row by revision. One that the new recipe refuses has none, and becomes a dead letter. */
  async #analyse(rows: SourceRow[]): Promise<Map<number, Uint8Array>> {
    const articles = rows.filter((row) => row.kind === 'article');
    const messages = articles.map(
      ({ id, stamp, received, text }): RawArticle => ({
        kind: 'article',
        via: 'ingest',
        origin: id,
        stamp,
        article: receivedArticle(id, received, text),
      }),
    );
    const analysed = new Map<number, Uint8Array>();
    let words = 0;
    for (const [index, message] of (await this.#options.analyse(messages, this.#options.recipe)).entries()) {
      if (message.kind === 'rejected') this.rejected.push(message);
      if (message.kind !== 'article') continue;
      analysed.set(articles[index].revision, message.row);
      words += message.words;
    }
    this.#options.onProgress?.(analysed.size, words);
    return analysed;
  }

  async #write(rows: SourceRow[], analysed: Map<number, Uint8Array>): Promise<void> {
    const stored = await readStored(
      this.#shadow,
      rows.map((row) => row.id),
    );
    const entries = rows.map(({ revision, kind, id, stamp }) => {
      const row = analysed.get(revision);
      const kept = kind === 'article' && !row ? 'removal' : kind;
      return { ...successor(stored.get(id), kept, id, stamp, row ?? bareRow()), revision };
    });
    await propose(this.#shadow, entries);
    this.last = rows[rows.length - 1].revision;
    await countBatch(this.#shadow, { batch: rows[0].revision, last: this.last });
  }
}
