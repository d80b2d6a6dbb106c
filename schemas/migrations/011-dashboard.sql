-- Queries that users keep as live panels. The newest row of a title stands, and an empty `sql` takes the panel away.
CREATE TABLE IF NOT EXISTS dashboard_panels
(
    title String,
    sql String,
    view LowCardinality(String),
    saved_at DateTime64(6) DEFAULT now64(6)
)
ENGINE = ReplacingMergeTree(saved_at)
ORDER BY title
SETTINGS ${durable};
