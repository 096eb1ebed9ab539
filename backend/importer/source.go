package importer

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"tanda/backend/columns"
	"tanda/backend/privacy"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// source is a shop or a till. One that is not stored yet has no id.
type source struct {
	id      int64
	name    string
	headers []string
	memory  reading    // of its latest file
	lines   []sighting // sorted, once loaded
}

type sources []*source

func loadSources(ctx context.Context, db *store.DB) (sources, error) {
	stored, err := db.Imports().Sources(ctx)
	if err != nil {
		return nil, err
	}
	var all sources
	for _, s := range stored {
		known := &source{id: s.ID, name: s.Name}
		if err := json.Unmarshal(s.Reading, &known.memory); err != nil {
			return nil, err
		}
		if known.headers = known.memory.Layouts[0].Headers; s.Undone {
			known.memory = reading{}
		}
		all = append(all, known)
	}
	return all, nil
}

// sourceName is a name that the owner typed, as it may be stored.
func sourceName(typed string) string { return privacy.Redact(strings.TrimSpace(typed)) }

// rename fails if another source has the name.
func (all sources) rename(s *source, name string) error {
	if other := all.named(name); other.id != 0 && other != s {
		return shop.Fail(shop.Refused, "import.source_taken", shop.Facts{"Source": other.name})
	}
	s.name = name
	return nil
}

// named returns the source of that name, which may be a new one.
func (all sources) named(name string) *source {
	if i := slices.IndexFunc(all, func(s *source) bool { return strings.EqualFold(s.name, name) }); i >= 0 {
		return all[i]
	}
	return &source{name: name}
}

// resembling returns the source whose headers the file mostly shares, or else a new one named after the file.
func (all sources) resembling(tables []columns.Table, file string) *source {
	var best *source
	likeness := 0.5
	for _, s := range all {
		for _, table := range tables {
			if alike := columns.Resemblance(s.headers, table.Headers); alike > likeness {
				best, likeness = s, alike
			}
		}
	}
	stem := strings.TrimSuffix(file, filepath.Ext(file))
	for n, name := 2, stem; best == nil; n, name = n+1, fmt.Sprintf("%s %d", stem, n) {
		if unused := all.named(name); unused.id == 0 {
			best = unused
		}
	}
	return best
}

// sharing returns the source whose orders the file shares, or else the likely one.
func (all sources) sharing(c *census, period shop.Period, likely *source) *source {
	best, most := likely, 0
	for _, s := range all {
		o := overlapOf(c.sightings, s.lines, finer(period, s.memory.Period))
		if score := o.agreeing + o.identical; o.agreeing > o.conflicting && (score > most || score == most && s == likely) {
			best, most = s, score
		}
	}
	return best
}

// loadLines sights every stored line as the file would show it.
func (all sources) loadLines(ctx context.Context, db *store.DB, lens lens, texts *textIndex) error {
	piles := map[int64]*pile{}
	for _, s := range all {
		piles[s.id], s.lines = &pile{}, nil
	}
	err := db.Lines().Each(ctx, func(line *shop.Line) {
		s := lens.sight(&line.Values, texts.hashOf(line.Text))
		s.at, s.order = uint32(line.ID), uint32(line.Order)
		s.mark(restored, line.Restored)
		s.mark(ruledCopy, line.RuledCopy)
		s.mark(wholeOrder, line.WholeOrder)
		if its := piles[line.Source]; its != nil {
			its.add(s)
		}
	})
	for _, s := range all {
		s.lines = piles[s.id].sorted()
	}
	return err
}

// overlap counts the orders that a file and a source both name.
type overlap struct {
	agreeing    int // on the date
	identical   int
	conflicting int
	row, line   sighting // the first conflict in the file
}

func overlapOf(rows, lines []sighting, period shop.Period) (o overlap) {
	if len(lines) == 0 {
		return o
	}
	for rows, lines := range orders(rows, lines, period) {
		if len(rows) == 0 || len(lines) == 0 {
			continue
		}
		row, line := firstSale(rows), firstSale(lines)
		switch {
		case row == nil || line == nil || row.day == line.day || row.day == 0 || line.day == 0:
			if o.agreeing++; rows[0].values == lines[0].values {
				o.identical++
			}
		default:
			if o.conflicting++; o.conflicting == 1 || row.at < o.row.at {
				o.row, o.line = *row, *line
			}
		}
	}
	return o
}

func firstSale(order []sighting) *sighting {
	for s := range sales(order) {
		return s
	}
	return nil
}

func (o overlap) reused() bool { return o.conflicting > o.agreeing }
