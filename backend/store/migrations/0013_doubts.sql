-- +goose Up

-- The doubts that nobody had answered when the import began, as JSON. They quote no customer's words.
ALTER TABLE imports ADD COLUMN doubts TEXT NOT NULL DEFAULT '[]';
