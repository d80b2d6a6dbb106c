-- Every count is a materialised view of this table. A batch passes through it as signed rows: each new revision with
-- sign 1, and the stored analysis of each revision it replaces with sign -1.
--
-- `verify` and `rebuild` find the views by themselves, given three rules: a view reads `counting` and nothing else; its
-- target's amounts are the columns of type Int8 or Int64, and add up over articles; all other columns are keys.
CREATE TABLE IF NOT EXISTS counting
(
    sign Int8,
    revision UInt64,
    source LowCardinality(String),
    category LowCardinality(String),
    author_key LowCardinality(String),
    authors Array(String),
    day Nullable(Date32),
    word_count UInt32,
    sentence_count UInt32,
    words Array(Array(String)),
    roots Array(Array(String)),
    mentions Array(Tuple(sentence UInt32, name String, person String, role String, rule String, verb String, quotation String))
)
ENGINE = Null;

-- The sort key of `positions`: 12 bits from a word's first four bytes, which keeps the forms of a root together,
-- 12 from the whole word, and 8 from the next word. It only finds rows; matches are always confirmed on the words.
CREATE FUNCTION IF NOT EXISTS derlem_position_key AS (word, next) -> toUInt32(
    bitShiftLeft(bitShiftRight(intHash64(reinterpretAsUInt32(word)), 52), 20)
    + bitShiftLeft(bitShiftRight(cityHash64(word), 52), 8)
    + bitShiftRight(cityHash64(next), 56));

-- A row for each word of each article, with the word that follows it in its sentence. An n-gram of any length is a
-- chain of such rows at consecutive positions, so this one table is the index of them all, by author, day and source.
-- A plain MergeTree on one 32-bit key sorts by radix, several times faster than on strings.
CREATE TABLE IF NOT EXISTS positions
(
    key UInt32,
    word String,
    next String,
    revision UInt64 CODEC(T64),
    -- Among the article's words, from 1.
    position UInt32 CODEC(T64),
    author_key LowCardinality(String),
    source LowCardinality(String),
    day Nullable(Date32) CODEC(T64),
    sign Int8
)
ENGINE = MergeTree
ORDER BY key
SETTINGS index_granularity = 2048, ${durable};

CREATE MATERIALIZED VIEW IF NOT EXISTS count_positions TO positions AS
SELECT derlem_position_key(word, next) AS key, word, next, revision, position, author_key, source, day, sign
FROM counting
ARRAY JOIN
    arrayFlatten(words) AS word,
    arrayFlatten(arrayMap(sentence -> arrayShiftLeft(sentence, 1, ''), words)) AS next,
    range(toUInt32(1), toUInt32(word_count + 1)) AS position
SETTINGS max_block_size = 8192;

-- Summing happens at merges, so readers still sum, and drop zeros. A word has one root under one recipe, and that is
-- nearly a prefix of it, so the forms of a root lie in few granules.
CREATE TABLE IF NOT EXISTS word_totals
(
    word String,
    root String,
    author_key LowCardinality(String),
    count Int64,
    INDEX by_root root TYPE minmax GRANULARITY 4
)
ENGINE = SummingMergeTree(count)
ORDER BY (word, author_key)
-- Small granules, since a search looks up many scattered words in every part.
SETTINGS index_granularity = 1024, ${durable};

-- One string groups faster than two. A word holds no space, so the key comes apart again.
CREATE MATERIALIZED VIEW IF NOT EXISTS count_words TO word_totals AS
SELECT substringIndex(key, ' ', 1) AS word, any(its_root) AS root, substring(key, length(word) + 2) AS author_key, sum(sign) AS count
FROM counting AS article
ARRAY JOIN arrayFlatten(words) AS its_word, arrayFlatten(roots) AS its_root
GROUP BY concat(its_word, ' ', article.author_key) AS key
SETTINGS max_block_size = 8192;

-- The denominators, and the spellings of each author's name that current articles use.
CREATE TABLE IF NOT EXISTS corpus_totals
(
    author_key LowCardinality(String),
    authors Array(String),
    source LowCardinality(String),
    category LowCardinality(String),
    day Nullable(Date32),
    article_count Int64,
    sentence_count Int64,
    word_count Int64
)
ENGINE = SummingMergeTree
ORDER BY (author_key, authors, source, category, day)
SETTINGS allow_nullable_key = 1, ${durable};

CREATE MATERIALIZED VIEW IF NOT EXISTS count_articles TO corpus_totals AS
SELECT author_key, authors, source, category, day, sum(sign) AS article_count,
    sum(sign * article.sentence_count) AS sentence_count, sum(sign * article.word_count) AS word_count
FROM counting AS article
GROUP BY author_key, authors, source, category, day;
