-- +goose Up

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL CHECK (json_valid(value))
) STRICT;

-- A token for each part of the data that is kept in memory. A write that changes the part draws a new one.
CREATE TABLE revisions (
    subject TEXT PRIMARY KEY,
    token   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

INSERT INTO revisions (subject, token) VALUES ('orders', random()), ('labels', random()), ('corrections', random());

-- Order numbers are unique within a source.
CREATE TABLE sources (
    id   INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE
) STRICT;

-- The counts are the checkpoint: a resume passes over the file's first `rows` rows.
CREATE TABLE imports (
    id           INTEGER PRIMARY KEY,
    source_id    INTEGER NOT NULL REFERENCES sources,
    undo_step    INTEGER NOT NULL, -- its own id, or that of the import that it replaced
    state        TEXT NOT NULL CHECK (state IN ('paused', 'done', 'failed', 'replaced', 'undone')),
    file         TEXT NOT NULL,
    path         TEXT NOT NULL,
    hash         TEXT NOT NULL,
    reading      TEXT NOT NULL CHECK (json_valid(reading)),
    file_rows    INTEGER NOT NULL,
    chunk_rows   INTEGER NOT NULL,
    sum_cents    INTEGER NOT NULL,
    stated_cents INTEGER,
    started_at   TEXT NOT NULL,
    rows         INTEGER NOT NULL DEFAULT 0,
    added        INTEGER NOT NULL DEFAULT 0,
    updated      INTEGER NOT NULL DEFAULT 0,
    unchanged    INTEGER NOT NULL DEFAULT 0,
    copies       INTEGER NOT NULL DEFAULT 0,
    skipped      INTEGER NOT NULL DEFAULT 0,
    rejected     INTEGER NOT NULL DEFAULT 0,
    removed      INTEGER NOT NULL DEFAULT 0,
    chunks       INTEGER NOT NULL DEFAULT 0,
    CHECK (rows = added + updated + unchanged + copies + skipped + rejected)
) STRICT;

CREATE UNIQUE INDEX one_unfinished_import ON imports (state) WHERE state = 'paused';

-- Which stored line each row of the file is, settled before the first write. Dropped with the last.
CREATE TABLE import_plans (
    import_id INTEGER PRIMARY KEY REFERENCES imports,
    plan      BLOB NOT NULL
) STRICT;

-- One row each time that an import was started or resumed. A killed run has no end.
CREATE TABLE runs (
    id         INTEGER PRIMARY KEY,
    import_id  INTEGER NOT NULL REFERENCES imports,
    first_row  INTEGER NOT NULL,
    started_at TEXT NOT NULL,
    ended_at   TEXT,
    error_code TEXT
) STRICT;

-- Each distinct redacted comment, once. Ids are never reused, so a label cannot pass to another text.
CREATE TABLE texts (
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    body TEXT NOT NULL
) STRICT;

-- Neither a line's identity nor a text's body has a unique index: an index in random order makes every
-- chunk rewrite most of its pages. The importer matches in memory, and `check` verifies both.
CREATE TABLE lines (
    id             INTEGER PRIMARY KEY,
    number         TEXT NOT NULL,
    date           TEXT NOT NULL,
    time           TEXT NOT NULL,
    channel        TEXT NOT NULL,
    product        TEXT NOT NULL,
    quantity       REAL,
    amount_cents   INTEGER,
    customer       TEXT NOT NULL,
    rating         REAL,
    cancelled      INTEGER NOT NULL,
    text_id        INTEGER,
    order_id       INTEGER NOT NULL, -- the id of the first line that the order had
    source_id      INTEGER NOT NULL,
    import_id      INTEGER NOT NULL,
    scope          TEXT NOT NULL,
    whole_order    INTEGER NOT NULL,
    restored       INTEGER NOT NULL,
    ruled_copy     INTEGER NOT NULL DEFAULT 0,
    total_cents    INTEGER,
    counts_order   INTEGER NOT NULL,
    counts_comment INTEGER NOT NULL
) STRICT;

CREATE INDEX further_lines ON lines (order_id) WHERE order_id <> id;

-- A line as it was before an import changed or removed it: what undo puts back.
CREATE TABLE former_lines (
    changed_by     INTEGER NOT NULL REFERENCES imports,
    id             INTEGER NOT NULL,
    number         TEXT NOT NULL,
    date           TEXT NOT NULL,
    time           TEXT NOT NULL,
    channel        TEXT NOT NULL,
    product        TEXT NOT NULL,
    quantity       REAL,
    amount_cents   INTEGER,
    customer       TEXT NOT NULL,
    rating         REAL,
    cancelled      INTEGER NOT NULL,
    text_id        INTEGER,
    order_id       INTEGER NOT NULL,
    source_id      INTEGER NOT NULL,
    import_id      INTEGER NOT NULL,
    scope          TEXT NOT NULL,
    whole_order    INTEGER NOT NULL,
    restored       INTEGER NOT NULL,
    ruled_copy     INTEGER NOT NULL DEFAULT 0,
    total_cents    INTEGER,
    counts_order   INTEGER NOT NULL,
    counts_comment INTEGER NOT NULL,
    PRIMARY KEY (changed_by, id)
) STRICT, WITHOUT ROWID;

-- The rows that became lines: `length` consecutive rows are as many consecutive lines.
CREATE TABLE row_spans (
    import_id  INTEGER NOT NULL REFERENCES imports,
    position   INTEGER NOT NULL, -- of the first row among the file's rows, from 0
    outcome    TEXT NOT NULL CHECK (outcome IN ('added', 'updated', 'unchanged')),
    sheet      TEXT NOT NULL,
    first_row  INTEGER NOT NULL,
    first_line INTEGER NOT NULL,
    length     INTEGER NOT NULL,
    PRIMARY KEY (import_id, position)
) STRICT, WITHOUT ROWID;

-- The rows that did not. Only a copy keeps its comment, since it may yet be restored.
CREATE TABLE rows_aside (
    import_id    INTEGER NOT NULL REFERENCES imports,
    position     INTEGER NOT NULL,
    outcome      TEXT NOT NULL CHECK (outcome IN ('copy', 'skipped', 'rejected')),
    sheet        TEXT NOT NULL,
    row          INTEGER NOT NULL,
    reason       TEXT NOT NULL,
    cell         TEXT NOT NULL,
    copy_of      INTEGER, -- the line that counts
    restored_as  INTEGER, -- the line that the owner made of it
    number       TEXT NOT NULL,
    date         TEXT NOT NULL,
    time         TEXT NOT NULL,
    channel      TEXT NOT NULL,
    product      TEXT NOT NULL,
    quantity     REAL,
    amount_cents INTEGER,
    customer     TEXT NOT NULL,
    text_id      INTEGER,
    rating       REAL,
    cancelled    INTEGER NOT NULL,
    PRIMARY KEY (import_id, position)
) STRICT, WITHOUT ROWID;

-- Stored lines with no number that a file no longer holds, until the owner keeps or removes them.
CREATE TABLE absent_lines (
    import_id INTEGER NOT NULL REFERENCES imports,
    line_id   INTEGER NOT NULL,
    PRIMARY KEY (import_id, line_id)
) STRICT, WITHOUT ROWID;

-- The pseudonyms of erased customers, so that a later file does not bring them back.
CREATE TABLE erasures (
    customer  TEXT PRIMARY KEY,
    erased_at TEXT NOT NULL,
    swept     INTEGER NOT NULL DEFAULT 0 -- out of the safety copies, the free pages and the journal too
) STRICT, WITHOUT ROWID;

-- What tells an erased customer's rows in a file that has no phones. See shop.Trace.
CREATE TABLE erased_traces (trace INTEGER PRIMARY KEY) STRICT;
