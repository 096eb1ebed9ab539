package importer

import (
	"tanda/backend/columns"
	"tanda/backend/importer/planner"
	"tanda/backend/shop"
)

// rejections are the reasons for rejecting a row, each with its subject and its question.
var rejections = []struct {
	reason  shop.Reason
	about   shop.Subject
	message string
}{
	{shop.BadDate, aboutDate, "doubt.bad_date"},
	{shop.BadAmount, aboutTotal, "doubt.bad_amount"},
	{shop.RoundedID, aboutID, "doubt.rounded_id"},
	{shop.ExtraCells, shop.AboutRows, "doubt.extra_cells"},
}

func (c *checker) checkRejected() {
	rows := c.found.Read
	for _, rejection := range rejections {
		rows += c.found.Faults[rejection.reason].Rows
	}
	for _, rejection := range rejections {
		faulty := c.found.Faults[rejection.reason]
		if !many(faulty.Rows, rows, manyRejected) {
			continue
		}
		q := question{
			about: rejection.about, message: rejection.message, keep: "doubt.rows_keep", instance: faulty.Rows,
			facts: shop.Facts{"Count": faulty.Rows, "Rows": rows, "Example": faulty.Example},
		}
		if rejection.about == shop.AboutRows {
			c.raise(q)
			continue
		}
		q.options = []string{"columns"}
		c.raise(q, offering("doubt.without_column", c.options.withColumn(shop.Field(q.about), ""), c.takesMoreRows))
	}
}

func (c *checker) takesMoreRows(other planner.Findings) bool { return other.Rows > c.found.Rows }

func (c *checker) checkSkipped() {
	notes := c.found.Faults[shop.NotAnOrder].Rows
	switch {
	case c.found.Read == 0 && len(c.found.Faults) > 0 && len(c.raised) == 0:
		c.raise(question{
			about: shop.AboutRows, message: "doubt.nothing", keep: "doubt.go_on", instance: c.snapshot.Version(),
			options: []string{"header_row", "filters"},
		})
	case notes > fewNotes && many(notes, notes+c.found.Read, manyNotes):
		c.raise(question{
			about: shop.AboutRows, message: "doubt.not_an_order", keep: "doubt.rows_keep", options: []string{"header_row"},
			facts: shop.Facts{"Count": notes, "Rows": notes + c.found.Read},
		})
	}
}

// fewNotes is how many may stand under even the shortest table.
const fewNotes = 4

// checkCopies lets one tab repeat another's rows exactly, as a tab of the whole year does. Equal rows
// with times of day are a program's repeats, which have an alert of their own.
func (c *checker) checkCopies() {
	f, oneSheet := c.found, len(c.stream.Reading.Layouts) == 1
	suspect := many(f.DifferingCopies, f.Read, manyDifferingCopies) || oneSheet && many(f.Copies-f.TimedCopies, f.Read, manyCopies)
	if !suspect || c.stream.Reading.Chosen.Rows != "" {
		return
	}
	asLines := c.options
	asLines.Rows = shop.RowsAreLines
	c.raise(question{
		about: aboutID, message: "doubt.copies", keep: "doubt.copies_keep", options: []string{"rows", "no_id"},
		facts: shop.Facts{"Count": f.Copies, "Rows": f.Read},
	},
		offering("doubt.copies_lines", asLines, c.takesMoreRows),
		offering("doubt.copies_sales", c.options.withColumn(shop.FieldID, ""), c.takesMoreRows))
}

func (c *checker) checkDates() {
	f, q := c.found, question{about: aboutDate, options: []string{"columns"}}
	switch {
	case c.leftOut(shop.FieldDate):
	case f.Undated == f.Rows && c.headers[shop.FieldDate] == "":
		if f.Rows-f.Unpriced >= fewRows { // comments alone need no date
			q.message, q.keep = "doubt.no_dates", "doubt.no_dates_keep"
			c.raise(q)
		}
	case f.Undated > 1 && f.UndatedCents > 0 && f.UndatedCents*2 == f.SumCents:
		q.message, q.keep, q.facts = "doubt.summary", "doubt.summary_keep", shop.Facts{"Count": f.Undated, "Sum": f.UndatedCents}
		q.instance, q.options = f.UndatedCents, []string{"filters"}
		undated := columns.Change{Filters: []columns.RowFilter{{Header: c.headers[shop.FieldDate], LeftOut: []string{""}}}}
		halves := func(other planner.Findings) bool { return other.SumCents == f.UndatedCents }
		c.raise(q, offering("doubt.summary_leave_out", c.options.with(undated), halves))
	case many(f.Undated, f.Rows, manyUndated) && c.options.FillDates == nil:
		q.message, q.keep, q.facts = "doubt.undated", "doubt.undated_keep", shop.Facts{"Count": f.Undated}
		q.options = append(q.options, "fill_dates")
		datesMore := func(other planner.Findings) bool { return other.Undated < f.Undated }
		c.raise(q, offering("doubt.undated_fill", c.options.with(columns.Change{FillDates: new(true)}), datesMore))
	}
}
