-- +goose Up

-- Each version of a file that was seen in the watched folder. Names can hold phones, so none is kept.
CREATE TABLE watched_files (
    fingerprint TEXT PRIMARY KEY, -- a keyed hash of its name, size and time
    hash        TEXT NOT NULL,    -- of its content, as in imports
    saved_at    INTEGER NOT NULL  -- Unix nanoseconds
) STRICT, WITHOUT ROWID;

-- Content that is not imported without the owner.
CREATE TABLE held_files (
    hash TEXT PRIMARY KEY,
    code TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- Steps of unattended work that failed the last time that they were tried.
CREATE TABLE setbacks (
    step      TEXT PRIMARY KEY,
    failures  INTEGER NOT NULL CHECK (failures > 0), -- in a row
    failed_at TEXT NOT NULL
) STRICT, WITHOUT ROWID;
