-- A build writes its rows under a random `build` id, and last of all its row here, which makes it a version. So a
-- version appears whole or not at all. `details` is JSON: scope, recipe, changes, held-back tallies and authors.
CREATE TABLE IF NOT EXISTS profile_builds (version UInt32, build String, built_at DateTime DEFAULT now(), details String)
ENGINE = MergeTree
ORDER BY version
SETTINGS ${durable};

-- The latest row names the version in use; 0, or no row, means the newest.
CREATE TABLE IF NOT EXISTS profile_pins (version UInt32, pinned_at DateTime64(6) DEFAULT now64(6))
ENGINE = MergeTree
ORDER BY pinned_at
SETTINGS ${durable};

-- The models, compressed and in base64. A partition for each build lets one be dropped at once.
CREATE TABLE IF NOT EXISTS profile_parts
(
    build String, part String, chunk UInt32, data String CODEC(ZSTD(1)), written_at DateTime DEFAULT now()
)
ENGINE = MergeTree
PARTITION BY build
ORDER BY (part, chunk)
SETTINGS index_granularity = 1, ${durable};

-- The snapshot. `used` marks the articles that the models were made of.
CREATE TABLE IF NOT EXISTS profile_articles (build String, author String, revision UInt64, id String, used Bool)
ENGINE = MergeTree
PARTITION BY build
ORDER BY (author, revision)
SETTINGS ${durable};

CREATE TABLE IF NOT EXISTS profile_authors
(
    build String,
    author String,
    statistics Tuple(
        articles UInt32, words UInt32, wordsPerArticle Float64, distinctWordsPerArticle Float64, typeTokenRatio Float64,
        hapaxRatio Float64, entropyBits Float64, sentenceLength Float64, wordLength Float64,
        wordsPerMark Map(String, Nullable(Float64))),
    phrases Array(Tuple(n UInt8, phrase String, count UInt32, otherAuthors UInt32)),
    nearest Array(Tuple(author String, similarity Float64))
)
ENGINE = MergeTree
PARTITION BY build
ORDER BY author
SETTINGS ${durable};

-- A letter for each word's part of speech, so that a later build need not tag an unchanged article again.
CREATE TABLE IF NOT EXISTS profile_tags_cache (recipe String, revision UInt64, tags String)
ENGINE = ReplacingMergeTree
ORDER BY (recipe, revision)
SETTINGS index_granularity = 256;

CREATE VIEW IF NOT EXISTS profile_versions AS
SELECT version, built_at,
    version = coalesce(
        nullIf((SELECT argMax(version, pinned_at) FROM profile_pins), 0), (SELECT max(version) FROM profile_builds)) AS active,
    JSONExtractString(details, 'kind') AS kind,
    JSONLength(details, 'authors') AS authors,
    JSONExtractUInt(details, 'articles') AS articles,
    JSONExtractUInt(details, 'words') AS words,
    JSONExtractUInt(details, 'heldBack', 'stretches', 'texts') AS held_back,
    JSONExtractUInt(details, 'heldBack', 'stretches', 'correct') / held_back AS accuracy,
    JSONExtractUInt(details, 'heldBack', 'pieces', 'correct') / JSONExtractUInt(details, 'heldBack', 'pieces', 'texts') AS excerpt_accuracy,
    JSONExtractString(details, 'digest') AS digest,
    build, details
FROM profile_builds;

-- These three describe the version in use.
CREATE VIEW IF NOT EXISTS author_profiles AS
SELECT author, statistics.articles AS articles, statistics.words AS words,
    statistics.wordsPerArticle AS words_per_article, statistics.distinctWordsPerArticle AS distinct_words_per_article,
    statistics.typeTokenRatio AS type_token_ratio, statistics.hapaxRatio AS hapax_ratio,
    statistics.entropyBits AS entropy_bits, statistics.sentenceLength AS sentence_length,
    statistics.wordLength AS word_length, statistics.wordsPerMark AS words_per_mark
FROM profile_authors
WHERE build = (SELECT any(build) FROM profile_versions WHERE active);

CREATE VIEW IF NOT EXISTS author_phrases AS
SELECT author, item.n AS n, item.phrase AS phrase, item.count AS count, item.otherAuthors AS other_authors
FROM profile_authors
ARRAY JOIN phrases AS item
WHERE build = (SELECT any(build) FROM profile_versions WHERE active);

CREATE VIEW IF NOT EXISTS author_similarities AS
SELECT author, item.author AS other, item.similarity AS similarity
FROM profile_authors
ARRAY JOIN nearest AS item
WHERE build = (SELECT any(build) FROM profile_versions WHERE active);
