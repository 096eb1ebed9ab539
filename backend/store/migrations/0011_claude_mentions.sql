-- +goose Up

-- The problems that Claude was offered, as JSON. Empty in a prompt from before mentions, which asked for none.
-- The built-in ones are not in the database, so a revision has '[]' until a batch leaves and records a new one.
ALTER TABLE prompts ADD COLUMN problems TEXT NOT NULL DEFAULT '';

-- The size of the instructions and the schema that batches left with. It replaces prompt_surplus.
-- It is 0 in a prompt from before mentions, whose usage says nothing of today's.
ALTER TABLE prompts ADD COLUMN length INTEGER NOT NULL DEFAULT 0;

DROP VIEW prompt_surplus;

INSERT INTO prompts (shop, topics, problems) SELECT shop, o.topics, '[]' FROM prompt_in_force, offered_topics o;

-- The names that Claude gave to complaints that fit no problem, as JSON, or empty. They stand beside the mentions
-- that they name, so whatever keeps or erases those does the same to them.
ALTER TABLE claude_labels ADD COLUMN proposals TEXT NOT NULL DEFAULT '';

CREATE INDEX answers_with_proposals ON claude_labels (text_id) WHERE proposals <> '';

-- The proposals that she declined. A name may echo a customer, so only its digest is kept.
CREATE TABLE dismissed_proposals (digest TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
