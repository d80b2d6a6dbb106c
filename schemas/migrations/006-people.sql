-- A row for each mention of a person, sorted so that one person's rows lie together. The key names the mention, so
-- the row that takes it back cancels it at a merge. `article_count` is on a person's first mention in an article,
-- which makes the number of articles a sum like any other.
CREATE TABLE IF NOT EXISTS person_mentions
(
    person String,
    revision UInt64,
    -- Among the article's mentions, and its sentences, from 1.
    ordinal UInt32,
    sentence UInt32,
    name String,
    role String,
    rule LowCardinality(String),
    verb LowCardinality(String),
    quotation String,
    author_key LowCardinality(String),
    source LowCardinality(String),
    day Nullable(Date32),
    mention_count Int64,
    article_count Int64
)
ENGINE = SummingMergeTree((mention_count, article_count))
ORDER BY (person, revision, ordinal)
SETTINGS index_granularity = 1024, ${durable};

CREATE MATERIALIZED VIEW IF NOT EXISTS count_mentions TO person_mentions AS
SELECT mention.person AS person, revision, ordinal, mention.sentence AS sentence, mention.name AS name,
    mention.role AS role, mention.rule AS rule, mention.verb AS verb, mention.quotation AS quotation,
    author_key, source, day, toInt64(sign) AS mention_count, toInt64(sign * (nth = 1)) AS article_count
FROM counting
ARRAY JOIN
    mentions AS mention,
    arrayEnumerate(mentions) AS ordinal,
    arrayEnumerateUniq(arrayMap(each -> each.person, mentions)) AS nth;

-- `sentence` is the `position` of the view `sentences`.
CREATE VIEW IF NOT EXISTS mentions AS
SELECT person, name, role, id AS article_id, sentence, rule, verb, quotation, author, source, day
FROM
(
    SELECT person, revision, ordinal, sentence, name, role, rule, verb, quotation, author_key, source, day
    FROM person_mentions
    GROUP BY ALL
    HAVING sum(mention_count) > 0
) AS current
INNER JOIN (SELECT revision, id FROM current_revisions) AS ids ON current.revision = ids.revision
LEFT ANY JOIN author_names AS names ON current.author_key = names.author_key;

CREATE VIEW IF NOT EXISTS person_counts AS
SELECT person, author, source, day, mentions, articles
FROM
(
    SELECT person, author_key, source, day, sum(mention_count) AS mentions, sum(article_count) AS articles
    FROM person_mentions
    GROUP BY person, author_key, source, day
    HAVING mentions > 0
) AS totals
LEFT ANY JOIN author_names USING author_key;

-- Each pair stands both ways round, so a condition on `person` finds all of a person's company.
CREATE VIEW IF NOT EXISTS person_pairs AS
WITH present AS (SELECT person, revision FROM person_mentions GROUP BY person, revision HAVING sum(mention_count) > 0)
SELECT one.person AS person, two.person AS other, count() AS articles
FROM present AS one
INNER JOIN present AS two ON one.revision = two.revision
WHERE one.person != two.person
GROUP BY person, other;

CREATE VIEW IF NOT EXISTS quotations AS
SELECT person, role, verb, quotation, article_id, sentence, author, source, day FROM mentions WHERE quotation != '';
