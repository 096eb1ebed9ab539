-- +goose Up

-- A topic is retired, never deleted, so that old labels keep their meaning.
CREATE TABLE topics (
    key         TEXT PRIMARY KEY,
    position    INTEGER NOT NULL,
    name        TEXT NOT NULL DEFAULT '', -- hers; empty leaves the built-in name, in her language
    description TEXT NOT NULL DEFAULT '', -- hers; empty leaves the built-in one
    retired     INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

INSERT INTO topics (position, key) VALUES
    (1, 'producto'), (2, 'entrega'), (3, 'precio'), (4, 'atencion'), (5, 'sugerencia'), (6, 'otro');

-- Ordered by a subquery, since an SQLite before 3.44 could otherwise not open the file at all.
CREATE VIEW offered_topics AS
SELECT json_group_array(json_object('key', key, 'name', name, 'description', description)) AS topics
FROM (SELECT * FROM topics WHERE NOT retired ORDER BY position);

-- A new row for each change to what Claude is told. The last is in force.
CREATE TABLE prompts (
    revision INTEGER PRIMARY KEY,
    shop     TEXT NOT NULL,
    topics   TEXT NOT NULL -- offered_topics, as it was
) STRICT;

INSERT INTO prompts (revision, shop, topics) SELECT 1, '', topics FROM offered_topics;

CREATE VIEW prompt_in_force AS SELECT * FROM prompts ORDER BY revision DESC LIMIT 1;

-- About how many characters each revision adds to a request, beside the first.
CREATE VIEW prompt_surplus AS
SELECT revision, max(0, length(shop || topics) - (SELECT length(topics) FROM prompts WHERE revision = 1)) AS surplus
FROM prompts;

-- One time that the owner agreed to a price.
CREATE TABLE jobs (
    id           INTEGER PRIMARY KEY,
    model        TEXT NOT NULL,
    consented_at TEXT NOT NULL,
    cancelled    INTEGER NOT NULL DEFAULT 0,
    halt         TEXT CHECK (halt IN ('no_credit', 'spend_cap')),
    halted_at    TEXT,
    CHECK ((halt IS NULL) = (halted_at IS NULL))
) STRICT;

-- Leave to pay for a text once. Sending uses it up, and only a failure known to be free gives it back.
CREATE TABLE consents (
    text_id  INTEGER PRIMARY KEY REFERENCES texts ON DELETE CASCADE,
    job_id   INTEGER NOT NULL REFERENCES jobs,
    failures INTEGER NOT NULL DEFAULT 0
) STRICT;

-- One try at creating a batch, committed before it is made. It is also the record of the money.
CREATE TABLE attempts (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    job_id       INTEGER NOT NULL REFERENCES jobs,
    state        TEXT NOT NULL CHECK (state IN ('uncertain', 'doubtful', 'running', 'collected', 'lost')),
    resent       INTEGER NOT NULL DEFAULT 0, -- the owner agreed to send its texts again
    nonce        TEXT NOT NULL UNIQUE,
    batch_id     TEXT UNIQUE,
    workspace    TEXT NOT NULL,
    revision     INTEGER NOT NULL REFERENCES prompts,
    size         INTEGER NOT NULL CHECK (size > 0),
    labelled     INTEGER NOT NULL DEFAULT 0,
    unusable     INTEGER NOT NULL DEFAULT 0,
    unbilled     INTEGER NOT NULL DEFAULT 0,
    input_price  REAL NOT NULL, -- dollars per million tokens, in a batch
    output_price REAL NOT NULL,
    estimate_usd REAL NOT NULL,
    ceiling_usd  REAL NOT NULL,
    cost_usd     REAL NOT NULL DEFAULT 0,
    sent_at      TEXT NOT NULL, -- by the service's clock
    CHECK (state = 'lost' OR (batch_id IS NOT NULL) = (state IN ('running', 'collected')))
) STRICT;

-- A request outlives its text, so that erasing a comment erases no spending.
CREATE TABLE requests (
    attempt_id    INTEGER NOT NULL REFERENCES attempts ON DELETE CASCADE,
    position      INTEGER NOT NULL,
    text_id       INTEGER REFERENCES texts ON DELETE SET NULL,
    length        INTEGER NOT NULL, -- characters sent
    failures      INTEGER NOT NULL, -- of this text, earlier in the job
    outcome       TEXT NOT NULL DEFAULT 'pending' CHECK (outcome IN (
                      'pending', 'given_up', 'labelled', 'unusable', 'passing', 'no_credit', 'cancelled', 'failed')),
    reason        TEXT NOT NULL DEFAULT '',
    input_tokens  INTEGER NOT NULL DEFAULT 0,
    output_tokens INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (attempt_id, position)
) STRICT, WITHOUT ROWID;

CREATE UNIQUE INDEX one_live_request ON requests (text_id) WHERE outcome = 'pending';
CREATE INDEX requests_of_text ON requests (text_id);
CREATE INDEX failed_requests ON requests (text_id) WHERE outcome = 'failed';

-- Every text that was paid for. One with no topic had an answer that cannot be used, and awaits review.
CREATE TABLE claude_labels (
    text_id  INTEGER PRIMARY KEY REFERENCES texts ON DELETE CASCADE,
    topic    TEXT REFERENCES topics,
    tone     TEXT CHECK (tone IN ('positivo', 'neutro', 'negativo')),
    revision INTEGER NOT NULL REFERENCES prompts,
    problem  TEXT NOT NULL DEFAULT '',
    CHECK ((topic IS NULL) = (tone IS NULL))
) STRICT;

CREATE INDEX unusable_answers ON claude_labels (text_id) WHERE topic IS NULL;

CREATE TABLE rule_labels (
    text_id  INTEGER PRIMARY KEY REFERENCES texts ON DELETE CASCADE,
    topic    TEXT NOT NULL REFERENCES topics,
    tone     TEXT NOT NULL CHECK (tone IN ('positivo', 'neutro', 'negativo')),
    revision INTEGER NOT NULL REFERENCES prompts
) STRICT;

-- Her label for every equal comment.
CREATE TABLE owner_labels (
    text_id  INTEGER PRIMARY KEY REFERENCES texts ON DELETE CASCADE,
    topic    TEXT NOT NULL REFERENCES topics,
    tone     TEXT NOT NULL CHECK (tone IN ('positivo', 'neutro', 'negativo')),
    revision INTEGER NOT NULL REFERENCES prompts
) STRICT;

-- Her label for one order. It names no line, so it outlives an undo and a new import.
CREATE TABLE corrections (
    source_id INTEGER NOT NULL REFERENCES sources,
    number    TEXT NOT NULL,
    scope     TEXT NOT NULL,
    topic     TEXT NOT NULL REFERENCES topics,
    tone      TEXT NOT NULL CHECK (tone IN ('positivo', 'neutro', 'negativo')),
    PRIMARY KEY (source_id, number, scope)
) STRICT, WITHOUT ROWID;

CREATE VIEW labelled_lines AS
SELECT l.*,
       coalesce(t.body, '') AS comment,
       coalesce(c.topic, o.topic, a.topic, r.topic, '') AS topic,
       coalesce(c.tone, o.tone, a.tone, r.tone, '') AS tone,
       CASE WHEN coalesce(c.topic, o.topic) IS NOT NULL THEN 'owner'
            WHEN a.topic IS NOT NULL THEN 'claude'
            WHEN r.topic IS NOT NULL THEN 'rules'
            ELSE '' END AS labelled_by
FROM lines l
LEFT JOIN texts t ON t.id = l.text_id
LEFT JOIN corrections c ON l.text_id IS NOT NULL AND (c.source_id, c.number, c.scope) = (l.source_id, l.number, l.scope)
LEFT JOIN owner_labels o ON o.text_id = l.text_id
LEFT JOIN claude_labels a ON a.text_id = l.text_id
LEFT JOIN rule_labels r ON r.text_id = l.text_id
WHERE NOT l.ruled_copy;

-- The text of each comment that counts and that she has not labelled herself: all that may go to Claude.
-- Joins keep their pages in hand, where a subquery may read them from the file again for each line.
CREATE VIEW open_comments AS
SELECT l.text_id FROM lines l
LEFT JOIN owner_labels o ON o.text_id = l.text_id
LEFT JOIN corrections c ON (c.source_id, c.number, c.scope) = (l.source_id, l.number, l.scope)
WHERE counts_comment AND l.text_id IS NOT NULL AND o.text_id IS NULL AND c.source_id IS NULL;

-- The texts that an undo must leave: paid for, perhaps paid for, or labelled by her.
CREATE VIEW kept_texts AS
SELECT text_id FROM claude_labels
UNION SELECT text_id FROM owner_labels
UNION SELECT text_id FROM requests WHERE outcome IN ('pending', 'given_up') AND text_id IS NOT NULL;
