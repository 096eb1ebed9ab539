-- +goose Up

DROP VIEW labelled_lines;
DROP VIEW open_comments;
DROP VIEW kept_texts;
ALTER TABLE corrections RENAME TO order_corrections;

-- Her label for one comment of one order. It names no line, so it outlives an undo and a new import.
-- The defaults describe a label from format 5, which did not record its comment and covers the whole order.
CREATE TABLE corrections (
    source_id    INTEGER NOT NULL REFERENCES sources,
    number       TEXT NOT NULL,
    scope        TEXT NOT NULL,
    topic        TEXT NOT NULL REFERENCES topics,
    tone         TEXT NOT NULL CHECK (tone IN ('positivo', 'neutro', 'negativo')),
    text_id      INTEGER NOT NULL DEFAULT 0, -- the comment as it read then; no foreign key, since the label outlives it
    product      TEXT,                       -- of the comment's line
    only_comment INTEGER NOT NULL DEFAULT 1, -- the order had no other
    PRIMARY KEY (source_id, number, scope, text_id)
) STRICT, WITHOUT ROWID;

INSERT INTO corrections (source_id, number, scope, topic, tone)
SELECT source_id, number, scope, topic, tone FROM order_corrections;

DROP TABLE order_corrections;

-- Each line with the correction that applies to it, if any: the one made on its text, or else one whose text a
-- later file has edited away. That one passes to the comment on the same product or, if the order had one
-- comment and still has one, to that comment.
-- The unary plus makes SQLite look the order up first, so the subqueries run only for corrected orders.
CREATE VIEW corrected_lines AS
SELECT l.*, c.text_id AS corrected_text, c.topic AS corrected_topic, c.tone AS corrected_tone
FROM lines l
LEFT JOIN corrections c ON l.text_id IS NOT NULL AND (c.source_id, c.number, c.scope) = (l.source_id, l.number, l.scope)
AND +c.text_id = coalesce(
    (SELECT text_id FROM corrections
     WHERE (source_id, number, scope, text_id) = (c.source_id, c.number, c.scope, l.text_id)),
    (SELECT max(edited.text_id) FROM corrections edited
     WHERE (edited.source_id, edited.number, edited.scope) = (c.source_id, c.number, c.scope)
     AND (edited.product = l.product OR edited.only_comment)
     AND NOT EXISTS (
         SELECT 1 FROM lines other
         WHERE (other.id = l.order_id OR other.order_id = l.order_id AND other.order_id <> other.id) AND other.counts_comment
         AND (other.text_id = edited.text_id OR other.text_id <> l.text_id AND edited.product <> l.product))));

CREATE VIEW labelled_lines AS
SELECT l.*,
       coalesce(t.body, '') AS comment,
       coalesce(l.corrected_topic, o.topic, a.topic, r.topic, '') AS topic,
       coalesce(l.corrected_tone, o.tone, a.tone, r.tone, '') AS tone,
       CASE WHEN coalesce(l.corrected_topic, o.topic) IS NOT NULL THEN 'owner'
            WHEN a.topic IS NOT NULL THEN 'claude'
            WHEN r.topic IS NOT NULL THEN 'rules'
            ELSE '' END AS labelled_by
FROM corrected_lines l
LEFT JOIN texts t ON t.id = l.text_id
LEFT JOIN owner_labels o ON o.text_id = l.text_id
LEFT JOIN claude_labels a ON a.text_id = l.text_id
LEFT JOIN rule_labels r ON r.text_id = l.text_id
WHERE NOT l.ruled_copy;

-- The text of each comment that counts and that she has not labelled herself: all that may go to Claude.
CREATE VIEW open_comments AS
SELECT l.text_id FROM corrected_lines l
LEFT JOIN owner_labels o ON o.text_id = l.text_id
WHERE counts_comment AND l.text_id IS NOT NULL AND o.text_id IS NULL AND l.corrected_text IS NULL;

-- The texts that an undo must leave: paid for, perhaps paid for, or labelled by her.
CREATE VIEW kept_texts AS
SELECT text_id FROM claude_labels
UNION SELECT text_id FROM owner_labels
UNION SELECT text_id FROM corrections WHERE text_id <> 0
UNION SELECT text_id FROM requests WHERE outcome IN ('pending', 'given_up') AND text_id IS NOT NULL;
