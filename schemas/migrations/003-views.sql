-- The views that users query. Each gives final rows: summed, without signs and without zero counts.

-- One spelling for each author: mixed case first, then without a word in capitals, then the commonest.
CREATE VIEW IF NOT EXISTS author_names AS
SELECT author_key, arrayStringConcat(authors, ', ') AS author,
    argMax(spelling, (match(joined, '\\p{Lu}') AND match(joined, '\\p{Ll}'), NOT match(joined, '\\p{Lu}{2}'), uses, joined)) AS authors
FROM
(
    SELECT author_key, authors AS spelling, arrayStringConcat(spelling, ', ') AS joined, sum(article_count) AS uses
    FROM corpus_totals
    GROUP BY author_key, spelling
    HAVING uses > 0
)
GROUP BY author_key;

CREATE VIEW IF NOT EXISTS articles AS
SELECT id, url, source, category,
    -- An article is in the log a moment before its author is in the totals.
    if(names.author = '', arrayStringConcat(r.authors, ', '), names.author) AS author,
    if(names.author = '', r.authors, names.authors) AS authors,
    title, published_at, updated_at, day, arrayStringConcat(pieces) AS text,
    if(r.received_text = '', text, r.received_text) AS received_text, received, word_count, sentence_count,
    committed_at AS stored_at, revision, r.author_key AS author_key
FROM current_revisions AS r
LEFT ANY JOIN author_names AS names ON r.author_key = names.author_key;

CREATE VIEW IF NOT EXISTS sentences AS
SELECT id AS article_id, position, trimRight(piece, ' \n') AS text, sentence_words AS words, sentence_roots AS roots, revision
FROM current_revisions AS r
ARRAY JOIN range(toUInt32(1), toUInt32(sentence_count + 1)) AS position, pieces AS piece,
    r.words AS sentence_words, r.roots AS sentence_roots;

CREATE VIEW IF NOT EXISTS author_totals AS
SELECT author, articles, sentences, words
FROM
(
    SELECT author_key, sum(article_count) AS articles, sum(sentence_count) AS sentences, sum(word_count) AS words
    FROM corpus_totals
    GROUP BY author_key
    HAVING articles > 0
) AS totals
LEFT ANY JOIN author_names USING author_key;

CREATE VIEW IF NOT EXISTS daily_totals AS
SELECT day, source, sum(article_count) AS articles, sum(sentence_count) AS sentences, sum(word_count) AS words
FROM corpus_totals
GROUP BY day, source
HAVING articles > 0;

CREATE VIEW IF NOT EXISTS daily_word_counts AS
SELECT word, day, source, sum(sign) AS count FROM positions GROUP BY word, day, source HAVING count > 0;

CREATE VIEW IF NOT EXISTS root_counts AS
SELECT root, author, total AS count
FROM (SELECT root, author_key, sum(count) AS total FROM word_totals GROUP BY root, author_key HAVING total > 0) AS totals
LEFT ANY JOIN author_names USING author_key;

-- Each n has a branch of its own, so a condition on n reads one branch: it passes an ARRAY JOIN clause, though not the
-- function arrayJoin. Words and pairs are rows of the count tables. Listing every longer n-gram would join the whole
-- index to itself, and reading the sentences in order is cheaper.
CREATE VIEW IF NOT EXISTS word_ngrams AS
SELECT n, ngram, author, total AS count
FROM
(
    SELECT toUInt8(1) AS n, word AS ngram, author_key, sum(count) AS total FROM word_totals GROUP BY ngram, author_key
    UNION ALL
    SELECT 2, concat(word, ' ', next) AS ngram, author_key, sum(sign) FROM positions WHERE next != '' GROUP BY ngram, author_key
    UNION ALL
    SELECT n, arrayStringConcat(run, ' ') AS ngram, author_key, toInt64(count())
    FROM
    (
        SELECT 3 AS n, author_key, words FROM current_revisions
        UNION ALL SELECT 4, author_key, words FROM current_revisions
        UNION ALL SELECT 5, author_key, words FROM current_revisions
        UNION ALL SELECT 6, author_key, words FROM current_revisions
    )
    ARRAY JOIN arrayFilter(said -> length(said) >= n, words) AS sentence
    ARRAY JOIN arrayShingles(sentence, n) AS run
    GROUP BY n, ngram, author_key
) AS totals
LEFT ANY JOIN author_names USING author_key
WHERE total > 0;

-- Where a run of two or more words starts: each of its pairs stands at its own distance from there.
CREATE VIEW IF NOT EXISTS chain_positions AS
WITH arrayPopBack({words:Array(String)}) AS firsts, arrayPopFront({words:Array(String)}) AS nexts
SELECT revision, toUInt32(pair.position + 1 - place) AS position, any(pair.author_key) AS author_key,
    any(pair.source) AS source, any(pair.day) AS day
FROM positions AS pair
ARRAY JOIN arrayFilter((i, a, b) -> a = word AND b = next, arrayEnumerate(nexts), firsts, nexts) AS place
WHERE has(arrayMap((a, b) -> derlem_position_key(a, b), firsts, nexts), key)
GROUP BY revision, position
HAVING sum(sign) = length(nexts);

-- Where a run of any length starts, as signed rows: sum `sign`.
CREATE VIEW IF NOT EXISTS run_positions AS
WITH {words:Array(String)} AS run, intDiv(derlem_position_key(run[1], ''), 256) * 256 AS lowest_key
SELECT revision, position, author_key, source, day, sign
FROM positions
WHERE length(run) = 1 AND key BETWEEN lowest_key AND lowest_key + 255 AND word = run[1]
UNION ALL
SELECT *, toInt8(1) FROM chain_positions(words = {words:Array(String)});

-- The phrase may be typed in any case and with any apostrophe. Its words are told by what parts them, since compiling
-- a pattern of all letters would take longer than the look-up. A single word is read from its totals, however common.
CREATE VIEW IF NOT EXISTS phrase_counts AS
WITH extractAll(
    lowerUTF8(replaceAll(replaceAll(replaceRegexpAll(normalizeUTF8NFC({phrase:String}), '[’‘ʼ´`]', '\''), 'İ', 'i'),
        'I', if(assumeNotNull((SELECT language FROM analysis_recipe)) = 'tr', 'ı', 'i'))),
    replaceAll('W+(?:\'W+)*', 'W', '[^[:space:][:punct:]«»\\x{A0}\\x{2000}-\\x{206F}]')) AS run
SELECT author, total AS count
FROM
(
    SELECT author_key, sum(uses) AS total
    FROM
    (
        SELECT author_key, count AS uses FROM word_totals WHERE length(run) = 1 AND word = run[1]
        UNION ALL
        SELECT author_key, 1 FROM chain_positions(words = run)
    )
    GROUP BY author_key
    HAVING total > 0
) AS totals
LEFT ANY JOIN author_names USING author_key;
