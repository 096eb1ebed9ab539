-- +goose Up

-- A message is a line that came by webhook with nothing sold. Like a review, it counts as no order.
ALTER TABLE lines ADD COLUMN message INTEGER NOT NULL DEFAULT 0;
ALTER TABLE former_lines ADD COLUMN message INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rows_aside ADD COLUMN message INTEGER NOT NULL DEFAULT 0;

-- An import of deliveries is done from its first write, grows for a day, and is never undone.
ALTER TABLE imports ADD COLUMN delivered INTEGER NOT NULL DEFAULT 0;

-- The queue is in another database, so a delivery's key is committed here with its lines.
CREATE TABLE imported_deliveries (key TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- These two let a delivery find its order and its comment without reading the others. As indexes they would slow
-- every file, so they are filled only when a delivery needs them. A row is a hint, to be checked against its table.
CREATE TABLE order_numbers (
    number   TEXT NOT NULL,
    order_id INTEGER NOT NULL,
    PRIMARY KEY (number, order_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE text_hashes (
    id   INTEGER PRIMARY KEY REFERENCES texts ON DELETE CASCADE,
    hash INTEGER NOT NULL
) STRICT;

CREATE INDEX texts_by_hash ON text_hashes (hash);
