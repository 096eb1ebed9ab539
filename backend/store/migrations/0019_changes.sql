-- +goose Up

-- Which rows the latest writes changed, so that a reader who keeps the data in memory can read only those.
-- Each row leads from one token of revisions to the next. A write that leaves no row here breaks the chain.
CREATE TABLE changes (
    id    INTEGER PRIMARY KEY,
    was   INTEGER NOT NULL,
    token INTEGER NOT NULL,
    ids   TEXT NOT NULL -- JSON: ranges of the ids of lines and of texts
) STRICT;
