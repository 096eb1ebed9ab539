package planner

import "tanda/backend/columns"

// coverage tells which stored lines of an order a file speaks for. April's export may hold only the
// refund of a sale made in March, and March's does not know of the refund.
type coverage struct {
	scan *FileScan
	rows []rowDigest // of the order

	// These are filled on first use, since few orders have a line left unpaired.
	hasSale, hasRefund bool
	moments            map[moment]bool
}

type moment struct {
	day   columns.Day
	clock columns.Clock
}

func (c *coverage) includes(line *rowDigest) bool {
	if c.moments == nil {
		c.moments = map[moment]bool{}
		for _, row := range c.rows {
			c.moments[moment{row.day, row.clock}] = true
			c.hasSale, c.hasRefund = c.hasSale || !row.is(refund), c.hasRefund || row.is(refund)
		}
	}
	if c.moments[moment{line.day, line.clock}] {
		return true
	}
	if line.is(refund) {
		return c.hasRefund || c.scan.covers(line.day)
	}
	return c.hasSale
}
