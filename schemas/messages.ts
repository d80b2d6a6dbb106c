import type { Article, Language } from './article.ts';

export const STAGES = ['normalise', 'sentences', 'ngrams'] as const;
export type Stage = (typeof STAGES)[number];

interface Stamped {
  /** When the source read the record, in microseconds. Of two revisions the later stamp wins, in whatever order they arrive. */
  stamp: number;
}

interface FromSource extends Stamped {
  kind: 'article';
  /** `ingest` restores a removed article; a crawl does not. */
  via: 'ingest' | 'crawl';
  origin: string;
}

export interface RawArticle extends FromSource {
  article: Article;
  /** The language that the sender named, if any. A store of another language refuses the article. */
  language?: Language;
}

export interface NormalisedArticle extends RawArticle {
  recipe: string;
  normalised: { text: string; title: string; authors: string[] };
}

export interface AnalysedArticle extends FromSource {
  id: string;
  recipe: string;
  contentHash: string;
  updatedAt: string | null;
  words: number;
  /** The article's columns of the log, ready to insert. */
  row: Uint8Array;
}

export interface Removal extends Stamped {
  kind: 'removal';
  id: string;
}

/** A record that cannot go on. Like a removal it passes through the later stages unchanged, and the last one stores it. */
export interface DeadLetter extends Stamped {
  kind: 'rejected';
  stage: 'read' | Stage;
  origin: string;
  reason: string;
  fileName: string;
  readOptions?: string;
  bytes: Uint8Array;
}

export type Message<Payload> = Payload | Removal | DeadLetter;

let lastStamp = 0;

/** Strictly increasing in a process, and later than `floor`, so a clock that was set back cannot hide an edit. */
export function nextStamp(floor = 0): number {
  lastStamp = Math.max(Date.now() * 1000, lastStamp + 1, floor + 1);
  return lastStamp;
}
