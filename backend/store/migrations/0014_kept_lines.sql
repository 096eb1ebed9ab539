-- +goose Up

-- Lines that a file no longer held and that the owner chose to keep. She is not asked about them again.
-- A row goes when an undo takes its line away, since another line may then get that id.
CREATE TABLE kept_lines (line_id INTEGER PRIMARY KEY) STRICT;
