package columns

import "tanda/backend/sheet"

func (r *Reader) readStatus(row sheet.Row) {
	record, words := &r.record, cellWords()
	if kind := cellAt(row, r.kind); record.Amount.V > 0 && kind.Kind == sheet.Text && words.Refund.has(fold(kind.Text)) {
		record.Amount.V = -record.Amount.V
	}
	if mark := cellAt(row, r.cancelled); !isBlank(mark) {
		record.Cancelled = !words.No.has(fold(mark.String()))
	}
	// A void with a negative amount takes back a sale that has its own row, so both count.
	if record.Amount.V >= 0 && (r.meanings.of(cellAt(row, r.kind).Text) == meansVoid || r.meanings.of(record.Product) == meansVoid) {
		record.Cancelled = true
	}
	for _, column := range r.statuses {
		status := cellAt(row, column).Text
		// "Refunded" beside a negative amount describes the refund, which counts.
		record.Cancelled = record.Cancelled || r.cancels.of(status) && (record.Amount.V >= 0 || !words.Returned.within(fold(status)))
	}
}

func statusCancels(status string) bool {
	return cellWords().Cancelled.within(fold(status)) && !cellWords().StillSold.within(fold(status))
}
