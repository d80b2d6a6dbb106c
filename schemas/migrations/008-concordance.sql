-- Log-likelihood keyness of a count in a corpus of `size` words against another (Rayson and Garside 2000). It is
-- negative where the first corpus uses the word less.
CREATE FUNCTION IF NOT EXISTS derlem_keyness AS (uses, size, other_uses, other_size) ->
    if(uses / size < other_uses / other_size, -2, 2) * (
        if(uses > 0, uses * log2(uses / size / ((uses + other_uses) / (size + other_size))), 0)
        + if(other_uses > 0, other_uses * log2(other_uses / other_size / ((uses + other_uses) / (size + other_size))), 0)
    ) / log2(e());

-- The signed rows of any of several words, such as the forms of a root. Those share their keys' first 12 bits, and a
-- few wide ranges are found sooner than a narrow one for each word.
CREATE VIEW IF NOT EXISTS word_positions AS
SELECT * FROM positions
WHERE indexHint(intDiv(key, 0x100000) IN (SELECT intDiv(derlem_position_key(arrayJoin({words:Array(String)}), ''), 0x100000)))
    AND word IN {words:Array(String)};

-- Bayraktar 2007, equation 3-3. NULL stands for infinity, which JSON cannot hold.
CREATE FUNCTION IF NOT EXISTS derlem_weirdness AS (rate, other_rate) -> rate / nullIf(other_rate, 0);

-- Kilgarriff 2009, on frequencies for each million words.
CREATE FUNCTION IF NOT EXISTS derlem_simple_maths AS (rate, other_rate, smoothing) -> (rate + smoothing) / (other_rate + smoothing);

-- Rychlý 2008.
CREATE FUNCTION IF NOT EXISTS derlem_log_dice AS (together, matches, frequency) -> 14 + log2(2 * together / (matches + frequency));

-- The next three hold how often a word stands in the windows, which have `span` words in all, against what chance
-- would put there: span * frequency / size.
CREATE FUNCTION IF NOT EXISTS derlem_mutual_information AS (together, span, frequency, size) ->
    log2(together / (span / size * frequency));

CREATE FUNCTION IF NOT EXISTS derlem_t_score AS (together, span, frequency, size) ->
    (together - span / size * frequency) / sqrt(together);

-- Dunning's G² (1993) over all four cells, negative where the words avoid each other. Windows that overlap can leave a
-- cell below zero, and it then counts as empty. `log` is an approximation in ClickHouse, and `log2` is exact.
CREATE FUNCTION IF NOT EXISTS derlem_log_likelihood AS (together, span, frequency, size) ->
    if(together < span / size * frequency, -2, 2) / log2(e()) * abs(arraySum(
        (observed, expected) -> if(observed > 0 AND expected > 0, observed * log2(observed / expected), 0),
        [toFloat64(together), toFloat64(span) - together, toFloat64(frequency) - together, toFloat64(size) - span - frequency + together],
        [span / size * frequency, span / size * (size - frequency), (size - span) / size * frequency, (size - span) / size * (size - frequency)]));

-- Smadja 1993, as Bayraktar 2007 gives them in equations 3-1 and 3-2.
CREATE FUNCTION IF NOT EXISTS derlem_strength AS (together, mean, deviation) -> if(deviation > 0, (together - mean) / deviation, 0);

CREATE FUNCTION IF NOT EXISTS derlem_spread AS (histogram) -> arrayReduce('varPopStable', histogram);

-- Every match of a run of words, with the words around it in its sentence. The index picks the articles.
CREATE VIEW IF NOT EXISTS concordance AS
WITH {words:Array(String)} AS run, arrayWithConstant(10, '') AS blanks
SELECT id AS article_id, sentence, author, source, day,
    arrayFilter(word -> word != '', arraySlice(stretch, 1, 10)) AS before,
    arrayFilter(word -> word != '', arraySlice(stretch, -10)) AS after
