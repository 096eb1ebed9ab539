-- +goose Up

-- The branch that made the sale or got the review. Each branch of a source may number its orders from 1.
ALTER TABLE lines ADD COLUMN branch TEXT NOT NULL DEFAULT '';
ALTER TABLE former_lines ADD COLUMN branch TEXT NOT NULL DEFAULT '';
ALTER TABLE rows_aside ADD COLUMN branch TEXT NOT NULL DEFAULT '';
