-- +goose Up

-- The backups, restores and fresh starts, for the history. A restore merges the backup's with the present ones,
-- whose ids may have drifted apart, so an event is known by its nonce.
CREATE TABLE events (
    id             INTEGER PRIMARY KEY,
    nonce          TEXT NOT NULL UNIQUE,
    kind           TEXT NOT NULL CHECK (kind IN ('backup', 'restore', 'start_over')),
    happened_at    TEXT NOT NULL,
    orders         INTEGER NOT NULL, -- in the backup that was saved or restored
    backup_made_at TEXT              -- of a restored backup, if it says
) STRICT;
