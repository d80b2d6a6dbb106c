import type { DateOrder } from '../../schemas/dates.ts';

export const FIELDS = [
  'id',
  'text',
  'author',
  'authors',
  'title',
  'publishedAt',
  'time',
  'updatedAt',
  'url',
  'source',
  'category',
] as const;
export type Field = (typeof FIELDS)[number];

export const FORMATS = ['jsonl', 'json', 'csv', 'text', 'html', 'warc', 'xml', 'parquet'] as const;
export type Format = (typeof FORMATS)[number];

export interface ReadOptions {
  /** Bytes as they are stored, so packed ones for gzip. Standard input adds nothing to either figure. */
  onProgress?(bytesRead: number, bytesTotal: number): void;
  /** Told of what is passed over without being a fault: a picture in a folder, a front page in a web archive. */
  onSkip?(origin: string, reason: string): void;
  /** The column or key that holds a field, where its name is not a usual one. A dot reaches into a JSON object. */
  map?: Partial<Record<Field, string>>;
  /** Values for the records that lack them. */
  defaults?: Partial<Record<'author' | 'source' | 'category', string>>;
  format?: Format;
  encoding?: string;
  dateOrder?: DateOrder;
  timeZone?: string;
}

/** One file being read. */
export interface ArticleFile {
  /** As the user knows it, for messages. */
  name: string;
  /** The identity of an article that fills the file: its full path. Standard input has none. */
  path?: string;
  /** Its bytes are not the ones at `path`: they were unpacked, or kept in a dead letter. */
  detached?: boolean;
  /** The author that its folder stands for. */
  author?: string;
  /** A pipe, whose records must not wait for later ones. */
  live?: boolean;
  options: ReadOptions;
}
