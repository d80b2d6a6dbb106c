-- Search reads `positions` and `word_totals`, so it needs no index of its own.

-- What users have put on a stop list or taken off it. The latest edit of a term holds.
CREATE TABLE IF NOT EXISTS stop_edits
(
    list Enum8('roots' = 1, 'words' = 2),
    term String,
    stopped Bool,
    edited_at DateTime64(6) DEFAULT now64(6)
)
ENGINE = ReplacingMergeTree(edited_at)
ORDER BY (list, term)
SETTINGS ${durable};
