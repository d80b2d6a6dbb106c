-- Answers that took long to compute, as JSON. `version` is the corpus version that was read before computing.
CREATE TABLE IF NOT EXISTS answer_cache
(
    key String,
    version UInt64,
    started_at DateTime64(3),
    answer String
)
ENGINE = ReplacingMergeTree(started_at)
ORDER BY key
TTL toDateTime(started_at) + INTERVAL 30 DAY
SETTINGS index_granularity = 1, ${durable};

-- Changes once a rebuild has switched over. Revision numbers survive a rebuild, but their words may not.
CREATE VIEW IF NOT EXISTS analysis_epoch AS
SELECT max(revision) AS epoch FROM revisions WHERE kind = 'recipe' AND revision IN (SELECT batch FROM counted_batches);

-- The views from here on hold every formula once. A command answers for a part of the corpus by running the same
-- definitions over filtered tables (analysis/statistics/views.ts), so they use no parameters.

CREATE VIEW IF NOT EXISTS vocabulary AS
SELECT word, sum(totals.count) AS count FROM word_totals AS totals GROUP BY word HAVING count > 0;

-- Merging the sorted parts takes a third of the time of grouping so many keys, and little memory.
CREATE VIEW IF NOT EXISTS author_vocabulary AS
SELECT word, author_key, count FROM word_totals FINAL WHERE count > 0;

-- Words that share a count share a row.
CREATE VIEW IF NOT EXISTS rank_frequencies AS
SELECT last_rank - types + 1 AS first_rank, sum(types) OVER (ORDER BY count DESC) AS last_rank, count, types,
    sum(count * types) OVER () AS total
FROM (SELECT count, count() AS types FROM vocabulary GROUP BY count);

CREATE VIEW IF NOT EXISTS word_lengths AS
SELECT length, count, sum(count) OVER () AS total, count / total AS share
FROM
(
    SELECT lengthUTF8(word) - countSubstrings(word, '\'') AS length, sum(totals.count) AS count
    FROM word_totals AS totals
    GROUP BY length
    HAVING count > 0
);

-- Each word that letter statistics keep, with its letters as codes and the closing #. The test names `uses`
-- so that it runs once for each word: a test on the word alone is moved before the sum, to every author's row.
CREATE VIEW IF NOT EXISTS spelt_words AS
WITH assumeNotNull((SELECT language FROM analysis_recipe)) AS store_language
SELECT word, derlem_letter_stream(word, store_language) AS codes, count AS uses FROM vocabulary WHERE uses * length(codes) > 0;

CREATE VIEW IF NOT EXISTS letter_ngrams AS
WITH assumeNotNull((SELECT language FROM analysis_recipe)) AS store_language
SELECT n, derlem_letters_of(start, store_language) AS ngram, count, sum(count) OVER (PARTITION BY n) AS total,
    count / total AS probability
FROM
(
    SELECT n, left(symbols, n) AS start, sum(amount) AS count
    FROM
    (
        SELECT reinterpretAsString(packed) AS symbols, sum(uses) AS amount
        FROM spelt_words
        ARRAY JOIN arrayMap(three -> reinterpretAsUInt32(three), ngrams(concat('#', codes), 3)) AS packed
        GROUP BY packed
        UNION ALL
        SELECT symbols, junctions.count FROM letter_junctions AS junctions WHERE language = store_language
    )
    ARRAY JOIN [1, 2, 3] AS n
    WHERE position(start, '.') = 0
    GROUP BY n, start
    HAVING count > 0
);

-- All that entropy needs. For n above 3 these rows come from a sort of suffixes instead.
CREATE VIEW IF NOT EXISTS letter_ngram_sums AS
SELECT n, sum(count) AS occurrences, count() AS observed, countIf(count = 1) AS hapaxes, sum(count * log2(count)) AS count_log_count
FROM letter_ngrams
GROUP BY n;

