-- Log-likelihood keyness of a count in a corpus of `size` words against another (Rayson and Garside 2000). It is
-- negative where the first corpus uses the word less.
CREATE FUNCTION IF NOT EXISTS derlem_keyness AS (uses, size, other_uses, other_size) ->
    if(uses / size < other_uses / other_size, -2, 2) * (
        if(uses > 0, uses * log2(uses / size / ((uses + other_uses) / (size + other_size))), 0)
        + if(other_uses > 0, other_uses * log2(other_uses / other_size / ((uses + other_uses) / (size + other_size))), 0)
    ) / log2(e());

-- The signed rows of any of several words, such as the forms of a root. A key's first 24 bits belong to the word.
CREATE VIEW IF NOT EXISTS word_positions AS
WITH {words:Array(String)} AS wanted
SELECT * FROM positions
WHERE intDiv(key, 256) IN (SELECT intDiv(derlem_position_key(arrayJoin(wanted), ''), 256))
    AND word IN (SELECT arrayJoin(wanted));
