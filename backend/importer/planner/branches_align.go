package planner

import (
	"cmp"
	"slices"
)

// Align brings together the rows and the stored lines of one order that do not name the same branch: one of them
// has none, or it was corrected or renamed. It moves their digests, after taking back what an earlier call did.
func Align(scan *FileScan, stored Lines) {
	moveBack(scan.digests)
	moveBack(stored)
	scan.namesOldLines = false
	if len(stored) == 0 || !slices.ContainsFunc(stored, hasBranch) && !slices.ContainsFunc(scan.digests, hasBranch) {
		return
	}
	a := aligner{scan: scan, branchEvidence: gatherEvidence(scan, stored)}
	scan.namesOldLines = a.holdsOldLines()
	for rows, lines := range sameKeys(scan.digests, stored) {
		if branchesDiffer(rows, lines) {
			a.align(rows, lines)
		}
	}
}

func (s *rowDigest) isMoved() bool { return s.branch != s.named }

func anyMoved(all []rowDigest) bool {
	return slices.ContainsFunc(all, func(s rowDigest) bool { return s.isMoved() })
}

func moveBack(all []rowDigest) {
	if !anyMoved(all) {
		return
	}
	for some := range sameKeys(all, nil) {
		for i := range some {
			some[i].branch = some[i].named
		}
		slices.SortFunc(some, earliestFirst)
	}
}

// branchesDiffer reports whether a key has both rows and lines, and some branch has only the one or the other.
func branchesDiffer(rows, lines []rowDigest) bool {
	if len(rows) == 0 || len(lines) == 0 {
		return false
	}
	for itsRows, itsLines := range walk(rows, lines, byBranch) {
		if len(itsRows) == 0 || len(itsLines) == 0 {
			return true
		}
	}
	return false
}

// aligner works on the rows and lines of one key at a time.
type aligner struct {
	*branchEvidence
	scan *FileScan
}

func (a aligner) align(allRows, allLines []rowDigest) {
	rows, lines := pointers(nil, allRows), pointers(nil, allLines)
	steps := []struct {
		like   likeness
		allows func(row, line *rowDigest) bool
	}{
		{exactly, a.mayBeEqual}, {byValues, a.mayBeEqual}, {byDayAndProduct, a.mayBeEdited}, {byDay, a.mayBeEdited},
		{byProduct, a.mayBeRedated}, {anyhow, a.mayBeRedated},
	}
	for _, step := range steps {
		rows, lines = pairInBranches(rows, lines, step.like)
		rows, lines = pairUp(rows, lines, step.like, step.like, func(row, line *rowDigest) bool {
			allowed := step.allows(row, line)
			if allowed {
				join(row, line)
			}
			return allowed
		})
	}
	if allRows[0].is(numbered) {
		a.followOrders(rows, lines, allRows, allLines)
	}
	slices.SortFunc(allRows, earliestFirst)
	slices.SortFunc(allLines, earliestFirst)
}

// pairInBranches returns the rows and lines that have no like in their own branch.
func pairInBranches(rows, lines []*rowDigest, like likeness) (_, _ []*rowDigest) {
	inBranch := func(a, b *rowDigest) int { return cmp.Or(byBranch(a, b), like(a, b)) }
	return pairUp(rows, lines, inBranch, inBranch, func(_, _ *rowDigest) bool { return true })
}

// join puts a row and a line in one branch, which is the row's if it has any.
func join(row, line *rowDigest) {
	if row.branch == noBranch {
		row.branch = line.branch
	} else {
		line.branch = row.branch
	}
}

// mayBeEqual allows a line to change its branch if the file lists that branch without it, or calls the branch otherwise.
func (a aligner) mayBeEqual(row, line *rowDigest) bool {
	listed := a.scan.speaksFor(line) || row.is(numbered) && a.file.has(line.branch) && a.stored.has(row.branch)
	return row.branch == noBranch || line.branch == noBranch || a.isRenamed(line.branch, row.branch) ||
		listed && !row.is(review) && line.day != 0
}

func (a aligner) mayBeEdited(row, line *rowDigest) bool {
	switch {
	case row.branch == noBranch:
		return !a.scan.fields.Branch || row.product == line.product
	case line.branch == noBranch:
		return !row.is(numbered) || row.clock != 0 && row.clock == line.clock || !a.isNewcomer(row.branch)
	}
	return a.isRenamed(line.branch, row.branch)
}

func (a aligner) mayBeRedated(row, line *rowDigest) bool {
	switch {
	case row.branch == noBranch:
		return !a.scan.fields.Branch || row.is(refund)
	case line.branch == noBranch:
		return row.is(review|refund) || a.scan.speaksFor(line)
	}
	return a.isRenamed(line.branch, row.branch)
}

// followOrders places the rows and lines that are left over with the rest of their orders.
func (a aligner) followOrders(rows, lines []*rowDigest, allRows, allLines []rowDigest) {
	for _, row := range rows {
		if row.branch != noBranch {
			continue
		}
		if at := slices.IndexFunc(allRows, func(other rowDigest) bool { return other.isMoved() && other.day == row.day }); at >= 0 {
			row.branch = allRows[at].branch
		}
	}
	for _, line := range lines {
		at := slices.IndexFunc(allLines, func(other rowDigest) bool {
			return other.isMoved() && other.order == line.order && other.named == line.named
		})
		if at < 0 {
			continue
		}
		// An order from before branches may hold another branch's line, which a file of one branch must not remove.
		sameSale := line.clock != 0 && line.clock == allLines[at].clock && line.day == allLines[at].day
		if line.branch != noBranch || sameSale || !a.scan.fields.Product {
			line.branch = allLines[at].branch
		}
	}
}
