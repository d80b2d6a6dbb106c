import type { Store } from '../infra/clickhouse/store.ts';
import { onlyRow } from '../infra/clickhouse/store.ts';
import type { Broker } from '../infra/kafka/broker.ts';
import { TOPIC_OF } from '../infra/kafka/topics.ts';
import { within } from '../infra/retry.ts';
import type { Stage } from '../schemas/messages.ts';
import { STAGES } from '../schemas/messages.ts';

export interface Status {
  language: string;
  analysisVersion: number;
  articles: number;
  words: number;
  authors: number;
  /** Articles and words stored in the last minute and hour, by any process. */
  articlesLastMinute: number;
  wordsLastMinute: number;
  articlesLastHour: number;
  lastStoredAt: string | null;
  /** The 95th percentile, over the last hour, of the seconds from a source's reading an article to its being counted. */
  freshnessSeconds: number | null;
  /** Batches that are stored and not yet counted. */
  openBatches: number;
  deadLetters: number;
  /** Messages waiting for each stage; null while Kafka does not answer. Embedded, nothing waits between stages. */
  lag: Record<Stage, number> | null;
}

const KAFKA_ANSWER_MS = 4000;

/** The pipeline at a glance. `derlem status`, the metrics and the dashboard all read this. */
export async function readStatus(store: Store, broker?: Broker): Promise<Status> {
  const [stored, lag] = await Promise.all([
    onlyRow<Omit<Status, 'lag'>>(
      store,
      `WITH committed_at > now() - 60 AS this_minute,
           (SELECT tuple(language, version) FROM analysis_recipe) AS recipe,
           (SELECT tuple(sum(articles), sum(words), countIf(author != '')) FROM author_totals) AS totals
       SELECT recipe.1 AS language, recipe.2 AS analysisVersion, totals.1 AS articles, totals.2 AS words, totals.3 AS authors,
           countIf(this_minute) AS articlesLastMinute, sumIf(word_count, this_minute) AS wordsLastMinute, count() AS articlesLastHour,
           (SELECT formatDateTime(maxOrNull(committed_at), '%FT%TZ', 'UTC') FROM revisions WHERE kind = 'article') AS lastStoredAt,
           round(quantileOrNullIf(0.95)(toFloat64(counted_at) - stamp / 1e6, counted.batch > 0), 2) AS freshnessSeconds,
           (SELECT count() FROM open_batches) AS openBatches, (SELECT count() FROM dead_letter_log FINAL) AS deadLetters
       FROM revisions AS recent
       LEFT ANY JOIN (SELECT batch, counted_at FROM counted_batches WHERE counted_at > now() - 3600) AS counted ON recent.batch = counted.batch
       WHERE kind = 'article' AND committed_at > now() - 3600 AND proposal != ''`,
    ),
    readLag(broker),
  ]);
  return { ...stored, lag };
}

async function readLag(broker?: Broker): Promise<Status['lag']> {
  const lags = Promise.all(STAGES.map(async (stage) => [stage, (await broker?.lag(TOPIC_OF[stage], stage)) ?? 0]));
  return within(KAFKA_ANSWER_MS, lags).then(Object.fromEntries, () => null);
}
