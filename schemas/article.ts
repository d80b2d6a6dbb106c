export const LANGUAGES = ['tr', 'uk'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The longest text stored as one article, in UTF-16 units: longer than War and Peace. */
export const MAX_TEXT_LENGTH = 4_000_000;
/** The longest word, in UTF-16 units. Longer runs of letters are encoded data, not language. */
export const MAX_WORD_LENGTH = 10_000;

/** An article as a crawler or a file reader hands it over. An unknown string field is empty. */
export interface Article {
  /** The identity: the id as given, else the canonical URL, else the path, else a hash of author and text. */
  id: string;
  /** The text as received, with paragraphs on lines of their own. */
  text: string;
  authors: string[];
  title: string;
  /** ISO 8601 with a UTC offset, in the source's own zone, so its first ten characters are the day of publication. */
  publishedAt: string | null;
  updatedAt: string | null;
  url: string;
  source: string;
  category: string;
}

/** A record that could not be read. It is kept as a dead letter and the rest go on. */
export interface Rejection {
  kind: 'rejected';
  /** Where the record stood: `file:line`, a path or a URL. */
  origin: string;
  reason: string;
  /** The original bytes, complete enough to be read again by themselves (a CSV row comes with its header). */
  bytes: Uint8Array;
  /** A file name whose extension says how to read `bytes` again. */
  fileName: string;
  /** The options that it was read with and a replay needs too, as JSON. */
  readOptions?: string;
}

/** What a source yields for each record. */
export type Reading = { kind: 'article'; article: Article; origin: string } | Rejection;

/** Where sources deliver. */
export interface Intake {
  /** Resolves once the readings are durable: counted when embedded, acknowledged by the broker on Kafka. */
  submit(readings: Reading[], via: 'ingest' | 'crawl'): Promise<void>;
  /** Takes articles out of the store and of every count, with the same guarantee. */
  remove(ids: string[]): Promise<void>;
}
