package planner

import (
	"cmp"

	"tanda/backend/columns"
	"tanda/backend/importer/parse"
	"tanda/backend/shop"
)

// FileScan is what one pass over the whole file finds. It also proves that the file can be read to its end.
type FileScan struct {
	Rows        int
	StatedCents shop.Maybe[int64] // what its rows of totals say

	digests     []rowDigest // sorted
	pasted      Pasted
	first, last columns.Day
	faults      map[shop.Reason]Faulty
	totalled    map[uint16]bool // the sheets that have a totals row

	fields        parse.FieldSet
	branches      branchDays
	namesOldLines bool // it is the sheet that the stored lines with no branch came from; set by Align
}

// Scan digests all the rows of a file, which were parsed under that reading.
func Scan(rows parse.Rows, reading parse.Reading) (*FileScan, error) {
	scan, digester := &FileScan{faults: map[shop.Reason]Faulty{}, totalled: map[uint16]bool{}}, newDigester(reading)
	scan.fields, scan.branches = digester.fields, branchDays{}
	totals := map[*parse.Sheet][]int64{}
	var (
		seen     digestBuffer
		previous rowDigest
		pastes   pasteFinder
	)
	for r, err := range rows {
		if err != nil {
			return nil, err
		}
		scan.Rows++
		if r.Fault != "" {
			earlier := scan.faults[r.Fault]
			scan.faults[r.Fault] = Faulty{earlier.Rows + 1, cmp.Or(earlier.Example, r.Cell)}
		}
		if r.Fault == shop.TotalsRow && r.Amount.Valid {
			totals[r.Sheet] = append(totals[r.Sheet], r.Amount.V)
		}
		if r.Fault != "" && r.Outcome() == shop.Skipped {
			continue
		}
		s := digester.digest(&r.Values, HashText(r.Comment))
		s.ref, s.sheet = uint32(r.Position), uint16(r.Sheet.Index)
		s.mark(rejected, r.Fault != "")
		s.mark(erased, r.Erased)
		s.mark(wordy, len(r.Comment) >= wordyLength)
		s.mark(relative, r.Sheet.RelativeDates)
		if s.day == 0 && s.key == previous.key && s.branch == previous.branch { // a further line, dated only by its order's first
			s.day, s.clock = previous.day, previous.clock
		}
		if s.day != 0 {
			scan.first, scan.last = min(cmp.Or(scan.first, s.day), s.day), max(scan.last, s.day)
		}
		scan.branches.add(&s)
		seen.add(s)
		pastes.add(r, &s)
		previous = s
	}
	scan.digests, scan.pasted = seen.sorted(), pastes.found
	for sheet, amounts := range totals {
		scan.totalled[uint16(sheet.Index)] = true
		scan.StatedCents = shop.Some(scan.StatedCents.V + grandTotal(amounts))
	}
	return scan, nil
}

// grandTotal is the last of a sheet's totals if it sums up the others, and otherwise their sum.
func grandTotal(totals []int64) int64 {
	var others int64
	last := totals[len(totals)-1]
	for _, total := range totals[:len(totals)-1] {
		others += total
	}
	if others == last {
		return last
	}
	return others + last
}

// covers reports whether a day lies within the file's dates. A file with no dates covers the undated.
func (scan *FileScan) covers(day columns.Day) bool { return scan.first <= day && day <= scan.last }