-- Örücü (2009), formulas 4 to 6. The keys are the permutations of the symbols. The share of hapaxes estimates the
-- probability of the n-grams that the corpus lacks (Good 1953).
CREATE VIEW IF NOT EXISTS letter_entropy AS
WITH lengthUTF8(derlem_alphabet(assumeNotNull((SELECT language FROM analysis_recipe)))) + 1 AS symbol_count
SELECT n, occurrences AS total, observed AS `distinct`, round(pow(symbol_count, n)) AS possible,
    observed / possible AS observed_share,
    greatest(log2(occurrences) - count_log_count / occurrences, 0) / n AS entropy,
    log2(symbol_count) - entropy AS redundancy,
    exp2(entropy) AS perplexity,
    arraySum(k -> log2(k), range(1, symbol_count + 1)) / redundancy AS unicity_distance,
    hapaxes / occurrences AS unseen_share,
    toBool(unseen_share > 0.05) AS limited_by_corpus
FROM letter_ngram_sums;

CREATE FUNCTION IF NOT EXISTS derlem_cv_pattern AS (letters) ->
    replaceRegexpAll(replaceRegexpAll(letters, '[aeıioöuüаеєиіїоуюя]', 'V'), '[^V#ь]', 'C');

-- The index of coincidence is Friedman's (1922): the chance that two symbols drawn without replacement are equal.
CREATE VIEW IF NOT EXISTS letter_summary AS
SELECT sum(count) AS symbols, sumIf(count, ngram != '#') AS letters, symbols - letters AS spaces,
    sumIf(count, derlem_cv_pattern(ngram) = 'V') AS vowels, sumIf(count, derlem_cv_pattern(ngram) = 'C') AS consonants,
    vowels / letters AS vowel_share, consonants / letters AS consonant_share,
    vowels / symbols AS vowel_share_with_space, consonants / symbols AS consonant_share_with_space,
    spaces / symbols AS space_share, letters / spaces AS letters_per_word,
    sumIf(count * (count - 1.0), ngram != '#') / (letters * (letters - 1.0)) AS coincidence,
    sum(count * (count - 1.0)) / (symbols * (symbols - 1.0)) AS coincidence_with_space
FROM letter_ngrams
WHERE n = 1
HAVING symbols > 0;

CREATE VIEW IF NOT EXISTS letter_positions AS
WITH assumeNotNull((SELECT language FROM analysis_recipe)) AS store_language
SELECT position, derlem_letters_of(char(code), store_language) AS letter, count,
    sum(count) OVER (PARTITION BY position) AS total, count / total AS share
FROM
(
    SELECT position, reinterpretAsUInt8(substring(codes, position, 1)) AS code, sum(uses) AS count
    FROM spelt_words
    ARRAY JOIN range(toUInt16(1), toUInt16(length(codes))) AS position
    GROUP BY position, code
);

CREATE VIEW IF NOT EXISTS word_edges AS
WITH assumeNotNull((SELECT language FROM analysis_recipe)) AS store_language
SELECT derlem_letters_of(code, store_language) AS letter, first, last, sum(first) OVER () AS total,
    first / total AS first_share, last / total AS last_share
FROM
(
    SELECT code, sumIf(uses, is_first) AS first, sumIf(uses, NOT is_first) AS last
    FROM spelt_words
    ARRAY JOIN [left(codes, 1), substring(codes, -2, 1)] AS code, [true, false] AS is_first
    GROUP BY code
);

-- The alphabet's own pattern maps codes straight to C and V. The soft sign is neither, and stays as _.
CREATE VIEW IF NOT EXISTS cv_patterns AS
WITH assumeNotNull((SELECT language FROM analysis_recipe)) AS store_language
SELECT pattern, count, sum(count) OVER () AS total, count / total AS share, example
FROM
(
    SELECT translate(left(codes, -1), derlem_letter_codes(store_language),
            replaceAll(derlem_cv_pattern(derlem_alphabet(store_language)), 'ь', '_')) AS pattern,
        sum(uses) AS count, argMin(word, (-uses, word)) AS example
    FROM spelt_words
    GROUP BY pattern
);

