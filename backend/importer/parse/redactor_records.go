package parse

import "tanda/backend/columns"

// Redact makes rows of records that come from no file.
func (s Secrets) Redact(records []columns.Record) []Row {
	redactor, rows := s.redactor(), make([]Row, len(records))
	for i := range records {
		redactor.redact(&records[i], &rows[i])
	}
	return rows
}
