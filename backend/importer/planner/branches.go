package planner

import (
	"cmp"
	"hash/crc32"
	"iter"
	"slices"

	"tanda/backend/columns"
	"tanda/backend/shop"
)

// branchCode stands for a branch's name, however it is spelled. It is the same in every process, so that plans are too.
type branchCode uint32

const noBranch branchCode = 0

// branchCodes remembers the code of each spelling.
type branchCodes map[string]branchCode

func (codes branchCodes) of(name string) branchCode {
	if name == "" {
		return noBranch
	}
	code, known := codes[name]
	if !known {
		code = branchCode(crc32.ChecksumIEEE([]byte(shop.BranchKey(name))))
		codes[name] = code
	}
	return code
}

// branchDays has the first and the last day of each branch.
type branchDays map[branchCode][2]columns.Day

func (b branchDays) add(s *rowDigest) {
	days := b[s.branch]
	if s.day != 0 {
		days = [2]columns.Day{min(cmp.Or(days[0], s.day), s.day), max(days[1], s.day)}
	}
	b[s.branch] = days
}

func (b branchDays) has(branch branchCode) bool {
	_, found := b[branch]
	return found
}

func (b branchDays) include(branch branchCode, day columns.Day) bool {
	days, found := b[branch]
	return found && days[0] <= day && day <= days[1]
}

func hasBranch(s rowDigest) bool { return s.branch != noBranch }

// speaksFor reports whether the file would have a stored line, if that still existed. One branch's file says nothing of another's.
func (scan *FileScan) speaksFor(line *rowDigest) bool {
	return scan.branches.include(line.branch, line.day) || line.branch == noBranch && scan.namesOldLines && scan.covers(line.day)
}

// sameKeys walks two sorted lists together, and yields the rows and lines of each key, whatever their branch or period.
func sameKeys(rows, lines []rowDigest) iter.Seq2[[]rowDigest, []rowDigest] {
	return walk(rows, lines, func(a, b *rowDigest) int { return cmp.Compare(a.key, b.key) })
}

// tellBranchesApart gives a name of its own to each new order whose number, or whose values if it has none, another branch has too.
// The branch that came first keeps the plain name, which is the one that her corrections from before branches use.
func (p *Plan) tellBranchesApart(scan *FileScan, stored Lines, period shop.Period) {
	for rows, lines := range sameKeys(scan.digests, stored) {
		if len(rows) == 0 || !severalBranches(rows, lines) {
			continue
		}
		added := slices.DeleteFunc(pointers(nil, rows), func(row *rowDigest) bool { return p.Rows[row.ref].Action != NewLine })
		slices.SortFunc(added, func(a, b *rowDigest) int { return cmp.Compare(a.ref, b.ref) })
		isStored, first := map[columns.Day]bool{}, map[columns.Day]branchCode{} // by period
		for _, line := range lines {
			isStored[line.day.In(period)] = true
		}
		for i, row := range added {
			planned, when := &p.Rows[row.ref], row.day.In(period)
			if !row.is(numbered) {
				planned.Nth = uint32(len(lines) + i + 1)
				continue
			}
			if _, taken := first[when]; !taken {
				first[when] = row.branch
			}
			planned.SharesNumber = isStored[when] || first[when] != row.branch
		}
	}
}

func severalBranches(rows, lines []rowDigest) bool {
	other := func(s rowDigest) bool { return s.branch != rows[0].branch }
	return slices.ContainsFunc(rows, other) || slices.ContainsFunc(lines, other)
}
