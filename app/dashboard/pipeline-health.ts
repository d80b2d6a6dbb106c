import type { Store } from '../../infra/clickhouse/store.ts';

const NEWEST_LETTERS = 20;

export interface SourceHealth {
  source: string;
  scheduled: boolean;
  crawledAt: string | null;
  articleAt: string | null;
  /** Empty unless the last pass failed. */
  error: string;
  articles: number;
  failures: number;
  selectorMisses: number;
}

export interface Rejection {
  id: string;
  rejectedAt: string;
  stage: string;
  origin: string;
  reason: string;
}

const iso = (column: string): string => `formatDateTime(${column}, '%FT%TZ', 'UTC')`;

/** Failing sources first. */
export function sourceHealth(store: Store): Promise<SourceHealth[]> {
  return store.rows(
    `SELECT source, toBool(scheduled) AS scheduled, error, articles, failures, selector_misses AS selectorMisses,
       ${iso('last_crawled_at')} AS crawledAt,
       ${iso('last_article_at')} AS articleAt
     FROM source_health ORDER BY healthy, source`,
  );
}

export function newestDeadLetters(store: Store): Promise<Rejection[]> {
  return store.rows(
    `SELECT id, ${iso('rejected_at')} AS rejectedAt, stage, origin, reason
     FROM dead_letters ORDER BY rejected_at DESC, origin LIMIT ${NEWEST_LETTERS}`,
  );
}
