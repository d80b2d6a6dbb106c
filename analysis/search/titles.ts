import type { Store } from '../../infra/clickhouse/store.ts';
import { lowerCase } from '../../language/casing.ts';
import type { Morphology } from '../../language/morphology.ts';
import { WORD } from '../../language/word-pattern.ts';
import type { Language } from '../../schemas/article.ts';
import { eachRow } from './engine-results.ts';
import { familyOf, openingOfRoot, openingPattern, withoutTurkishLetters } from './spelling.ts';

interface TitleWord {
  word: string;
  /** Without Turkish letters. */
  plain: string;
  /** Found when first needed: analysing every word would take most of a command's time. */
  root?: string;
  /** A revision and a position in its title for each use, one after the other. */
  places: number[];
}

/** A query makes two readings when it is respelled. */
const MOST_PARTIAL_READINGS = 2;
const MOST_OPENINGS = 60;

/**
 * Titles are not counted, so the store's index lacks them, and they are few enough to index in memory. A revision
 * never changes, so this only grows; readers pass over the revisions that are no longer current.
 */
export class TitleIndex {
  readonly words = new Map<string, TitleWord>();
  readonly #byInitial = new Map<string, TitleWord[]>();
  readonly #language: Language;
  readonly #morphology: Morphology;
  readonly #read = new Set<number>();
  /** Every title before this revision has been read. */
  #end = 0;
  #partialReadings = 0;
  #reading: Promise<unknown> = Promise.resolve();

  constructor(language: Language, morphology: Morphology) {
    this.#language = language;
    this.#morphology = morphology;
  }

  /**
   * Takes in the titles of the revisions below `end`: at least those with a word that has one of these openings, or
   * all of them. A command that asks one query is thus spared most titles, and a service reads them all once.
   */
  cover(store: Store, end: number, openings?: string[]): Promise<void> {
    const partial = openings && openings.length <= MOST_OPENINGS && this.#partialReadings++ < MOST_PARTIAL_READINGS;
    const done = this.#reading.then(async () => {
      if (end <= this.#end) return;
      await eachRow(
        store,
        `SELECT revision, title FROM revisions
         WHERE revision >= {start:UInt64} AND revision < {end:UInt64} AND title != '' AND match(title, {pattern:String})`,
        { start: this.#end, end, pattern: partial ? openingPattern(openings) : '' },
        ([revision, title]) => this.#add(Number(revision), title),
      );
      if (!partial) this.#end = end;
    });
    this.#reading = done.catch(() => {});
    return done;
  }

  ofFamily(family: string): { word: string; root: string }[] {
    return this.#opening(family, ({ word }) => familyOf(word) === family);
  }

  ofRoot(root: string): { word: string; root: string }[] {
    return this.#opening(withoutTurkishLetters(openingOfRoot(root)), (entry) => this.#rootOf(entry) === root);
  }

  #opening(start: string, fits: (entry: TitleWord) => boolean): { word: string; root: string }[] {
    return (this.#byInitial.get(start[0]) ?? [])
      .filter((entry) => entry.plain.startsWith(start) && fits(entry))
      .map((entry) => ({ word: entry.word, root: this.#rootOf(entry) }));
  }

  #rootOf(entry: TitleWord): string {
    entry.root ??= this.#morphology.bestRoot(entry.word);
    return entry.root;
  }

  #add(revision: number, title: string): void {
    if (this.#read.has(revision)) return;
    this.#read.add(revision);
    let position = 0;
    for (const word of lowerCase(title, this.#language).match(WORD) ?? []) {
      let entry = this.words.get(word);
      if (entry === undefined) {
        entry = { word, plain: withoutTurkishLetters(word), places: [] };
        this.words.set(word, entry);
        this.#byInitial.getOrInsert(entry.plain[0], []).push(entry);
      }
      entry.places.push(revision, ++position);
    }
  }
}
