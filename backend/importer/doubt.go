package importer

import (
	"cmp"
	"maps"
	"slices"

	"tanda/backend/columns"
	"tanda/backend/shop"
)

// Doubt is a question about a reading that may be wrong. Unless it is strict, an import goes on with its best reading.
type Doubt struct {
	ID      string       `json:"id"`
	About   shop.Subject `json:"about"`
	Message string       `json:"message"` // in her language, and with her own values
	Answers []Answer     `json:"answers"` // the first is the reading on show

	Unworded shop.Doubt `json:"-"`
	offers   []offer
}

// Answer is one way to settle a doubt, and what the file would then total.
type Answer struct {
	Label    string  `json:"label"`   // in her language
	Current  bool    `json:"current"` // it is the reading on show
	Rows     int     `json:"rows"`    // that would count
	SumCents int64   `json:"sum_cents"`
	Asks     bool    `json:"asks,omitempty"` // it leads to a Question, so its figures are not known yet
	Options  Options `json:"options"`        // all of them, with this answer given

	message string     // the id of Label in package words
	facts   shop.Facts // its own, besides the doubt's
}

// Word fills in the messages and labels of the preview's doubts.
func (p *Preview) Word(say func(id string, facts shop.Facts) string) {
	for i := range p.Doubts {
		doubt := &p.Doubts[i]
		doubt.Message = say(doubt.Unworded.Message, doubt.Unworded.Facts)
		for j, answer := range doubt.Answers {
			facts := shop.Facts{}
			maps.Copy(facts, doubt.Unworded.Facts)
			maps.Copy(facts, answer.facts)
			doubt.Answers[j].Label = say(answer.message, facts)
		}
	}
}

// Unworded returns the questions alone.
func Unworded(doubts []Doubt) []shop.Doubt {
	var unworded []shop.Doubt
	for _, doubt := range doubts {
		unworded = append(unworded, doubt.Unworded)
	}
	return unworded
}

// with returns the options once she has made that choice.
func (o Options) with(change columns.Change) Options {
	mapping := columns.Mapping{}
	maps.Copy(mapping, o.Columns)
	maps.Copy(mapping, change.Columns)
	o.Columns = mapping
	for _, filter := range change.Filters {
		sameColumn := func(f columns.RowFilter) bool { return columns.SameHeader(f.Header, filter.Header) }
		o.Filters = append(slices.DeleteFunc(slices.Clone(o.Filters), sameColumn), filter)
	}
	if change.Sheets != nil {
		o.Sheets = change.Sheets
	}
	o.HeaderRow, o.Kind, o.Amounts = cmp.Or(change.HeaderRow, o.HeaderRow), cmp.Or(change.Kind, o.Kind), cmp.Or(change.Amounts, o.Amounts)
	o.FillDates, o.Reread = cmp.Or(change.FillDates, o.FillDates), cmp.Or(change.Reread, o.Reread)
	return o
}

func (o Options) withColumn(field shop.Field, header string) Options {
	return o.with(columns.Change{Columns: columns.Mapping{field: header}})
}

// accepting returns the options once she has said to go on despite that doubt.
func (o Options) accepting(id string) Options {
	o.Accepted = append(slices.Clip(o.Accepted), id)
	return o
}

// optionsOf names the options that a change sets.
func optionsOf(change columns.Change) []string {
	var names []string
	for name, set := range map[string]bool{
		"columns": len(change.Columns) > 0, "header_row": change.HeaderRow != 0, "sheets": change.Sheets != nil,
		"filters": change.Filters != nil, "kind": change.Kind != "", "amounts": change.Amounts != "",
		"fill_dates": change.FillDates != nil, "reread": change.Reread != nil,
	} {
		if set {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}
