-- +goose Up

-- One row, from the first time that the webhook is turned on.
CREATE TABLE webhook (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    is_on   INTEGER NOT NULL CHECK (is_on IN (0, 1)),
    port    INTEGER NOT NULL CHECK (port BETWEEN 1 AND 65535),
    network INTEGER NOT NULL CHECK (network IN (0, 1)),
    token   TEXT NOT NULL CHECK (token <> '')
) STRICT;

-- A delivery keeps its rows once imported, so that it can be imported again after a restore.
CREATE TABLE deliveries (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    key         TEXT NOT NULL UNIQUE,
    received_at TEXT NOT NULL,
    last_at     TEXT NOT NULL,
    repeats     INTEGER NOT NULL DEFAULT 0,
    state       TEXT NOT NULL CHECK (state IN ('waiting', 'imported', 'unreadable')),
    import_id   INTEGER NOT NULL DEFAULT 0, -- in tanda.db
    reason      TEXT NOT NULL,              -- JSON: a coded error, or null
    rows        TEXT NOT NULL               -- JSON: a list of shop.DeliveredRow
) STRICT;

CREATE INDEX deliveries_by_state ON deliveries (state, id);
CREATE INDEX deliveries_by_time ON deliveries (last_at, id);
CREATE INDEX deliveries_repeated ON deliveries (repeats) WHERE repeats > 0;
