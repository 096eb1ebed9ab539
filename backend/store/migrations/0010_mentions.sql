-- +goose Up

-- Each author's mentions stand beside that author's label, so whatever keeps or erases one does so to both.
-- They are shop.StoredMentions. The default means that the author gave no list.
ALTER TABLE rule_labels ADD COLUMN mentions TEXT NOT NULL DEFAULT '';
ALTER TABLE claude_labels ADD COLUMN mentions TEXT NOT NULL DEFAULT '';
ALTER TABLE owner_labels ADD COLUMN mentions TEXT NOT NULL DEFAULT '';
ALTER TABLE corrections ADD COLUMN mentions TEXT NOT NULL DEFAULT '';

DROP VIEW corrected_lines;

-- Each line with the correction that applies to it, if any: the one made on its text, or else one whose text a
-- later file has edited away. That one passes to the comment on the same product or, if the order had one
-- comment and still has one, to that comment.
-- The unary plus makes SQLite look the order up first, so the subqueries run only for corrected orders.
CREATE VIEW corrected_lines AS
SELECT l.*, c.text_id AS corrected_text, c.topic AS corrected_topic, c.tone AS corrected_tone,
       c.mentions AS corrected_mentions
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

-- The problems that she added, and the built-in ones that she changed. None is deleted, so old mentions keep their meaning.
CREATE TABLE problems (
    key         TEXT PRIMARY KEY,
    topic       TEXT NOT NULL REFERENCES topics,
    name        TEXT NOT NULL DEFAULT '', -- hers; empty leaves the built-in name
    phrases     TEXT NOT NULL DEFAULT '[]' CHECK (json_valid(phrases)),
    retired     INTEGER NOT NULL DEFAULT 0,
    merged_into TEXT NOT NULL DEFAULT ''
) STRICT;

-- Something that she did about a problem, and when.
CREATE TABLE fixes (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    problem TEXT NOT NULL,
    date    TEXT NOT NULL,
    note    TEXT NOT NULL
) STRICT;

-- Two new built-in topics. A topic of hers with the same key is taken for the built-in one. One with the same name
-- under another key keeps its place: the built-in one comes retired, and its problems go under hers.
CREATE TEMP TABLE new_topics AS
SELECT n.column1 AS key, n.column2 AS offset, n.column4 AS problems,
       (SELECT min(key) FROM topics WHERE lower(name) IN (SELECT value FROM json_each(n.column3))) AS hers
FROM (VALUES ('limpieza', 0, '["limpieza", "cleanliness"]', '["sucio", "plagas", "objeto", "enfermedad"]'),
             ('local', 1, '["local", "premises"]', '["incomodo", "horario"]')) n
WHERE n.column1 NOT IN (SELECT key FROM topics);

INSERT INTO topics (key, position, retired)
SELECT key, offset + (SELECT max(position) FROM topics), hers IS NOT NULL FROM new_topics;

UPDATE topics SET position = position + 2 WHERE key = 'otro';

INSERT INTO problems (key, topic) SELECT value, hers FROM new_topics, json_each(problems) WHERE hers IS NOT NULL;

DROP TABLE new_topics;
