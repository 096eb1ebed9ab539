package planner

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"tanda/backend/columns"
	"tanda/backend/importer/parse"
	"tanda/backend/shop"
)

// Source is a shop or a till. One that is not stored yet has no ID.
type Source struct {
	ID          int64
	Name        string
	Headers     []string      // of its latest file
	LastReading parse.Reading // of its latest file; zero if all its imports were undone
	Delivered   bool          // it is the webhook's, which no file belongs to
}

// Sources is the stored sources, the most recently used first.
type Sources []Source

// Named returns the source of that name, which may be a new one.
func (all Sources) Named(name string) Source {
	if i := slices.IndexFunc(all, func(s Source) bool { return strings.EqualFold(s.Name, name) }); i >= 0 {
		return all[i]
	}
	return Source{Name: name}
}

// Renamed returns the source under a name, and fails if another source has it.
func (all Sources) Renamed(s Source, name string) (Source, error) {
	if other := all.Named(name); other.ID != 0 && other.ID != s.ID {
		return s, shop.Fail(shop.Refused, "import.source_taken", shop.Facts{"Source": other.Name})
	}
	s.Name = name
	return s, nil
}

// SharingHeaders returns the source whose headers the file mostly shares, or else a new one named after the file.
func (all Sources) SharingHeaders(tables []columns.Table, file string) Source {
	var best Source
	most := 0.5
	for _, s := range all {
		for _, table := range tables {
			if resemblance := columns.Resemblance(s.Headers, table.Headers); resemblance > most {
				best, most = s, resemblance
			}
		}
	}
	if best.ID != 0 {
		return best
	}
	return all.NewFor(file)
}

// NewFor returns a new source, named after its file.
func (all Sources) NewFor(file string) Source {
	stem := strings.TrimSuffix(file, filepath.Ext(file))
	name := stem
	for n := 2; all.Named(name).ID != 0; n++ {
		name = fmt.Sprintf("%s %d", stem, n)
	}
	return Source{Name: name}
}

// SharingOrders returns the source whose orders the file shares, or else the likely one.
func (all Sources) SharingOrders(scan *FileScan, stored map[int64]Lines, period shop.Period, likely Source) Source {
	best, most := likely, 0
	for _, s := range all {
		if s.Delivered {
			continue
		}
		Align(scan, stored[s.ID])
		o := overlapOf(scan.digests, stored[s.ID], finer(period, s.LastReading.Period))
		if score := o.agreeing + o.identical; o.agreeing > o.conflicting && (score > most || score == most && s.ID == likely.ID) {
			best, most = s, score
		}
	}
	return best
}
