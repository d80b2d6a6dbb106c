-- The log: the source of truth, from which every count can be made again. Rows never change. A batch of rows is one
-- insert and so one part, which makes it appear whole or not at all. `batch` is the batch's first revision number.
CREATE TABLE IF NOT EXISTS revisions
(
    revision UInt64,
    batch UInt64,
    -- Lets a writer see whether the batch that won a number is its own.
    proposal String,
    committed_at DateTime,
    -- `seen` only advances an article's stamp. `recipe` holds, in `received`, how text is analysed from there on.
    kind Enum8('article' = 1, 'removal' = 2, 'seen' = 3, 'recipe' = 4),
    -- A 48-bit hash of `id`, so that a batch's articles are looked up by short numbers. Matches are confirmed on `id`.
    identity UInt64,
    id String,
    -- When the source read the article, in microseconds.
    stamp UInt64,
    -- Every earlier row of this id that this row hides, and the one among them whose counts it takes back.
    supersedes Array(UInt64),
    retracts UInt64,
    content_hash String,
    -- The article's fields as received, as JSON, and its text where normalising changed it.
    received String,
    received_text String,
    url String,
    source LowCardinality(String),
    category LowCardinality(String),
    author_key LowCardinality(String),
    authors Array(String),
    title String,
    published_at Nullable(DateTime64(0, 'Europe/Istanbul')),
    updated_at Nullable(DateTime64(0, 'Europe/Istanbul')),
    day Nullable(Date32),
    word_count UInt32,
    sentence_count UInt32,
    -- The normalised text, cut where each sentence starts; joined, the pieces are the text.
    pieces Array(String),
    words Array(Array(String)),
    roots Array(Array(String)),
    mentions Array(Tuple(sentence UInt32, name String, person String, role String, rule String, verb String, quotation String))
)
ENGINE = MergeTree
ORDER BY revision
-- Small granules, since concordances and search fetch scattered articles.
SETTINGS index_granularity = 32, ${durable};

-- What a writer sends. Lists arrive as delimited text, which is cheaper to write and to parse than array literals:
-- 0x1E stands between sentences, authors and mentions, 0x1F between a mention's fields, a space between words.
CREATE TABLE IF NOT EXISTS proposals
(
    revision UInt64, batch UInt64, proposal String, kind String, identity UInt64, id String, stamp UInt64,
    supersedes Array(UInt64), retracts UInt64, content_hash String, received String, received_text String,
    url String, source String, category String, author_key String, author_list String, title String,
    published String, updated String, piece_list String, word_list String, root_list String, mention_list String
)
ENGINE = Null;

-- The deduplication token decides between writers that propose the same number at once. The WHERE clause stops one
-- that comes back after the token has left the deduplication window.
CREATE MATERIALIZED VIEW IF NOT EXISTS accept_proposals TO revisions AS
WITH
    (list -> arrayResize(splitByChar('\x1E', list), countSubstrings(list, '\x1E') + notEmpty(list))) AS items,
    -- A date outside the column's range would be clamped to a wrong one, so it stays in `received` alone.
    (iso -> if(left(iso, 4) BETWEEN '1900' AND '2298', iso, '')) AS in_range
SELECT
    revision, batch, proposal, now() AS committed_at, kind, identity, id, stamp, supersedes, retracts, content_hash,
    received, received_text, url, source, category, author_key, items(author_list) AS authors, title,
    parseDateTime64BestEffortOrNull(in_range(published), 0, 'Europe/Istanbul') AS published_at,
    parseDateTime64BestEffortOrNull(in_range(updated), 0, 'Europe/Istanbul') AS updated_at,
    toDate32OrNull(left(in_range(published), 10)) AS day,
    arraySum(sentence -> length(sentence), words) AS word_count,
    length(words) AS sentence_count,
    items(piece_list) AS pieces,
    arrayMap(sentence -> splitByChar(' ', sentence), items(word_list)) AS words,
    arrayMap(sentence -> splitByChar(' ', sentence), items(root_list)) AS roots,
    arrayMap(f -> (toUInt32OrZero(f[1]), f[2], f[3], f[4], f[5], f[6], f[7]),
        arrayMap(mention -> splitByChar('\x1F', mention), items(mention_list))) AS mentions
FROM proposals
WHERE batch > (SELECT max(revision) FROM revisions);

-- A batch is open until it stands here. `doubtful` marks one whose counting spanned a restart of the engine.
CREATE TABLE IF NOT EXISTS counted_batches (batch UInt64, doubtful Bool, counted_at DateTime64(3) DEFAULT now64(3))
ENGINE = MergeTree
ORDER BY batch
SETTINGS ${durable};

-- Every count equalled a recount when the log ended at `revision`.
CREATE TABLE IF NOT EXISTS verifications (revision UInt64, verified_at DateTime DEFAULT now())
ENGINE = MergeTree
ORDER BY revision;

-- Short, renewed leases: `hold` asks writers to wait, and `rebuild` keeps a second rebuild from starting.
CREATE TABLE IF NOT EXISTS leases (purpose String, holder String, renewed_at DateTime64(6) DEFAULT now64(6), seconds UInt32)
ENGINE = ReplacingMergeTree(renewed_at)
ORDER BY (purpose, holder);

CREATE VIEW IF NOT EXISTS live_leases AS
SELECT purpose, holder FROM leases FINAL WHERE renewed_at + toIntervalSecond(seconds) > now64(6);

CREATE VIEW IF NOT EXISTS open_batches AS
SELECT batch, max(revision) AS last, any(kind) = 'recipe' AS is_recipe, any(committed_at) AS committed_at
FROM revisions
WHERE batch NOT IN (SELECT batch FROM counted_batches)
GROUP BY batch;

-- Rows that no later row hides.
CREATE VIEW IF NOT EXISTS latest_revisions AS
SELECT * FROM revisions WHERE revision NOT IN (SELECT arrayJoin(supersedes) FROM revisions);

CREATE VIEW IF NOT EXISTS current_revisions AS
SELECT * FROM latest_revisions WHERE kind = 'article';

CREATE VIEW IF NOT EXISTS analysis_recipe AS
SELECT revision, received AS recipe, JSONExtractString(received, 'language') AS language,
    JSONExtractUInt(received, 'version') AS version
FROM revisions
WHERE kind = 'recipe'
ORDER BY revision DESC
LIMIT 1;

-- The same record rejected twice is one row. `bytes_base64` is what was read, whatever its encoding.
CREATE TABLE IF NOT EXISTS dead_letter_log
(
    id String, rejected_at DateTime64(6) DEFAULT now64(6), stamp UInt64, stage LowCardinality(String), origin String,
    reason String, file_name String, read_options String, bytes_base64 String
)
ENGINE = ReplacingMergeTree(rejected_at)
ORDER BY id
SETTINGS index_granularity = 128, ${durable};

CREATE VIEW IF NOT EXISTS dead_letters AS
SELECT id, toDateTime(rejected_at) AS rejected_at, stage, origin, reason, base64Decode(bytes_base64) AS bytes
FROM dead_letter_log FINAL;
