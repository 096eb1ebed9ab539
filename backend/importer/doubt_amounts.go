package importer

import (
	"slices"

	"tanda/backend/columns"
	"tanda/backend/importer/planner"
	"tanda/backend/shop"
)

const (
	triedColumns = 4  // each costs a reading of the whole file
	enoughSales  = 8  // to know what a usual one is
	outlierRatio = 50 // of an amount to the mean of the rest
)

// checkTotalsRow asks again whenever the difference changes, but not as a sheet with an old slip grows.
func (c *checker) checkTotalsRow() {
	stated := c.found.StatedCents
	if !stated.Valid || c.found.AgreesWith(stated.V) {
		return
	}
	agrees := func(other planner.Findings) bool { return other.AgreesWith(stated.V) }
	offers := c.otherAmounts("doubt.totals_column", agrees)
	if c.stream.Reading.Amounts != shop.AmountPerLine {
		offers = append(offers, offering("doubt.totals_amounts", c.options.with(columns.Change{Amounts: shop.AmountPerLine}), agrees))
	}
	c.raise(question{
		about: aboutTotal, message: "doubt.totals", keep: "doubt.totals_keep", instance: stated.V - c.found.Totalled(),
		facts: shop.Facts{"Stated": stated.V, "Sum": c.found.Totalled()}, options: []string{"columns"},
	}, offers...)
}

func (c *checker) checkAmounts() {
	f, q := c.found, question{about: aboutTotal, options: []string{"columns"}}
	others := c.otherAmounts("doubt.other_amount", func(other planner.Findings) bool { return other.SumCents > 0 })
	switch {
	case c.leftOut(shop.FieldTotal):
	case !slices.Contains(c.stream.Reading.Fields(), shop.FieldTotal):
		if len(others) > 0 {
			q.message, q.keep = "doubt.no_amounts", "doubt.unpriced_keep"
			c.raise(q, others...)
		}
	case many(f.Unpriced, f.Rows, manyUnpriced):
		q.message, q.keep, q.facts = "doubt.unpriced", "doubt.unpriced_keep", shop.Facts{"Count": f.Unpriced}
		c.raise(q, others...)
	case f.SumCents <= 0 && f.Rows >= fewRows:
		q.message, q.keep, q.facts, q.instance = "doubt.no_sales", "doubt.no_sales_keep", shop.Facts{"Sum": f.SumCents}, f.SumCents
		c.raise(q, others...)
	case f.Rows >= enoughSales && many(f.Refunds, f.Rows, manyRefunds):
		c.raise(question{
			about: shop.AboutRows, message: "doubt.negatives", keep: "doubt.negatives_keep", options: []string{"filters"},
			facts: shop.Facts{"Count": f.Refunds},
		})
	case f.Rows >= enoughSales:
		c.checkLargest()
	}
}

// checkLargest finds a code or a slip of the keys among the amounts, and a total that was taken for a sale.
func (c *checker) checkLargest() {
	largest, rest := c.found.LargestCents, c.found.SumCents-c.found.LargestCents
	usual := rest / int64(c.found.Rows-1)
	if rest > 0 && (largest == rest || largest > rest && largest >= outlierRatio*usual) {
		c.raise(question{
			about: aboutTotal, message: "doubt.outlier", keep: "doubt.outlier_keep", instance: c.found.LargestDay,
			facts: shop.Facts{"Amount": largest, "Usual": usual},
		})
	}
}

// otherAmounts offers each unused column of money as the amount.
func (c *checker) otherAmounts(message string, mends func(planner.Findings) bool) []offer {
	layout := c.stream.Reading.Layouts[0]
	spare := c.tables[layout.Sheet].SpareAmounts(layout)
	var offers []offer
	for _, header := range spare[:min(len(spare), triedColumns)] {
		other := offering(message, c.options.withColumn(shop.FieldTotal, header), mends)
		other.facts = shop.Facts{"Column": header}
		offers = append(offers, other)
	}
	return offers
}
