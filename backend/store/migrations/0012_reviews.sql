-- +goose Up

-- A review is a line that counts as no order. A date with no precision is known to the day.
ALTER TABLE lines ADD COLUMN review INTEGER NOT NULL DEFAULT 0;
ALTER TABLE lines ADD COLUMN date_precision TEXT NOT NULL DEFAULT '';
ALTER TABLE former_lines ADD COLUMN review INTEGER NOT NULL DEFAULT 0;
ALTER TABLE former_lines ADD COLUMN date_precision TEXT NOT NULL DEFAULT '';
ALTER TABLE rows_aside ADD COLUMN review INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rows_aside ADD COLUMN date_precision TEXT NOT NULL DEFAULT '';