-- Measuring each article on its own reads all its text, so commands keep the measures and add only the new articles.
CREATE TABLE IF NOT EXISTS article_measures_cache
(
    epoch UInt64, revision UInt64, author_key LowCardinality(String), word_count UInt32, distinct_words UInt32,
    hapaxes UInt32, entropy Float64, marks Array(UInt32), sentence_lengths Array(UInt32),
    -- They tell which articles hold a repeated sentence.
    sentence_hashes Array(UInt64)
)
ENGINE = ReplacingMergeTree
ORDER BY (epoch, revision)
SETTINGS ${durable};

-- `uses` numbers each word's occurrences 1, 2, 3…, so k log k - (k-1) log (k-1) adds up to the word's c log c.
-- A comma or colon between digits is part of a number.
CREATE VIEW IF NOT EXISTS unmeasured_articles AS
WITH
    assumeNotNull((SELECT epoch FROM analysis_epoch)) AS this_epoch,
    arrayEnumerateUniq(arrayFlatten(words)) AS uses,
    replaceRegexpAll(arrayStringConcat(pieces), '\\d(?:[,:]\\d+)+', '') AS text
SELECT this_epoch AS epoch, revision, author_key, word_count, toUInt32(countEqual(uses, 1)) AS distinct_words,
    toUInt32(distinct_words - countEqual(uses, 2)) AS hapaxes,
    greatest(log2(word_count) - arraySum(k -> k * log2(k) - (k - 1) * log2(k - 1), arrayFilter(k -> k > 1, uses)) / word_count, 0) AS entropy,
    CAST([countSubstrings(text, ','), countSubstrings(text, '!'), countSubstrings(text, '?'), countSubstrings(text, ';'),
        countSubstrings(text, ':')] AS Array(UInt32)) AS marks,
    arrayMap(sentence -> toUInt32(length(sentence)), words) AS sentence_lengths,
    arrayMap(sentence -> cityHash64(sentence), words) AS sentence_hashes
FROM revisions
WHERE revision IN (
    SELECT revision FROM current_revisions
    WHERE word_count > 0 AND revision NOT IN (SELECT revision FROM article_measures_cache AS kept WHERE kept.epoch = this_epoch));

CREATE VIEW IF NOT EXISTS article_measures AS
SELECT * FROM article_measures_cache FINAL
WHERE epoch = (SELECT epoch FROM analysis_epoch) AND revision IN (SELECT revision FROM current_revisions)
UNION ALL
SELECT * FROM unmeasured_articles;

CREATE VIEW IF NOT EXISTS sentence_lengths AS
SELECT length, count, sum(count) OVER () AS total, count / total AS share
FROM (SELECT length, count() AS count FROM article_measures AS article ARRAY JOIN article.sentence_lengths AS length GROUP BY length);

-- One row with the scope 'corpus', and one with the scope 'author' for each author.
CREATE VIEW IF NOT EXISTS summaries AS
SELECT scope, if(scope = 'author', names.author, '') AS author, articles, sentences, words, types AS distinct_words,
    once AS hapaxes, types / words AS type_token_ratio, once / types AS hapax_ratio,
    greatest(log2(words) - count_log_count / words, 0) AS word_entropy,
    characters / words AS mean_word_length, words / sentences AS mean_sentence_length,
    words / articles AS words_per_article, distinct_words_per_article, hapaxes_per_article, article_type_token_ratio,
    hapaxes_per_article / distinct_words_per_article AS article_hapax_ratio, article_word_entropy,
    words / nullIf(mark_counts[1], 0) AS words_per_comma, words / nullIf(mark_counts[2], 0) AS words_per_exclamation_mark,
    words / nullIf(mark_counts[3], 0) AS words_per_question_mark, words / nullIf(mark_counts[4], 0) AS words_per_semicolon,
    words / nullIf(mark_counts[5], 0) AS words_per_colon
