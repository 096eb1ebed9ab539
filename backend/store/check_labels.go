package store

// labelInvariants is what the data can show of "price first, and never twice".
var labelInvariants = []invariant{
	{"paid_once", countedBy(`
		SELECT count(*) FROM (
			SELECT 1 FROM requests JOIN attempts ON id = attempt_id
			WHERE outcome IN ('labelled', 'unusable') AND text_id IS NOT NULL AND NOT resent
			GROUP BY text_id, revision HAVING count(*) > 1)`)},
	{"paid_kept", countedBy(`
		SELECT count(*) FROM requests
		WHERE outcome IN ('labelled', 'unusable') AND text_id IS NOT NULL AND text_id NOT IN (SELECT text_id FROM claude_labels)`)},
	{"queued_once", countedBy(`
		SELECT count(*) FROM consents JOIN requests USING (text_id) WHERE outcome = 'pending'`)},
	{"batches_whole", countedBy(`
		SELECT count(*) FROM attempts
		WHERE (size, labelled, unusable, unbilled) IS NOT (
				SELECT count(*), sum(outcome = 'labelled'), sum(outcome = 'unusable'),
					sum(outcome IN ('passing', 'no_credit', 'cancelled', 'failed'))
				FROM requests WHERE attempt_id = attempts.id)
			OR (state = 'collected') <> (size = labelled + unusable + unbilled)`)},
	{"costs_add_up", countedBy(`
		SELECT count(*) FROM attempts
		WHERE 1e-9 < abs(cost_usd - max(iif(state = 'lost', estimate_usd, 0), (
			SELECT (total(input_tokens) * input_price + total(output_tokens) * output_price) / 1e6
			FROM requests WHERE attempt_id = attempts.id)))`)},
}
