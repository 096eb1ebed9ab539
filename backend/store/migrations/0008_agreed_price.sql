-- +goose Up

-- The price that the owner agreed to, in dollars: so much for each text, and so much for each character beyond a short
-- comment's. Both are 0 in a job from before they were kept.
ALTER TABLE jobs ADD COLUMN text_usd REAL NOT NULL DEFAULT 0;
ALTER TABLE jobs ADD COLUMN surplus_usd REAL NOT NULL DEFAULT 0;
