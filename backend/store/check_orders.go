package store

// orderInvariants is what the data can show of "stop anywhere", "twice is once" and "every row is accounted for".
var orderInvariants = []invariant{
	{"pages", countDamage},
	{"references", countedBy(`SELECT (SELECT count(*) FROM pragma_foreign_key_check) + (SELECT count(*) FROM lines
		WHERE text_id NOT IN (SELECT id FROM texts) AND text_id IS NOT NULL
		   OR source_id NOT IN (SELECT id FROM sources)
		   OR import_id NOT IN (SELECT id FROM imports WHERE state <> 'undone'))
		+ (SELECT count(*) FROM kept_lines WHERE line_id NOT IN (SELECT id FROM lines) AND line_id NOT IN (SELECT id FROM former_lines))`)},
	{"orders_once", countedBy(`SELECT count(*) FROM (SELECT 1 FROM lines WHERE number <> ''
		GROUP BY source_id, number, scope HAVING min(order_id) <> max(order_id))`)},
	{"texts_once", countedBy("SELECT count(*) - count(DISTINCT body) FROM texts")},
	{"counted_once", countedBy(`SELECT count(*) FROM (SELECT 1 FROM lines WHERE NOT restored AND NOT ruled_copy GROUP BY order_id
		HAVING sum(counts_order) <> max(NOT review AND NOT message) OR sum(counts_comment) <> count(DISTINCT text_id))`)},
	{"amounts", countedBy(`SELECT count(*) FROM lines
		WHERE total_cents IS NOT iif(cancelled OR ruled_copy OR review, NULL, amount_cents) AND NOT (total_cents IS NULL AND (whole_order OR amount_cents < 0 OR quantity < 0))`)},
	{"rows_accounted", countedBy(`SELECT count(*) FROM imports i WHERE state <> 'undone' AND (
		   (added, updated, unchanged) <> (SELECT total(length * (outcome = 'added')), total(length * (outcome = 'updated')),
		                                          total(length * (outcome = 'unchanged')) FROM row_spans WHERE import_id = i.id)
		OR (copies, skipped, rejected) <> (SELECT total(outcome = 'copy'), total(outcome = 'skipped'),
		                                          total(outcome = 'rejected') FROM rows_aside WHERE import_id = i.id))`)},
	// The positions of so many rows, each there once, have a known sum.
	{"rows_once", countedBy(`SELECT count(*) FROM imports i WHERE state <> 'undone' AND rows * (rows - 1) / 2 <>
		  (SELECT total(length * position + length * (length - 1) / 2) FROM row_spans WHERE import_id = i.id)
		+ (SELECT total(position) FROM rows_aside WHERE import_id = i.id)`)},
	{"checkpoints", countedBy(`SELECT count(*) FROM imports WHERE rows > file_rows OR state = 'done' AND rows <> file_rows
		OR (state = 'paused') <> (id IN (SELECT import_id FROM import_plans))`)},
	{"lines_accounted", countedBy(`SELECT abs((SELECT count(*) FROM lines WHERE NOT restored) -
		(SELECT coalesce(sum(added - removed), 0) FROM imports WHERE state <> 'undone'))`)},
	{"undoable", countedBy(`SELECT (SELECT count(*) FROM row_spans s WHERE outcome = 'updated' AND length >
			(SELECT count(*) FROM former_lines WHERE changed_by = s.import_id AND id BETWEEN first_line AND first_line + length - 1))
		+ (SELECT count(*) FROM (SELECT text_id FROM former_lines UNION ALL SELECT text_id FROM rows_aside)
			WHERE text_id NOT IN (SELECT id FROM texts) AND text_id IS NOT NULL)`)},
	{"undone_whole", countedBy(`SELECT count(*) FROM imports i WHERE state = 'undone' AND (
		   EXISTS (SELECT 1 FROM former_lines WHERE changed_by = i.id)
		OR EXISTS (SELECT 1 FROM row_spans WHERE import_id = i.id)
		OR EXISTS (SELECT 1 FROM rows_aside WHERE import_id = i.id)
		OR EXISTS (SELECT 1 FROM absent_lines WHERE import_id = i.id))`)},
}
