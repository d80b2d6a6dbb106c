-- Letter statistics read an article as one stream of its words, each followed by #. Apostrophes are dropped, â î û
-- become a i u, and a word with any other character outside the alphabet is left out.
CREATE FUNCTION IF NOT EXISTS derlem_alphabet AS (language) ->
    if(language = 'uk', 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя', 'abcçdefgğhıijklmnoöprsştuüvyz');

-- Streams hold one byte a letter: the alphabet's first letter is written A, and the rest follow in ASCII order.
CREATE FUNCTION IF NOT EXISTS derlem_letter_codes AS (language) ->
    left('ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`a', lengthUTF8(derlem_alphabet(language)));

CREATE FUNCTION IF NOT EXISTS derlem_letters_of AS (codes, language) ->
    translateUTF8(codes, derlem_letter_codes(language), derlem_alphabet(language));

CREATE FUNCTION IF NOT EXISTS derlem_codes_of AS (letters, language) ->
    translateUTF8(letters, concat(derlem_alphabet(language), 'âîû\''), concat(derlem_letter_codes(language), 'ALY'));

-- From words joined by #, those that the stream keeps, each followed by #. One pass over a whole text costs a fifth
-- of a match on each of its words.
CREATE FUNCTION IF NOT EXISTS derlem_kept_words AS (text, language) -> substring(replaceRegexpAll(
    concat('#', text, '#'),
    concat('(?:#[^#]*[^#\'', derlem_alphabet(language), if(language = 'uk', '', 'âîû'), '][^#]*)+'), ''), 2);

CREATE FUNCTION IF NOT EXISTS derlem_letter_stream AS (text, language) ->
    derlem_codes_of(derlem_kept_words(text, language), language);

-- Every letter 1-, 2- and 3-gram is the start of a window: the three symbols at some place in a stream, with a dot for
-- a place past the article's end. The windows of "#word#" follow from `word_totals`, so only the others are kept here,
-- as codes: "r#k" between two words, "r#." and "#.." at an article's end, and one to take back, since no # stands before
-- an article's first word.
CREATE TABLE IF NOT EXISTS letter_junctions (language LowCardinality(String), symbols String, count Int64)
ENGINE = SummingMergeTree(count)
ORDER BY (language, symbols)
SETTINGS ${durable};

-- A view cannot know the store's language, so it counts in the Ukrainian alphabet too where it meets Cyrillic. (A search
-- for lead bytes would be quicker, but the engine's searches miss needles that are not whole characters.)
-- A letter is one or two bytes, and a window is packed in a number until it is summed, as numbers group faster.
CREATE MATERIALIZED VIEW IF NOT EXISTS count_letter_junctions TO letter_junctions AS
WITH
    (two -> if(bitTest(two, 7), two, bitAnd(two, 0xFF))) AS first_letter,
    (two -> if(two BETWEEN 0x100 AND 0x7FFF, bitShiftRight(two, 8), two)) AS last_letter,
    replaceAll(reinterpretAsString(packed), '\0', '') AS letters
SELECT if(cyrillic, 'uk', 'tr') AS language,
    if(cyrillic, derlem_codes_of(letters, 'uk'), derlem_codes_of(letters, 'tr')) AS symbols,
    if(match(letters, '^#[^.]'), -uses, uses) AS count
FROM
(
    SELECT cyrillic, packed, sum(sign) AS uses
    FROM
    (
        SELECT sign, cyrillic, kept, arrayPopBack(splitByChar('#', kept)) AS kept_words
        FROM (SELECT sign, arrayStringConcat(arrayFlatten(words), '#') AS text FROM counting)
        ARRAY JOIN [false, true] AS cyrillic, [derlem_kept_words(text, 'tr'),
            derlem_kept_words(if(match(text, '[а-ґ]'), text, ''), 'uk')] AS kept
        WHERE length(kept) > 1
    )
    ARRAY JOIN arrayConcat(
        arrayMap((last, first) -> toUInt64(last_letter(last) + 0x10000 * ascii('#') + 0x1000000 * first_letter(first)),
            arrayMap(word -> reinterpretAsUInt16(right(word, 2)), kept_words),
            arrayShiftLeft(arrayMap(word -> reinterpretAsUInt16(word), kept_words), 1, toUInt16(ascii('.')))),
        [reinterpretAsUInt64('#..'), reinterpretAsUInt64(concat('#', leftUTF8(replaceAll(left(kept, 5), '\'', ''), 2)))]) AS packed
    GROUP BY cyrillic, packed
);
