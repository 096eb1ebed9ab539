package repeats

import (
	"cmp"
	"context"
	"hash/maphash"
	"maps"
	"slices"
	"time"

	"tanda/backend/shop"
	"tanda/backend/store"
)

const (
	// moments is how far apart a row and its retry may be written.
	moments = int64(2 * time.Minute / time.Second)
	// Of an import with ids, only its last lines are searched for whole orders, so that a huge one stays quick.
	searchedLines = 50_000
	// The first delivery of an order may be among the lines that the import before ended with.
	overlapLines = 1_000
)

var seed = maphash.MakeSeed()

// findSuspects searches the lines that were added by the imports after one, up to another.
func findSuspects(ctx context.Context, db *store.DB, after, upTo int64) ([]shop.SuspectLine, error) {
	var first, last int64
	err := db.Reader().QueryRowContext(ctx, `
		SELECT coalesce(min(first_line), 0), coalesce(max(first_line + length - 1), 0) FROM row_spans
		WHERE import_id > ? AND import_id <= ? AND outcome = 'added'`, after, upTo).Scan(&first, &last)
	if err != nil || last == 0 {
		return nil, err
	}
	var hasNoIDs bool
	err = db.Reader().QueryRowContext(ctx, "SELECT coalesce(avg(number = '') > 0.5, 0) FROM lines WHERE id BETWEEN ? AND ?",
		max(first, last-overlapLines), last).Scan(&hasNoIDs)
	if err != nil {
		return nil, err
	}
	if hasNoIDs {
		return equalRows(ctx, db)
	}
	orders, err := store.Column[int64](ctx, db.Reader(), "SELECT DISTINCT order_id FROM lines WHERE id BETWEEN ? AND ? AND order_id <> id",
		max(first-overlapLines, last-searchedLines), last)
	if err != nil {
		return nil, err
	}
	lines, err := db.Lines().OfOrders(ctx, orders)
	return repeatedOrders(lines), err
}

// delivery is a row, or a whole order, as it was written at some moment.
type delivery struct {
	content uint64
	second  int64
	line    int64  // its first
	sale    uint64 // shared by the rows of one sale
	named   bool   // it has a customer
}

func deliveryOf(line *shop.Line, content uint64) (delivery, bool) {
	at, timed := instant(line.Date, line.Time)
	buyer := maphash.Comparable(seed, [3]any{line.Source, line.Customer, line.Channel})
	return delivery{content ^ buyer, at.Unix(), line.ID, buyer + uint64(at.Unix()), line.Customer != ""}, timed
}

// contentOf stands for what a line sold.
func contentOf(line *shop.Line) uint64 {
	return maphash.Comparable(seed, shop.Values{Product: line.Product, Quantity: line.Quantity, Amount: line.Amount})
}

func isSale(line *shop.Line) bool { return !line.Cancelled && !line.Restored && !line.IsRefund() }

// eachRetry visits the deliveries that repeat an equal one of moments before.
func eachRetry(all []delivery, visit func(retry, original delivery)) {
	slices.SortFunc(all, func(a, b delivery) int {
		return cmp.Or(cmp.Compare(a.content, b.content), cmp.Compare(a.second, b.second), cmp.Compare(a.line, b.line))
	})
	var original delivery
	for i, d := range all {
		since := original.second
		if d.named && i > 0 { // her retries may go on; on a till, steady sales of one thing would look the same
			since = all[i-1].second
		}
		switch {
		case i == 0 || d.content != original.content || d.second-since > moments:
			original = d
		case d.named || d.second != original.second: // on a till, rows of one second are units of one sale
			visit(d, original)
		}
	}
}

// equalRows finds the rows with no id that repeat. Those of one sale are one suspect.
func equalRows(ctx context.Context, db *store.DB) ([]shop.SuspectLine, error) {
	var rows []delivery
	err := db.Lines().Each(ctx, func(line *shop.Line) {
		if line.Number != "" || !isSale(line) {
			return
		}
		if row, timed := deliveryOf(line, contentOf(line)+uint64(line.Text)); timed {
			rows = append(rows, row)
		}
	})
	var found []shop.SuspectLine
	sales := map[uint64]int64{}
	eachRetry(rows, func(retry, original delivery) {
		if sales[retry.sale] == 0 {
			sales[retry.sale] = retry.line
		}
		found = append(found, shop.SuspectLine{Line: retry.line, Like: original.line, Suspect: sales[retry.sale], Kind: shop.EqualRows})
	})
	return found, err
}

// repeatedOrders finds the orders of several lines that came twice, under one id or under two.
func repeatedOrders(lines []shop.Line) []shop.SuspectLine {
	slices.SortFunc(lines, func(a, b shop.Line) int { return cmp.Compare(a.ID, b.ID) })
	orders := map[int64][]*shop.Line{}
	for i := range lines {
		if line := &lines[i]; isSale(line) {
			orders[line.Order] = append(orders[line.Order], line)
		}
	}
	var (
		found      []shop.SuspectLine
		deliveries []delivery
		byLead     = map[int64][]*shop.Line{}
	)
	suspect := func(copies []*shop.Line, like int64, kind shop.Suspicion) {
		for _, line := range copies {
			found = append(found, shop.SuspectLine{Line: line.ID, Like: like, Suspect: copies[0].ID, Kind: kind})
		}
	}
	for order := range maps.Values(orders) {
		if extra := doubledLines(order); len(extra) > 0 {
			suspect(extra, order[0].ID, shop.DoubledLines)
			continue
		}
		var content uint64
		for _, line := range order {
			content += contentOf(line)
		}
		if whole, timed := deliveryOf(order[0], content); timed && whole.named && len(order) > 1 {
			deliveries, byLead[whole.line] = append(deliveries, whole), order
		}
	}
	eachRetry(deliveries, func(retry, original delivery) { suspect(byLead[retry.line], original.line, shop.AnotherID) })
	return found
}

// doubledLines returns the later lines of an order that has all its lines twice, or more times.
// An order of one product has only several units.
func doubledLines(order []*shop.Line) (extra []*shop.Line) {
	counts, times := map[uint64]int{}, 0
	for _, line := range order {
		counts[contentOf(line)]++
	}
	for _, count := range counts {
		for count > 0 { // their greatest common divisor
			times, count = count, times%count
		}
	}
	if len(counts) < 2 || times < 2 {
		return nil
	}
	seen := map[uint64]int{}
	for _, line := range order {
		content := contentOf(line)
		if seen[content]++; seen[content] > counts[content]/times {
			extra = append(extra, line)
		}
	}
	return extra
}

// instant reads a row's date and time, which are in no time zone. Midnight sharp is how sheets write no time.
func instant(date, clock string) (at time.Time, timed bool) {
	if len(clock) == len("15:04") {
		clock += ":00"
	}
	at, err := time.Parse(time.DateTime, date+" "+clock)
	return at, err == nil && clock != "00:00:00"
}
