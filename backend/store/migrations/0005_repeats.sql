-- +goose Up

-- Lines that may be copies, though no id says so. Ids of lines come back after an undo, so a row
-- speaks of a line only while their imports agree. That she ruled it a copy is lines.ruled_copy.
CREATE TABLE suspects (
    line_id   INTEGER NOT NULL,
    import_id INTEGER NOT NULL,
    suspect   INTEGER NOT NULL, -- the first of the lines that are decided together
    like_line INTEGER NOT NULL,
    kind      TEXT NOT NULL CHECK (kind IN ('equal_rows', 'doubled_lines', 'another_id')),
    cleared   INTEGER NOT NULL DEFAULT 0, -- she said that it is real
    PRIMARY KEY (line_id, import_id)
) STRICT, WITHOUT ROWID;

CREATE VIEW suspect_lines AS
SELECT l.*, s.suspect, s.like_line, s.kind, s.cleared
FROM suspects s CROSS JOIN lines l ON (l.id, l.import_id) = (s.line_id, s.import_id);

-- A differing copy that she confirmed as a copy.
ALTER TABLE rows_aside ADD COLUMN confirmed INTEGER NOT NULL DEFAULT 0;
