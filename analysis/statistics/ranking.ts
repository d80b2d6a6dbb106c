import type { Store } from '../../infra/clickhouse/store.ts';
import { onlyRow } from '../../infra/clickhouse/store.ts';
import type { Freshness } from '../answer-cache.ts';
import { cachedAnswer, lastAnswer } from '../answer-cache.ts';
import { BOUNDED_MEMORY } from '../large-queries.ts';
import { selectionCondition } from '../selection.ts';
import type { NgramKind } from './ngram-counts.ts';
import { countsIn } from './ngram-counts.ts';
import type { Moment } from './revisions.ts';
import { articlesAt, changesBetween, presentMoment } from './revisions.ts';

/** Their hashes must fit a ClickHouse server's 128 KiB limit on a parameter. */
export const LISTED = 2000;
/** Past this share of change, counting the changes for each question costs more than one recount. */
const MOST_CHANGE = 0.02;
const ALWAYS_FEW = 20_000;

export interface Ranking {
  /** The commonest first, and equals in the order of their bytes. */
  entries: { ngram: string; count: number }[];
  total: number;
}

/** The `LISTED` commonest n-grams at one moment. */
interface Base extends Ranking {
  head: number;
  /** The entries' hashes, which stand for them in SQL. */
  hashes: string[];
}

type Wanted = NgramKind & { top: number; minCount: number };

/**
 * The commonest n-grams, exactly. Counting them reads the whole corpus, so a long list is kept, and later questions
 * count only the articles that have come or gone since. No n-gram outside the list can have more than the list's last
 * count plus its own gain; wherever that bound leaves the answer in doubt, everything is counted again.
 */
export async function commonest(store: Store, wanted: Wanted, freshness?: Freshness): Promise<Ranking> {
  const { n, roots, letters } = wanted;
  const moment = await presentMoment(store);
  const question = ['ranking', moment.epoch, n, roots, letters, selectionCondition(wanted)];
  const base = freshness === 'exact' ? undefined : await lastAnswer<Base>(store, question);
  const { entries, total } =
    (base && (await broughtUpToDate(store, base, wanted, moment))) ??
    (await cachedAnswer(store, question, () => countBase(store, wanted), 'exact'));
  return { entries: entries.filter(({ count }) => count >= wanted.minCount).slice(0, wanted.top), total };
}

async function countBase(store: Store, kind: NgramKind): Promise<Base> {
  const { head, language } = await presentMoment(store);
  const { sql, parameters } = selectionCondition(kind);
  const articles = articlesAt(head, sql);
  const { occurrences, total } = countsIn(articles, kind, language);
  const listed = (only?: string): Promise<{ ngram: string; count: number; hash: string; total: number }[]> =>
    store.rows(
      `SELECT ngram, count, toString(cityHash64(ngram)) AS hash, (${total}) AS total
       FROM (${countsIn(articles, kind, language, only).counts} ORDER BY count DESC, ngram LIMIT ${LISTED})
       ORDER BY count DESC, ngram`,
      parameters,
      BOUNDED_MEMORY,
    );
  // Hashes group four times as fast as runs of words, so they pick the candidates, which are then counted by their text.
  const candidates = `SELECT cityHash64(gram) AS hash FROM ${occurrences}
    GROUP BY hash HAVING count() > 1 ORDER BY count() DESC LIMIT ${LISTED} WITH TIES`;
  const repeated = kind.letters ? [] : await listed(`cityHash64(gram) IN (${candidates})`);
  const rows = repeated.length === LISTED ? repeated : await listed();
  return {
    head,
    entries: rows.map(({ ngram, count }) => ({ ngram, count })),
    hashes: rows.map(({ hash }) => hash),
    total: rows[0]?.total ?? 0,
  };
}

async function broughtUpToDate(store: Store, base: Base, wanted: Wanted, now: Moment): Promise<Ranking | undefined> {
  if (base.head >= now.head) return base;
  const { sql, parameters } = selectionCondition(wanted);
  const changes = changesBetween(base.head, now.head, sql);
  const changed = await onlyRow<{ words: number }>(
    store,
    `SELECT sum(word_count) AS words FROM ${changes}`,
    parameters,
  );
  if (changed.words === 0) return base;
  if (changed.words > Math.max(ALWAYS_FEW, base.total * MOST_CHANGE)) return undefined;

  const { counts } = countsIn(changes, wanted, now.language);
  const change = await onlyRow<{ listed: [string, number][]; mostUnlisted: number; total: number }>(
    store,
    `WITH cityHash64(ngram) IN (SELECT toUInt64(arrayJoin({hashes:Array(String)}))) AS is_listed
     SELECT groupArrayIf((ngram, count), is_listed) AS listed, maxIf(count, NOT is_listed) AS mostUnlisted, sum(count) AS total
     FROM (${counts})`,
    { ...parameters, hashes: base.hashes },
  );
  const gains = new Map(change.listed);
  const entries = base.entries
    .map(({ ngram, count }) => ({ ngram, count: count + (gains.get(ngram) ?? 0) }))
    .sort((a, b) => b.count - a.count || Buffer.compare(Buffer.from(a.ngram), Buffer.from(b.ngram)));
  const unlistedAtMost = (base.entries[LISTED - 1]?.count ?? 0) + Math.max(change.mostUnlisted, 0);
  const neededToEnter = Math.max(entries[wanted.top - 1]?.count ?? 0, wanted.minCount);
  return unlistedAtMost < neededToEnter ? { entries, total: base.total + change.total } : undefined;
}
