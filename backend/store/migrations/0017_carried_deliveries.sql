-- +goose Up

-- The webhook's queue, while it travels inside this database: in a backup, in a safety copy, and from the commit of a
-- restore until it reaches webhook.db. Otherwise it is empty. The columns are those of the deliveries there.
CREATE TABLE carried_deliveries (
    id          INTEGER PRIMARY KEY,
    key         TEXT NOT NULL UNIQUE,
    received_at TEXT NOT NULL,
    last_at     TEXT NOT NULL,
    repeats     INTEGER NOT NULL,
    state       TEXT NOT NULL CHECK (state IN ('waiting', 'imported', 'unreadable')),
    import_id   INTEGER NOT NULL,
    reason      TEXT NOT NULL CHECK (json_valid(reason)),
    rows        TEXT NOT NULL CHECK (json_valid(rows))
) STRICT;
