-- Answers that took long to compute, as JSON. `version` is the corpus version that was read before computing.
CREATE TABLE IF NOT EXISTS answer_cache
(
    key String,
    version UInt64,
    started_at DateTime64(3),
    seconds Float64,
    answer String
)
ENGINE = ReplacingMergeTree(started_at)
ORDER BY key
TTL toDateTime(started_at) + INTERVAL 30 DAY
SETTINGS index_granularity = 1, ${durable};
