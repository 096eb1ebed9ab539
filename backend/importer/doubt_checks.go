package importer

import (
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"time"

	"tanda/backend/columns"
	"tanda/backend/importer/planner"
	"tanda/backend/shop"
)

// checker looks at what a reading made of a file for signs that it is wrong.
type checker struct {
	prepared
	options Options
	now     time.Time
	headers columns.Mapping // of the first sheet
	raised  []Doubt
}

func newChecker(ready prepared, options Options, now time.Time) *checker {
	return &checker{prepared: ready, options: options, now: now, headers: ready.stream.Reading.Layouts[0].Mapping()}
}

// doubts returns what the checks raise, the gravest of each subject first.
func (c *checker) doubts() []Doubt {
	c.checkSource()
	c.checkRejected()
	c.checkSkipped()
	if c.found.Rows == 0 {
		return c.raised
	}
	c.checkCopies()
	c.checkDates()
	if c.found.Kind == shop.KindOrders {
		c.checkTotalsRow()
		c.checkAmounts()
	}
	c.checkSlips()
	return c.raised
}

// question is a doubt as a check words it.
type question struct {
	about         shop.Subject
	message, keep string // the ids of the question, and of the answer that goes on
	facts         shop.Facts
	// instance is what must be the same for her earlier answer to hold. Without one it holds for every later file.
	instance any
	options  []string
}

func (c *checker) raise(q question, offers ...offer) {
	facts := shop.Facts{"Header": c.headers[shop.Field(q.about)], "Rows": c.found.Rows, "Source": c.source.Name}
	maps.Copy(facts, q.facts)
	id := fmt.Sprintf("%s:%x", q.message, crc32.ChecksumIEEE(fmt.Append(nil, facts["Header"], q.instance)))
	c.raised = append(c.raised, Doubt{
		ID: id, About: q.about, Answers: []Answer{c.currentAnswer(q.keep, c.options.accepting(id))}, offers: offers,
		Unworded: shop.Doubt{About: q.about, Message: q.message, Facts: facts, Options: q.options},
	})
}

func offering(message string, options Options, mends func(planner.Findings) bool) offer {
	return offer{Answer{message: message, Options: options}, mends}
}

func (c *checker) leftOut(field shop.Field) bool {
	return slices.Contains(c.stream.Reading.Chosen.FieldsLeftOut, field)
}

// fewRows is the least that is more than a slip or two.
const fewRows = 3

// many reports whether some rows are most of all, or else a few and that percentage.
func many(some, all, percent int) bool {
	return some*2 > all || some >= fewRows && some*100 >= all*percent
}

// The percentages of a file's rows that raise a doubt.
const (
	manyRejected        = 5
	manyUndated         = 10
	manyDifferingCopies = 5
	manyCopies          = 20
	manyUnpriced        = 20
	manyRefunds         = 25
	manyNotes           = 40
	nearlyAll           = 80
)

const (
	aboutID    = shop.Subject(shop.FieldID)
	aboutDate  = shop.Subject(shop.FieldDate)
	aboutTotal = shop.Subject(shop.FieldTotal)
)