FROM
(
    SELECT scope, if(scope = 'author', author_key, '') AS part, count() AS articles,
        sum(length(article.sentence_lengths)) AS sentences, sum(word_count) AS words,
        avg(distinct_words) AS distinct_words_per_article, avg(hapaxes) AS hapaxes_per_article,
        avg(distinct_words / word_count) AS article_type_token_ratio, avg(entropy) AS article_word_entropy,
        sumForEach(marks) AS mark_counts
    FROM article_measures AS article
    ARRAY JOIN ['corpus', 'author'] AS scope
    GROUP BY scope, part
) AS by_article
INNER JOIN
(
    SELECT scope, part, count() AS types, countIf(uses = 1) AS once, sum(uses * log2(uses)) AS count_log_count,
        sum(uses * (lengthUTF8(word) - countSubstrings(word, '\''))) AS characters
    FROM
    (
        SELECT 'corpus' AS scope, '' AS part, word, count AS uses FROM vocabulary
        UNION ALL
        SELECT 'author', author_key, word, count FROM author_vocabulary
    )
    GROUP BY scope, part
) AS by_word USING (scope, part)
LEFT ANY JOIN author_names AS names ON by_article.part = names.author_key;

-- The articles' words as one running text, in order of publication. Undated articles come last.
CREATE VIEW IF NOT EXISTS running_text AS
SELECT words_before, arrayFlatten(words) AS run
FROM current_revisions AS article
INNER JOIN
(
    SELECT revision, toUInt64(sum(word_count) OVER (ORDER BY published_at, id) - word_count) AS words_before FROM current_revisions
) AS offsets USING revision
SETTINGS query_plan_join_swap_table = false;

-- The mean type/token ratio of consecutive, whole chunks of each size. Every size divides 10,000, so the running text
-- is gathered in blocks of that many words, as 64-bit hashes, and each block is cut on its own.
CREATE VIEW IF NOT EXISTS type_token_curve AS
SELECT size, sum(length(types)) AS chunks, sum(arraySum(types)) / (chunks * size) AS type_token_ratio
FROM
(
    SELECT size, arrayResize(
        arrayMap(chunk -> arrayUniq(chunk), arraySplit((hash, place) -> place % size = 0, hashes, range(toUInt16(length(hashes))))),
        intDiv(length(hashes), size)) AS types
    FROM
    (
        SELECT arrayFlatten(arrayMap(part -> part.2, arraySort(part -> part.1, groupArray((words_before, piece))))) AS hashes
        FROM
        (
            SELECT words_before, arraySplit((hash, place) -> (words_before + place) % 10000 = 0,
                arrayMap(word -> cityHash64(word), run), range(length(run))) AS parts
            FROM running_text
        )
        ARRAY JOIN parts AS piece, arrayEnumerate(parts) AS piece_number
        GROUP BY intDiv(words_before, 10000) + piece_number
    )
    ARRAY JOIN [10, 20, 50, 100, 200, 500, 1000, 2000, 5000] AS size
)
GROUP BY size
HAVING chunks > 0
SETTINGS max_block_size = 256, max_bytes_before_external_group_by = 300000000;

-- The distinct words after each hundredth of the running text.
CREATE VIEW IF NOT EXISTS vocabulary_growth AS
WITH
    assumeNotNull((SELECT sum(word_count) FROM current_revisions)) AS all_words,
    greatest(intDiv(all_words + 99, 100), 1) AS step
SELECT words, sum(new_words) OVER (ORDER BY words) AS distinct_words
FROM
(
    SELECT least(intDiv(place + step - 1, step) * step, all_words) AS words, sum(is_new) AS new_words
    FROM
    (
        SELECT min(words_before + position) AS place, 1 AS is_new
        FROM running_text
        ARRAY JOIN run AS word, arrayEnumerate(run) AS position
        GROUP BY word
        UNION ALL
        SELECT toUInt64(arrayJoin(range(1, 101)) * step), 0
    )
    GROUP BY words
    HAVING words > 0
);
