package importer

import (
	"tanda/backend/columns"
	"tanda/backend/shop"
)

// checkSlips looks for faults of the sheet itself, which no other reading would mend.
func (c *checker) checkSlips() {
	raise := func(about shop.Subject, message string, instance any, facts shop.Facts) {
		c.raise(question{about: about, message: message, keep: "doubt.go_on", instance: instance, facts: facts})
	}
	if pasted := c.found.Pasted; pasted.Row != 0 {
		raise(shop.AboutRows, "doubt.pasted", pasted, shop.Facts{"Row": pasted.Row, "Earlier": pasted.EarlierRow})
	}
	const yearsAhead = 2 // a cake may be ordered for next year
	// Either the clock or the file's saved time may be far behind.
	limit := max(columns.DayOf(c.now.AddDate(yearsAhead, 0, 0)), columns.DayOf(c.choices.SavedAt.AddDate(yearsAhead, 0, 0)))
	if last := c.found.Last; last > limit {
		raise(aboutDate, "doubt.future", last, shop.Facts{"Date": last.String()})
	}
	if columns.IsScaled(c.headers[shop.FieldTotal]) {
		raise(aboutTotal, "doubt.scaled", nil, shop.Facts{"Sum": c.found.SumCents})
	}
	for _, layout := range c.stream.Reading.Layouts {
		table := c.tables[layout.Sheet]
		if discount := table.UnusedDiscount(layout); discount != "" {
			raise(aboutTotal, "doubt.discount", nil, shop.Facts{"Column": discount, "Sum": c.found.SumCents})
		}
		if row := table.WidensAt(); row != 0 {
			raise(shop.AboutHeader, "doubt.widens", row, shop.Facts{"Row": row})
		}
		if title := table.TitleAgainstTab(layout); title != "" {
			c.raise(question{
				about: aboutDate, message: "doubt.title", keep: "doubt.title_keep", instance: table.Name() + title,
				facts: shop.Facts{"Sheet": table.Name(), "Title": title},
			})
		}
	}
}
