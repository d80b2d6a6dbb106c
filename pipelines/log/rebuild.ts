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
  /** Rows from a backup, in order, to fill an empty store with. */
  restored?: AsyncIterable<SourceRow[]>;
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
      throw new GiveUpError('Another rebuild is running on this store. Try again when it has finished.');
    await finishOpenBatches(store);
    await dropAbandonedShadows(store);
    const shadow = store.inDatabase(`${store.database}_rebuild_${holder.slice(0, 8)}`);
    await migrate(shadow);
    const copy = new Copy(shadow, options);
    if (options.restored) await refuseUnlessEmpty(store);
    await copy.take(options.restored ?? latestRows(store));

    await withLease(store, 'hold', async () => {
      for (let switched = false; !switched; ) {
        const { head } = await readLogState(store);
        await finishOpenBatches(store);
        if (options.restored) await refuseUnlessEmpty(store);
        else await copy.take(latestRows(store, copy.last));
        const entry = recipeEntry(options.recipe, shadow.database);
        switched = (await append(store, [entry], head, Math.max(head, copy.last) + 1)) !== null;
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

async function dropAbandonedShadows(store: Store): Promise<void> {
  const shadows = await store.rows<{ name: string }>(
    `SELECT name FROM system.databases WHERE match(name, concat('^', currentDatabase(), '_rebuild_[0-9a-f]{8}$'))`,
  );
  for (const { name } of shadows) await store.command(dropDatabase(name, store.layout));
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
