package planner

import "slices"

const (
	fewestTelling = 3  // fewer rows than this may be alike, or differ, by chance
	fewestUntimed = 20 // the same, for rows that have no time of day to tell them apart
	heldPerAbsent = 4  // a file that lacks more of the old lines may be of only some branches
)

// branchEvidence is how the file's branches compare, on the whole, with the stored ones.
type branchEvidence struct {
	file, stored branchDays

	equal, timed map[branchPair]int // rows that equal a line of another branch, and those of them with a time of day
	overlapping  map[branchPair]int // rows of a new branch within the days of one that the file lacks
	differing    map[branchCode]int // rows that share only their number and day with a line that has no branch
	oldLines     int                // those with no branch, within the file's dates
}

type branchPair struct{ stored, file branchCode }

func gatherEvidence(scan *FileScan, stored Lines) *branchEvidence {
	e := &branchEvidence{
		file: scan.branches, stored: branchDays{}, differing: map[branchCode]int{},
		equal: map[branchPair]int{}, timed: map[branchPair]int{}, overlapping: map[branchPair]int{},
	}
	for i := range stored {
		line := &stored[i]
		e.stored.add(line)
		if line.branch == noBranch && scan.covers(line.day) {
			e.oldLines++
		}
	}
	var gone []branchCode
	for branch := range e.stored {
		if !e.file.has(branch) {
			gone = append(gone, branch)
		}
	}
	for rows, lines := range sameKeys(scan.digests, stored) {
		if branchesDiffer(rows, lines) {
			e.compare(pointers(nil, rows), pointers(nil, lines))
		}
		for _, row := range rows {
			for _, branch := range gone {
				if e.stored.include(branch, row.day) {
					e.overlapping[branchPair{branch, row.branch}]++
				}
			}
		}
	}
	return e
}

// compare takes the rows and lines of one key.
func (e *branchEvidence) compare(rows, lines []*rowDigest) {
	rows, lines = pairInBranches(rows, lines, byValues)
	rows, lines = pairUp(rows, lines, byValues, byValues, func(row, line *rowDigest) bool {
		if !row.clock.Agrees(line.clock) && line.branch != noBranch {
			return false
		}
		pair := branchPair{line.branch, row.branch}
		e.equal[pair]++
		if row.clock != 0 && line.clock != 0 {
			e.timed[pair]++
		}
		return true
	})
	lines = slices.DeleteFunc(lines, func(line *rowDigest) bool { return line.branch != noBranch })
	pairUp(rows, lines, byDay, byDay, func(row, _ *rowDigest) bool {
		e.differing[row.branch]++
		return true
	})
}

// isRenamed reports whether a branch that is new has nearly all its rows stored under one that the file lacks.
func (e *branchEvidence) isRenamed(stored, file branchCode) bool {
	pair := branchPair{stored, file}
	return !e.file.has(stored) && !e.stored.has(file) && e.equal[pair]*10 >= e.overlapping[pair]*9 &&
		(e.timed[pair] >= fewestTelling || e.equal[pair] >= fewestUntimed)
}

// isNewcomer reports whether the lines with no branch are plainly not this one's, though they have its numbers.
func (e *branchEvidence) isNewcomer(branch branchCode) bool {
	return e.differing[branch] >= fewestTelling && e.differing[branch] > e.equal[branchPair{noBranch, branch}]
}

// holdsOldLines reports whether the file is the sheet that the lines with no branch came from.
func (e *branchEvidence) holdsOldLines() bool {
	held := 0
	for branch := range e.file {
		held += e.equal[branchPair{noBranch, branch}]
	}
	return held > 0 && held >= heldPerAbsent*(e.oldLines-held)
}
