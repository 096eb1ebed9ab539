package insights

import (
	"context"
	"database/sql"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// storedLines is what each line says by itself, whatever the others do.
type storedLines struct {
	lineColumns
	branches, products, channels codeList[string] // each spelling apart
	customers                    codeList[uint64] // hashes
}

// lineColumns has a value for each line, in the order of their ids.
type lineColumns struct {
	id, order, cents         []int64
	day                      []dayCode
	clock                    []int32 // as the number 173000, or noClock
	precision                []precisionCode
	stars                    []starCode
	flags                    []uint8
	source                   []int32 // its id
	branch, product, channel []int32
	customer, text           []int32
	orderKey                 []uint64 // of a line with a comment: what a correction knows its order by
}

func newStoredLines() storedLines {
	return storedLines{
		branches: newCodeList[string](), products: newCodeList[string](), channels: newCodeList[string](), customers: newCodeList[uint64](),
	}
}

// orderKeySQL spells the identity of an order, in lines and in corrections alike.
const orderKeySQL = "source_id || ' ' || length(number) || ' ' || number || scope"

// The flags are read as one number, since reading a column costs more than working it out.
const (
	countsOrderBit = 1 << iota
	countsCommentBit
	voidBit // cancelled, or the refund of what was
	reviewBit
	messageBit
	pricedBit

	lineColumnsSQL = `
		SELECT id, order_id, source_id, date, time, product, channel, iif(review, '', customer), total_cents, coalesce(text_id, 0),
			counts_order + 2 * counts_comment + 4 * (cancelled OR coalesce(amount_cents < 0, 0) AND total_cents IS NULL) +
				8 * review + 16 * message + 32 * (total_cents IS NOT NULL),
			rating, date_precision, branch, iif(text_id IS NULL, '', ` + orderKeySQL + `)`
)

// read replaces the lines that have those ids with what is stored for them now, which may be nothing.
func (l *storedLines) read(ctx context.Context, q store.Querier, ids store.IDRanges, texts *textTable) error {
	if len(ids) == 0 {
		return nil
	}
	rows, ranges := ids.Rows("lines", "id")
	from := " FROM " + rows + " WHERE NOT ruled_copy"
	var count int
	if err := store.One(ctx, q, []any{&count}, "SELECT count(*)"+from, ranges); err != nil {
		return err
	}
	var (
		c, i                                         = newLineColumns(count), 0
		id, order, source, text, flags, total        shop.Maybe[int64] // it scans a number with no reflection
		rating                                       shop.Maybe[float64]
		precision, branch                            sql.RawBytes
		date, clock, product, channel, customer, key sql.RawBytes
	)
	targets := []any{&id, &order, &source, &date, &clock, &product, &channel, &customer, &total, &text, &flags, &rating, &precision, &branch, &key}
	err := store.Each(ctx, q, targets, func() error {
		c.id[i], c.order[i], c.cents[i], c.source[i], c.flags[i] = id.V, order.V, total.V, int32(source.V), uint8(flags.V)
		c.day[i], c.clock[i], c.precision[i], c.stars[i] = dayCode(digitsOf(date)), clockOf(clock), precisionOf(precision), starsOf(rating)
		c.branch[i], c.product[i], c.channel[i] = addBytes(&l.branches, branch), addBytes(&l.products, product), addBytes(&l.channels, channel)
		c.customer[i], c.text[i], c.orderKey[i] = l.customers.add(hashOf(customer)), texts.code(text.V), hashOf(key)
		i++
		return nil
	}, lineColumnsSQL+from, ranges)
	if err == nil {
		l.replace(cutsFor(ids, l.id, c.id), c)
	}
	return err
}

func newLineColumns(n int) lineColumns {
	return lineColumns{
		id: make([]int64, n), order: make([]int64, n), cents: make([]int64, n), day: make([]dayCode, n), clock: make([]int32, n),
		precision: make([]precisionCode, n), stars: make([]starCode, n), flags: make([]uint8, n), source: make([]int32, n),
		branch: make([]int32, n), product: make([]int32, n), channel: make([]int32, n), customer: make([]int32, n),
		text: make([]int32, n), orderKey: make([]uint64, n),
	}
}

func (c *lineColumns) replace(cuts []cut, fresh lineColumns) {
	*c = lineColumns{
		id: splice(c.id, cuts, fresh.id), order: splice(c.order, cuts, fresh.order), cents: splice(c.cents, cuts, fresh.cents),
		day: splice(c.day, cuts, fresh.day), clock: splice(c.clock, cuts, fresh.clock),
		precision: splice(c.precision, cuts, fresh.precision), stars: splice(c.stars, cuts, fresh.stars),
		flags: splice(c.flags, cuts, fresh.flags), source: splice(c.source, cuts, fresh.source),
		branch: splice(c.branch, cuts, fresh.branch), product: splice(c.product, cuts, fresh.product),
		channel: splice(c.channel, cuts, fresh.channel), customer: splice(c.customer, cuts, fresh.customer),
		text: splice(c.text, cuts, fresh.text), orderKey: splice(c.orderKey, cuts, fresh.orderKey),
	}
}
