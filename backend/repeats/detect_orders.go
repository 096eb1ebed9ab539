package repeats

import (
	"cmp"
	"context"
	"slices"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// ordersAtOnce bounds how many orders have their lines in memory.
const ordersAtOnce = 2000

// Both start from the index of further lines, which is empty in a sheet of one row for each order.
const (
	withRepeatedProduct = `SELECT order_id FROM lines WHERE order_id <> id AND order_id IN (
			SELECT order_id FROM lines WHERE order_id <> id GROUP BY order_id HAVING count(*) >= 3)
		GROUP BY order_id HAVING count(DISTINCT product) < count(*)`
	firstOfSeveralLines = `SELECT id, customer, date, time FROM lines
		WHERE id IN (SELECT order_id FROM lines WHERE order_id <> id) AND customer <> '' AND time <> ''`
)

// doubledOrders finds the orders that came again under their own id. Each further delivery is one suspect.
func doubledOrders(ctx context.Context, db *store.DB) ([]shop.SuspectLine, error) {
	ids, err := store.Column[int64](ctx, db.Reader(), withRepeatedProduct)
	if err != nil {
		return nil, err
	}
	return doubledAmong(ctx, db, ids)
}

func doubledAmong(ctx context.Context, db *store.DB, ids []int64) (found []shop.SuspectLine, err error) {
	err = eachOrder(ctx, db, ids, func(order []*shop.Line) {
		for _, again := range furtherDeliveries(order) {
			found = appendSuspect(found, again, order[0].ID, shop.DoubledLines)
		}
	})
	return found, err
}

// furtherDeliveries returns the later lines of an order that has all its lines twice, or more times.
// An order of one product has only several units.
func furtherDeliveries(order []*shop.Line) [][]int64 {
	counts, times := map[uint64]int{}, 0
	for _, line := range order {
		counts[contentOf(line)]++
	}
	if len(counts) < 2 {
		return nil
	}
	for _, count := range counts {
		for count > 0 { // their greatest common divisor
			times, count = count, times%count
		}
	}
	deliveries, seen := make([][]int64, times), map[uint64]int{}
	for _, line := range order {
		content := contentOf(line)
		nth := seen[content] * times / counts[content]
		deliveries[nth] = append(deliveries[nth], line.ID)
		seen[content]++
	}
	return deliveries[1:]
}

// renumberedOrders finds the orders of several lines that a customer seems to have placed again moments later.
func renumberedOrders(ctx context.Context, db *store.DB) ([]shop.SuspectLine, error) {
	ids, err := placedMomentsApart(ctx, db.Reader())
	if err != nil {
		return nil, err
	}
	return renumberedAmong(ctx, db, ids)
}

func renumberedAmong(ctx context.Context, db *store.DB, ids []int64) (found []shop.SuspectLine, err error) {
	var deliveries []delivery
	linesOf := map[int64][]int64{}
	err = eachOrder(ctx, db, ids, func(order []*shop.Line) {
		var (
			content uint64
			lines   []int64
		)
		for _, line := range order {
			content, lines = content+contentOf(line), append(lines, line.ID)
		}
		if whole, timed := deliveryOf(order[0], content); timed && len(order) > 1 && whole.named {
			deliveries, linesOf[whole.line] = append(deliveries, whole), lines
		}
	})
	eachRetry(deliveries, func(retry, original delivery) {
		found = appendSuspect(found, linesOf[retry.line], original.line, shop.AnotherID)
	})
	return found, err
}

// placedMomentsApart returns the orders of several lines that are close to another of their customer's, whatever they hold.
func placedMomentsApart(ctx context.Context, q store.Querier) (orders []int64, err error) {
	var (
		first shop.Line
		all   []delivery
	)
	err = store.Each(ctx, q, []any{&first.ID, &first.Customer, &first.Date, &first.Time}, func() error {
		if placed, timed := deliveryOf(&first, 0); timed {
			all = append(all, placed)
		}
		return nil
	}, firstOfSeveralLines)
	eachRetry(all, func(retry, original delivery) { orders = append(orders, retry.line, original.line) })
	slices.Sort(orders)
	return slices.Compact(orders), err
}

// eachOrder visits the sales of each order, in the order in which they were stored.
func eachOrder(ctx context.Context, db *store.DB, ids []int64, visit func([]*shop.Line)) error {
	for some := range slices.Chunk(ids, ordersAtOnce) {
		lines, err := db.Lines().OfOrders(ctx, some)
		if err != nil {
			return err
		}
		slices.SortFunc(lines, func(a, b shop.Line) int { return cmp.Compare(a.ID, b.ID) })
		orders := map[int64][]*shop.Line{}
		for i := range lines {
			if line := &lines[i]; isSale(line) {
				orders[line.Order] = append(orders[line.Order], line)
			}
		}
		for _, order := range orders {
			visit(order)
		}
	}
	return nil
}

func appendSuspect(found []shop.SuspectLine, lines []int64, like int64, kind shop.Suspicion) []shop.SuspectLine {
	for _, line := range lines {
		found = append(found, shop.SuspectLine{Line: line, Like: like, Suspect: lines[0], Kind: kind})
	}
	return found
}
