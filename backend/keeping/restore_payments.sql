-- Merges what was paid for in the schema "present" into a backup, "main". Their ids may have drifted apart,
-- so a text is known by its body and a batch by its nonce.

-- Later topics come retired, and the backup's prompt stays in force.
INSERT OR IGNORE INTO main.topics
SELECT key, position + (SELECT max(position) FROM main.topics), name, description, 1 FROM present.topics;

-- Her later problems come too, if a paid mention names them or an answer still may. So do those that they were merged into.
WITH RECURSIVE named (key) AS (
    SELECT p.key FROM present.problems p
    WHERE p.key IN (SELECT value ->> 'key' FROM present.prompts, json_each(nullif(prompts.problems, ''))
                    WHERE revision IN (SELECT revision FROM present.attempts WHERE state IN ('uncertain', 'doubtful', 'running')))
       OR EXISTS (SELECT 1 FROM present.claude_labels WHERE instr(mentions, ',negativo,' || p.key || ','))
    UNION SELECT merged_into FROM present.problems JOIN named USING (key))
INSERT OR IGNORE INTO main.problems
SELECT * FROM present.problems
WHERE key IN named AND key NOT IN (SELECT value FROM json_each(:built_in_problems)) ORDER BY rowid;

CREATE TEMP TABLE backup_prompt AS SELECT shop, topics, problems, length FROM main.prompt_in_force;

-- Prompts that the backup lacks are numbered on from its last, so that restoring it twice gives the same numbers.
CREATE TEMP TABLE prompt_ids AS
SELECT revision AS was,
       coalesce(b.rowid, (SELECT max(revision) FROM main.prompts) + row_number() OVER (PARTITION BY b.rowid ORDER BY revision)) AS becomes,
       shop, topics, problems, length
FROM present.prompts LEFT JOIN main.prompts b USING (revision, shop, topics, problems, length);

INSERT OR IGNORE INTO main.prompts SELECT becomes, shop, topics, problems, length FROM prompt_ids;

INSERT INTO main.prompts (shop, topics, problems, length)
SELECT * FROM backup_prompt EXCEPT SELECT shop, topics, problems, length FROM main.prompt_in_force;

-- A paid text that the backup lacks waits, as after an undo, for the import that brings it again.
INSERT INTO main.texts (body)
SELECT body FROM present.texts
WHERE id IN (SELECT text_id FROM present.claude_labels
             UNION SELECT text_id FROM present.requests WHERE outcome IN ('pending', 'given_up'))
  AND id NOT IN (SELECT value FROM json_each(:erased_texts))
  AND body NOT IN (SELECT body FROM main.texts);

CREATE TEMP TABLE text_ids (was INTEGER PRIMARY KEY, becomes INTEGER);

INSERT INTO text_ids SELECT p.id, b.id FROM present.texts p JOIN main.texts b USING (body);

-- An answer with mentions beats one without. Otherwise the later one wins.
INSERT INTO main.claude_labels (text_id, topic, tone, mentions, proposals, revision, problem)
SELECT t.becomes, topic, tone, mentions, proposals, p.becomes, problem
FROM present.claude_labels JOIN text_ids t ON t.was = text_id JOIN prompt_ids p ON p.was = revision WHERE true
ON CONFLICT DO UPDATE SET topic = coalesce(excluded.topic, topic), tone = coalesce(excluded.tone, tone),
    mentions = excluded.mentions, proposals = excluded.proposals, revision = excluded.revision, problem = excluded.problem
WHERE (excluded.mentions <> '', excluded.revision) >= (mentions <> '', revision);

-- Of a batch that both know, the record that has come further is kept.
CREATE TEMP TABLE kept AS
SELECT p.*, b.id IS NULL AS unknown, j.model, j.consented_at, j.text_usd, j.surplus_usd,
       j.cancelled OR coalesce((SELECT cancelled FROM main.jobs WHERE id = b.job_id), 0) AS cancelled,
       p.job_id + (SELECT coalesce(max(id), 0) FROM main.jobs) AS new_job,
       coalesce(b.id, (SELECT coalesce(max(id), 0) FROM main.attempts) + row_number() OVER (PARTITION BY b.id ORDER BY p.id)) AS new_id
FROM present.attempts p JOIN present.jobs j ON j.id = p.job_id LEFT JOIN main.attempts b USING (nonce)
WHERE b.id IS NULL
   OR (p.labelled + p.unusable + p.unbilled, p.batch_id IS NOT NULL, p.resent, p.state IN ('doubtful', 'lost'))
   >= (b.labelled + b.unusable + b.unbilled, b.batch_id IS NOT NULL, b.resent, b.state IN ('doubtful', 'lost'));

CREATE TEMP TABLE kept_requests AS
SELECT k.new_id, r.position, coalesce(t.becomes, b.text_id) AS text_id,
       r.length, r.failures, r.outcome, r.reason, r.input_tokens, r.output_tokens
FROM kept k JOIN present.requests r ON r.attempt_id = k.id
LEFT JOIN text_ids t ON t.was = r.text_id
LEFT JOIN main.requests b ON (b.attempt_id, b.position, b.outcome) = (k.new_id, r.position, r.outcome);

DELETE FROM main.attempts WHERE id IN (SELECT new_id FROM kept);

-- Two computers may each have paid for a text. Both are on record, and only one request can be live.
UPDATE main.attempts SET resent = 1
WHERE state IN ('running', 'collected') AND nonce NOT IN (SELECT nonce FROM present.attempts) AND id IN (
    SELECT attempt_id FROM main.requests WHERE outcome IN ('pending', 'labelled', 'unusable') AND text_id IN (
        SELECT text_id FROM kept_requests JOIN kept USING (new_id) WHERE unknown AND outcome IN ('pending', 'labelled', 'unusable')));

UPDATE main.requests SET outcome = 'given_up'
WHERE outcome = 'pending' AND text_id IN (SELECT text_id FROM kept_requests WHERE outcome = 'pending');

INSERT INTO main.jobs (id, model, consented_at, text_usd, surplus_usd, cancelled)
SELECT new_job, model, consented_at, text_usd, surplus_usd, max(cancelled) FROM kept GROUP BY new_job;

INSERT INTO main.attempts (id, job_id, state, resent, nonce, batch_id, workspace, revision, size, labelled, unusable, unbilled,
                           input_price, output_price, estimate_usd, ceiling_usd, cost_usd, sent_at)
SELECT new_id, new_job, state, resent, nonce, batch_id, workspace, becomes, size, labelled, unusable, unbilled,
       input_price, output_price, estimate_usd, ceiling_usd, cost_usd, sent_at
FROM kept JOIN prompt_ids ON was = revision;

INSERT INTO main.requests SELECT * FROM kept_requests
