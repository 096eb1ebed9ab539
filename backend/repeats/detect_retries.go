package repeats

import (
	"cmp"
	"hash/maphash"
	"slices"
	"time"

	"tanda/backend/shop"
)

// retryGap is how many seconds apart a row and its retry may be written.
const retryGap = int64(2 * time.Minute / time.Second)

var seed = maphash.MakeSeed()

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
	buyer := maphash.Comparable(seed, [4]any{line.Source, line.Branch, line.Customer, line.Channel})
	return delivery{content ^ buyer, at.Unix(), line.ID, buyer + uint64(at.Unix()), line.Customer != ""}, timed
}

// contentOf stands for what a line sold.
func contentOf(line *shop.Line) uint64 {
	return maphash.Comparable(seed, shop.Values{Product: line.Product, Quantity: line.Quantity, Amount: line.Amount})
}

func isSale(line *shop.Line) bool {
	return !line.Message && !line.Cancelled && !line.Restored && !line.IsRefund()
}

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
		case i == 0 || d.content != original.content || d.second-since > retryGap:
			original = d
		case d.named || d.second != original.second: // on a till, rows of one second are units of one sale
			visit(d, original)
		}
	}
}

// instant reads a row's date and time, which are in no time zone. Midnight sharp is how sheets write no time.
func instant(date, clock string) (at time.Time, timed bool) {
	if len(clock) == len("15:04") {
		clock += ":00"
	}
	at, err := time.Parse(time.DateTime, date+" "+clock)
	return at, err == nil && clock != "00:00:00"
}
