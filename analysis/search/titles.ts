import type { Store } from '../../infra/clickhouse/store.ts';
import type { Tokeniser } from '../../language/tokens.ts';
import { eachRow } from './engine-results.ts';
import { familyOf } from './spelling.ts';

interface TitleWord {
  word: string;
  root: string;
  /** A revision and a position in its title for each use, one after the other. */
  places: number[];
}

/**
 * Titles are not counted, so the store's index lacks them, and they are few enough to index in memory. A revision
 * never changes, so this only grows; readers pass over the revisions that are no longer current.
 */
export class TitleIndex {
  readonly words = new Map<string, TitleWord>();
  readonly byRoot = new Map<string, TitleWord[]>();
  readonly byFamily = new Map<string, TitleWord[]>();
  readonly #tokenise: Tokeniser;
  #end = 0;
  #reading: Promise<unknown> = Promise.resolve();

  constructor(tokenise: Tokeniser) {
    this.#tokenise = tokenise;
  }

  /** Takes in the titles of the revisions below `end`, after any earlier call has done its part. */
  catchUp(store: Store, end: number): Promise<void> {
    const done = this.#reading.then(() => this.#read(store, end));
    this.#reading = done.catch(() => {});
    return done;
  }

  async #read(store: Store, end: number): Promise<void> {
    if (end <= this.#end) return;
    await eachRow(
      store,
      `SELECT revision, translate(title, '\\t\\n\\r', '   ') FROM revisions
       WHERE revision >= {start:UInt64} AND revision < {end:UInt64} AND title != '' ORDER BY revision`,
      { start: this.#end, end },
      ([revision, title]) => this.#add(Number(revision), title),
    );
    this.#end = end;
  }

  #add(revision: number, title: string): void {
    let position = 0;
    for (const { word, root } of this.#tokenise(title).forms) {
      let entry = this.words.get(word);
      if (entry === undefined) {
        entry = { word, root, places: [] };
        this.words.set(word, entry);
        append(this.byRoot, root, entry);
        append(this.byFamily, familyOf(word), entry);
      }
      entry.places.push(revision, ++position);
    }
    this.#end = revision + 1;
  }
}

export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
