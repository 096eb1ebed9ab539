-- +goose Up

-- One row for each incident. It is kept as a message and its facts, to be said in whichever language she reads.
CREATE TABLE alerts (
    id        INTEGER PRIMARY KEY,
    key       TEXT NOT NULL,
    kind      TEXT NOT NULL,
    message   TEXT NOT NULL,
    facts     TEXT NOT NULL CHECK (json_valid(facts)),
    import_id INTEGER REFERENCES imports,
    state     TEXT NOT NULL DEFAULT 'open' CHECK (state IN ('open', 'dismissed', 'resolved')),
    announced INTEGER NOT NULL DEFAULT 0,
    raised_at TEXT NOT NULL
) STRICT;

-- Trouble that comes back after it was resolved is another incident.
CREATE UNIQUE INDEX one_live_alert ON alerts (key) WHERE state <> 'resolved';
