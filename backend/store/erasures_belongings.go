package store

import (
	"context"
	"maps"
	"slices"

	"tanda/backend/shop"
)

// The tables that hold rows of her sheet.
const (
	inLines  = "lines"
	inFormer = "former_lines"
	inAside  = "rows_aside"
)

// version is a row of her sheet as one of those tables holds it. In rows_aside, its order is 0.
type version struct {
	table                           string
	importID, id                    int64 // its key there
	order, text                     int64
	number, date, customer, comment string
}

const selectVersions = `SELECT *, ` + commentColumn + ` FROM (
	SELECT 'lines', 0, id, order_id, text_id, number, date, customer FROM lines UNION ALL
	SELECT 'former_lines', changed_by, id, order_id, text_id, number, date, customer FROM former_lines UNION ALL
	SELECT 'rows_aside', import_id, position, 0, text_id, number, date, customer FROM rows_aside) WHERE `

func (v *version) targets() []any {
	return []any{&v.table, &v.importID, &v.id, &v.order, (*reference)(&v.text), &v.number, &v.date, &v.customer, &v.comment}
}

func (v *version) trace() int64 { return shop.Trace(v.number, v.date, v.comment) }

// traces tell the row in three kinds of file: one with all its columns, one with no dates, and one with no ids.
func (v *version) traces() []int64 {
	return []int64{v.trace(), shop.Trace(v.number, "", v.comment), shop.Trace("", v.date, v.comment)}
}

// belongings is all that is stored of some customers.
type belongings struct {
	versions []version
	traces   map[int64]bool // only those that no one else's line has
}

// findBelongings starts from the rows that name the customers, and adds the ones that are theirs without saying so.
func findBelongings(ctx context.Context, q Querier, erased shop.Erased) (*belongings, error) {
	named, err := findNamed(ctx, q, erased)
	if err != nil {
		return nil, err
	}
	b := &belongings{traces: map[int64]bool{}}
	known, orders, texts, numbers := setOf(named), map[int64]bool{}, map[int64]bool{}, map[string]bool{}
	written := map[[2]int64]bool{} // the comments of the lines that are theirs today
	for _, v := range named {
		b.add(v)
		orders[v.order], texts[v.text], numbers[v.number] = true, true, true
		if v.table == inLines && v.text != 0 {
			written[[2]int64{v.id, v.text}] = true
		}
	}
	delete(orders, 0)
	delete(numbers, "")
	related, err := All(ctx, q, (*version).targets, selectVersions+`order_id IN (SELECT value FROM json_each(?))
		OR text_id IN (SELECT value FROM json_each(?)) OR number IN (SELECT value FROM json_each(?))`,
		keyList(orders), keyList(texts), keyList(numbers))
	if err != nil {
		return nil, err
	}
	var others []version
	for _, v := range related {
		switch {
		case known[v]:
		case v.customer == "" && orders[v.order], // from a file with no phones
			v.customer == "" && v.table == inAside && numbers[v.number] && v.date == "", // rejected for its date
			v.table == inFormer && written[[2]int64{v.id, v.text}]:                      // under a mistyped phone
			b.add(v)
		default:
			others = append(others, v)
		}
	}
	b.claimByTrace(others)
	return b, nil
}

func findNamed(ctx context.Context, q Querier, erased shop.Erased) (named []version, err error) {
	var v version
	traces := setOf(erased.Traces)
	err = Each(ctx, q, v.targets(), func() error {
		if v.customer != "" || traces[v.trace()] {
			named = append(named, v)
		}
		return nil
	}, selectVersions+"customer IN (SELECT value FROM json_each(?)) OR customer = '' AND ?", List(erased.Customers), len(traces) > 0)
	return named, err
}

func (b *belongings) add(v version) {
	b.versions = append(b.versions, v)
	for _, trace := range v.traces() {
		b.traces[trace] = true
	}
	delete(b.traces, 0)
}

// claimByTrace drops the traces that other people's lines share, and then claims the rows with no customer that match one.
func (b *belongings) claimByTrace(others []version) {
	for _, v := range others {
		if v.table == inLines {
			for _, trace := range v.traces() {
				delete(b.traces, trace)
			}
		}
	}
	for _, v := range others {
		if v.customer == "" && b.traces[v.trace()] {
			b.versions = append(b.versions, v)
		}
	}
}

// keys lists the versions in one table, each as a JSON pair of its import and its id or position.
func (b *belongings) keys(table string) [][2]int64 {
	keys := [][2]int64{}
	for _, v := range b.versions {
		if v.table == table {
			keys = append(keys, [2]int64{v.importID, v.id})
		}
	}
	return keys
}

// current returns the lines that count today, and their orders.
func (b *belongings) current() (lines, orders []int64) {
	for _, v := range b.versions {
		if v.table == inLines {
			lines, orders = append(lines, v.id), append(orders, v.order)
		}
	}
	return lines, orders
}

func (b *belongings) count(ctx context.Context, q Querier) (n shop.Belongings, err error) {
	lines, _ := b.current()
	err = One(ctx, q, []any{&n.Orders, &n.Comments}, `
		SELECT count(DISTINCT order_id) + coalesce(sum(restored AND order_id <> id), 0), coalesce(sum(counts_comment), 0)
		FROM lines WHERE id IN (SELECT value FROM json_each(?))`, List(lines))
	return n, err
}

func setOf[T comparable](values []T) map[T]bool {
	set := make(map[T]bool, len(values))
	for _, value := range values {
		set[value] = true
	}
	return set
}

func keyList[T int64 | string](set map[T]bool) string { return List(slices.Collect(maps.Keys(set))) }
