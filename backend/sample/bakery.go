// Package sample invents the orders of a bakery in Mexico City, for the first run, tests and benchmarks.
//
// Three stories are planted in its comments: late deliveries rise sharply in the last two months,
// TroubledProduct draws complaints about its quality, and crushed orders nearly stop after a Fix.
// A detailed sheet has two more: long waits at midday on Saturdays, and regulars who stop coming.
package sample

import (
	"fmt"
	"iter"
	"math"
	"math/big"
	"math/rand/v2"
	"time"
)

// TroubledProduct is the one that customers complain of.
const TroubledProduct = "Pastel de tres leches"

const (
	monthsSinceFix = 5
	urgentFromEnd  = 200 // one row in so many comes after the urgent comment: a few days of orders
	opens, openFor = 7 * time.Hour, 13 * time.Hour
)

// Bakery describes a sheet of orders. Equal values give equal sheets.
type Bakery struct {
	Rows int
	Seed uint64
	// Until follows the orders: they fill the two whole years before its month. Zero means March 2026.
	Until time.Time
	// DistinctComments is the share of rows forced to have a comment that no other row has.
	DistinctComments float64
	// ShuffledIDs scatters the ids, which otherwise rise with the dates.
	ShuffledIDs bool
	// LongComments makes them long, mixed and misspelt, so that they rarely repeat. A recent one is urgent.
	LongComments bool
	// Detailed adds columns of branches and stars, busy hours, a bad Saturday, and customers with habits.
	Detailed bool
}

// Demo is the bakery that a new owner can try.
func Demo(until time.Time) Bakery {
	return Bakery{Rows: 11_232, Seed: 1, Until: until, LongComments: true, Detailed: true}
}

// Fix is what the baker did about crushed orders, and when.
func (b Bakery) Fix() (problem, date, note string) {
	return "maltratado", b.end().AddDate(0, -monthsSinceFix, 0).Format(time.DateOnly), loadTables().Long.FixNote
}

// Order is one row of the sheet.
type Order struct {
	ID               string
	At               time.Time // the shop's clock, held as UTC
	Channel, Product string
	Quantity         int
	TotalCents       int64
	Phone, Comment   string
	Branch           string
	Stars            int    // zero if she gave none
	Topic, Tone      string // what the comment was written to say; they are not in the sheet
}

// Orders yields the orders, oldest first.
func (b Bakery) Orders() iter.Seq[Order] {
	return func(yield func(Order) bool) {
		g := generator{tables: loadTables(), random: rand.New(rand.NewPCG(b.Seed, 0)), customers: b.customers(), long: b.LongComments}
		details := newDetailer(g, b)
		row, stride := 0, b.idStride()
		for _, day := range g.calendar(b.end(), b.Rows) {
			for i := range day.orders {
				s := g.sale(day)
				order := g.order(s, b.ownsComment(row), row)
				if b.LongComments && row == b.Rows-b.Rows/urgentFromEnd-1 {
					s = g.sale(day)
					order = g.urgentOrder(s)
				}
				order.ID = fmt.Sprintf("P-%06d", int64(row)*stride%int64(b.Rows)+1)
				progress := (float64(i) + g.random.Float64()) / float64(day.orders)
				order.At = day.date.Add(opens + time.Duration(progress*float64(openFor)).Truncate(time.Minute))
				if b.Detailed {
					order = details.detail(order, s, progress)
				}
				if !yield(order) {
					return
				}
				row++
			}
		}
	}
}

// end is the first day after the orders.
func (b Bakery) end() time.Time {
	if b.Until.IsZero() {
		return time.Date(2026, time.March, 1, 0, 0, 0, 0, time.UTC)
	}
	return time.Date(b.Until.Year(), b.Until.Month(), 1, 0, 0, 0, 0, time.UTC)
}

func (b Bakery) customers() int { return min(b.Rows/7+1, phoneLines) }

// ownsComment spreads the rows with a comment of their own evenly.
func (b Bakery) ownsComment(row int) bool {
	return int(float64(row+1)*b.DistinctComments) > int(float64(row)*b.DistinctComments)
}

// idStride is the step from one id to the next. With no factor in common with Rows, it visits each id once.
func (b Bakery) idStride() int64 {
	if !b.ShuffledIDs || b.Rows <= 0 {
		return 1
	}
	stride := int64(float64(b.Rows) / math.Phi)
	for new(big.Int).GCD(nil, nil, big.NewInt(stride), big.NewInt(int64(b.Rows))).Int64() != 1 {
		stride++
	}
	return stride
}
