-- +goose Up

-- The Google Sheets that are refreshed by themselves. An id is never reused, since alerts and commands name it.
CREATE TABLE connections (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    link          TEXT NOT NULL UNIQUE, -- a secret: whoever has it may be able to read the sheet
    name          TEXT NOT NULL,
    key_file      TEXT NOT NULL,        -- the redacted path of a service account's file, or empty
    key_file_sum  TEXT NOT NULL,        -- a keyed hash of that path
    every_minutes INTEGER NOT NULL DEFAULT 60 CHECK (every_minutes > 0),

    -- How its last refresh ended.
    state      TEXT NOT NULL CHECK (state IN ('imported', 'unchanged', 'held', 'failed')),
    version    TEXT NOT NULL DEFAULT '',  -- of the cells that were last downloaded
    code       TEXT NOT NULL DEFAULT '',  -- with message and facts, why it is held or failed
    message    TEXT NOT NULL DEFAULT '',
    facts      TEXT NOT NULL DEFAULT '{}' CHECK (json_valid(facts)),
    failures   INTEGER NOT NULL DEFAULT 0, -- in a row
    wait_s     INTEGER NOT NULL DEFAULT 0, -- that Google asked for
    checked_at TEXT NOT NULL,
    synced_at  TEXT                        -- when the stored orders last matched the sheet
) STRICT;

-- The versions of a sheet that were given to the importer. Its imports are those with these hashes.
CREATE TABLE connection_versions (
    connection_id INTEGER NOT NULL REFERENCES connections ON DELETE CASCADE,
    hash          TEXT NOT NULL,
    PRIMARY KEY (connection_id, hash)
) STRICT, WITHOUT ROWID;
