import { partsOf } from '../../infra/clickhouse/list-parts.ts';
import type { Store } from '../../infra/clickhouse/store.ts';
import type { Span } from '../../schemas/span.ts';
import type { RankingOptions, SearchOptions } from './options.ts';
import { openRanker } from './rank.ts';
import { createMarker } from './snippet.ts';

export interface Hit {
  id: string;
  score: number;
  title: string;
  titleMatches: Span[];
  author: string;
  source: string;
  url: string;
  /** As 2024-05-19. */
  day: string | null;
  snippet: string;
  matches: Span[];
}

export interface SearchResult {
  /** The words that were searched for, where Turkish letters were put back. */
  readAs: string | null;
  /** How many articles match at all. */
  total: number;
  hits: Hit[];
}

export interface NamedQuery {
  id: string;
  text: string;
}

export interface QueryHits {
  id: string;
  hits: { id: string; score: number }[];
}

type StoredHit = Pick<Hit, 'id' | 'title' | 'author' | 'source' | 'url' | 'day'> & { revision: number; text: string };

export async function search(store: Store, options: SearchOptions): Promise<SearchResult> {
  const { collection, rank } = await openRanker(store, options);
  const [{ query, total, hits }] = await rank([options.query], options.offset + options.top);
  const page = hits.slice(options.offset);
  const [stored, authors] = await Promise.all([
    readRevisions<StoredHit>(
      store,
      'id, title, author_key AS author, source, url, day, arrayStringConcat(pieces) AS text',
      page,
    ),
    collection.remember('authors', '', async () => {
      const rows = await store.rows<{ key: string; author: string }>(
        'SELECT author_key AS key, author FROM author_names',
      );
      return new Map(rows.map(({ key, author }) => [key, author]));
    }),
  ]);
  const marker = createMarker(query);
  return {
    readAs: query.respelled ? query.words.join(' ') : null,
    total,
    hits: page.map(({ revision, score }) => {
      const { id, title, author, source, url, day, text } = stored.get(revision) as StoredHit;
      const snippet = marker.snippet(collection.tokenise(text));
      return {
        id,
        score,
        title,
        titleMatches: marker.whole(collection.tokenise(title)).matches,
        author: authors.get(author) ?? author,
        source,
        url,
        day,
        snippet: snippet.text,
        matches: snippet.matches,
      };
    }),
  };
}

/** The ranked ids for each of many queries, which share their readings of the index. */
export async function searchMany(store: Store, queries: NamedQuery[], options: RankingOptions): Promise<QueryHits[]> {
  const { rank } = await openRanker(store, options);
  const rankings = await rank(
    queries.map(({ text }) => text),
    options.top,
  );
  type Row = { revision: number; id: string };
  const rows = await readRevisions<Row>(
    store,
    'id',
    rankings.flatMap(({ hits }) => hits),
  );
  return rankings.map(({ hits }, index) => ({
    id: queries[index].id,
    hits: hits.map(({ revision, score }) => ({ id: (rows.get(revision) as Row).id, score })),
  }));
}

async function readRevisions<Row extends { revision: number }>(
  store: Store,
  columns: string,
  hits: { revision: number }[],
): Promise<Map<number, Row>> {
  const rows = new Map<number, Row>();
  for (const part of partsOf(new Set(hits.map(({ revision }) => String(revision))))) {
    const sql = `SELECT revision, ${columns} FROM revisions WHERE revision IN {revisions:Array(UInt64)}`;
    for (const row of await store.rows<Row>(sql, { revisions: part.map(Number) })) rows.set(row.revision, row);
  }
  return rows;
}