FROM
(
    SELECT id, sentence, author_key, source, day,
        arrayJoin(arrayFilter(candidate -> arraySlice(candidate, 11, length(run)) = run,
            arrayShingles(arrayConcat(blanks, said, blanks), length(run) + 20))) AS stretch
    FROM current_revisions AS article
    ARRAY JOIN article.words AS said, arrayEnumerate(article.words) AS sentence
    WHERE revision IN (SELECT revision FROM run_positions(words = {words:Array(String)})) AND hasSubstr(said, run)
) AS found
LEFT ANY JOIN author_names USING author_key;

CREATE VIEW IF NOT EXISTS collocations AS
WITH
    assumeNotNull((SELECT sum(sign) FROM run_positions(words = {words:Array(String)}))) AS matches,
    assumeNotNull((SELECT sum(word_count) FROM corpus_totals)) AS size
SELECT word AS collocate, together AS count, frequency,
    derlem_log_dice(together, matches, frequency) AS log_dice,
    derlem_mutual_information(together, sum(together) OVER (), frequency, size) AS mi,
    derlem_t_score(together, sum(together) OVER (), frequency, size) AS t_score,
    derlem_log_likelihood(together, sum(together) OVER (), frequency, size) AS log_likelihood,
    derlem_strength(together, avg(together) OVER (), stddevPop(together) OVER ()) AS strength,
    derlem_spread(histogram) AS spread, histogram
FROM (SELECT word, sum(count) AS frequency FROM word_totals GROUP BY word) AS totals
JOIN
(
    SELECT word, count() AS together, countResample(0, 10, 1)(place) AS histogram
    FROM concordance(words = {words:Array(String)})
    ARRAY JOIN arrayConcat(arrayResize(before, -5), arrayResize(after, 5)) AS word, range(10) AS place
    WHERE word != ''
    GROUP BY word
) AS near USING word;

CREATE VIEW IF NOT EXISTS phrase_trend AS
SELECT day, sum(uses) AS count, sum(size) AS words, 1e6 * count / words AS per_million
FROM
(
    SELECT day, sign AS uses, toInt64(0) AS size FROM run_positions(words = {words:Array(String)})
    UNION ALL SELECT day, 0, word_count FROM corpus_totals
)
WHERE day IS NOT NULL
GROUP BY day
HAVING words > 0;

-- One author against the rest of the corpus.
CREATE VIEW IF NOT EXISTS author_keywords AS
WITH
    author_key IN (SELECT author_key FROM author_names WHERE author = {author:String}) AS own,
    assumeNotNull((SELECT sumIf(word_count, own) FROM corpus_totals)) AS size,
    assumeNotNull((SELECT sumIf(word_count, NOT own) FROM corpus_totals)) AS other_size
SELECT word, sumIf(totals.count, own) AS count, sumIf(totals.count, NOT own) AS reference_count,
    1e6 * count / size AS per_million, 1e6 * reference_count / other_size AS reference_per_million,
    derlem_keyness(count, size, reference_count, other_size) AS log_likelihood,
    derlem_weirdness(per_million, reference_per_million) AS weirdness,
    derlem_simple_maths(per_million, reference_per_million, 1) AS simple_maths
FROM word_totals AS totals
GROUP BY word
HAVING count + reference_count > 0 AND size > 0;

-- Hashes group faster than words, and leave few sentences to be counted by their words.
CREATE VIEW IF NOT EXISTS repeated_sentences AS
SELECT arrayStringConcat(said, ' ') AS sentence, length(said) AS word_count, uniqExact(revision) AS articles, count() AS occurrences
FROM (SELECT revision, arrayJoin(words) AS said FROM current_revisions)
WHERE cityHash64(said) IN (SELECT arrayJoin(sentence_hashes) AS hash FROM article_measures GROUP BY hash HAVING count() > 1)
GROUP BY said
HAVING articles > 1;

CREATE VIEW IF NOT EXISTS corrections AS
SELECT number, JSONExtractString(rule, 'kind') AS kind,
    JSONExtractString(rule, splitByChar('-', kind)[2]) AS words,
    JSONExtractString(rule, 'replacement') AS replacement, JSONExtract(rule, 'maxLength', 'Nullable(UInt32)') AS max_length
FROM (SELECT JSONExtractArrayRaw(recipe, 'corrections') AS rules FROM analysis_recipe)
ARRAY JOIN rules AS rule, arrayEnumerate(rules) AS number;
