-- What each source has led to: the frontier still to be read, and what came of the rest. The fields are described on
-- `PageRecord`. Times are milliseconds since 1970, and 0 is never.
CREATE TABLE IF NOT EXISTS crawl_pages
(
    address String,
    source LowCardinality(String),
    url String,
    role Enum8('article' = 1, 'archive' = 2, 'page' = 3, 'part' = 4),
    state Enum8('pending' = 1, 'held' = 2, 'done' = 3, 'alias' = 4, 'known' = 5, 'skipped' = 6),
    reason String,
    title String,
    authors Array(String),
    published_at String,
    modified_at String,
    doubtful Bool,
    article_id String,
    text_hash String,
    content_hash String,
    etag String,
    last_modified String,
    found_at UInt64,
    checked_at UInt64,
    due_at UInt64,
    attempts UInt32,
    horizon UInt64,
    depth UInt32,
    pages String,
    written_at DateTime64(6) DEFAULT now64(6),
    INDEX by_source source TYPE set(0),
    INDEX by_article article_id TYPE bloom_filter(0.001),
    INDEX by_text text_hash TYPE bloom_filter(0.001)
)
ENGINE = ReplacingMergeTree(written_at)
-- The address comes first, since a page that any source has read is not fetched again.
ORDER BY (address, source)
SETTINGS index_granularity = 1024, ${durable};

-- Sources that `derlem run` crawls: those added by command, and a copy of those in its settings.
CREATE TABLE IF NOT EXISTS crawl_sources
(
    url String,
    origin Enum8('command' = 1, 'settings' = 2),
    -- The source's other fields, as JSON.
    options String,
    removed Bool,
    written_at DateTime64(6) DEFAULT now64(6)
)
ENGINE = ReplacingMergeTree(written_at)
ORDER BY (url, origin)
SETTINGS ${durable};

-- Each batch and each pass adds a row, and merges fold them into one for each source.
CREATE TABLE IF NOT EXISTS crawl_totals
(
    source String,
    site String,
    crawled_at SimpleAggregateFunction(max, UInt64),
    succeeded_at SimpleAggregateFunction(max, UInt64),
    article_at SimpleAggregateFunction(max, UInt64),
    -- The start of the last scheduled pass that came to its end. A restart goes on from it.
    scheduled_at SimpleAggregateFunction(max, UInt64),
    -- The time and the error of the last pass.
    outcome SimpleAggregateFunction(max, Tuple(UInt64, String)),
    articles SimpleAggregateFunction(sum, UInt64),
    failures SimpleAggregateFunction(sum, UInt64),
    misses SimpleAggregateFunction(sumMap, Map(String, UInt64))
)
ENGINE = AggregatingMergeTree
ORDER BY (source, site);

CREATE VIEW IF NOT EXISTS article_aliases AS
SELECT url, article_id, min(fromUnixTimestamp(intDiv(checked_at, 1000))) AS seen_at
FROM crawl_pages FINAL
WHERE state = 'alias'
GROUP BY url, article_id;

-- Scheduled sources, and those that `derlem crawl` has read with success and nobody has removed.
CREATE VIEW IF NOT EXISTS source_health AS
WITH (milliseconds -> nullIf(fromUnixTimestamp(intDiv(milliseconds, 1000)), toDateTime(0))) AS time_of
SELECT source, if(t.site = '', domainWithoutWWW(source), t.site) AS site, s.active > 0 AS scheduled,
    time_of(t.crawled_at) AS last_crawled_at, time_of(t.succeeded_at) AS last_success_at,
    time_of(t.article_at) AS last_article_at, t.outcome.2 AS error, error = '' AS healthy, articles, failures,
    arraySum(mapValues(t.misses)) AS selector_misses, t.misses AS misses_by_rule
FROM (SELECT * FROM crawl_totals FINAL) AS t
FULL JOIN
(
    SELECT url AS source, countIf(NOT removed) AS active, count() AS entries
    FROM crawl_sources FINAL
    GROUP BY url
) AS s USING source
WHERE s.active > 0 OR (s.entries = 0 AND t.succeeded_at > 0);
