package planner

// splitMergedOrders takes out of the stored lines those that turn out to be of another branch than their order.
// A line cannot change its order, so the plan removes it, and its row is added anew.
func (p *Plan) splitMergedOrders(stored Lines) Lines {
	if !anyMoved(stored) {
		return stored
	}
	kept := make(Lines, 0, len(stored))
	for lines := range sameKeys(stored, nil) {
		if !severalBranches(lines, nil) {
			kept = append(kept, lines...)
			continue
		}
		leads := map[uint32]rowDigest{} // by order
		for _, line := range lines {
			lead, found := leads[line.order]
			if hasBranch(line) && (!found || lead.isMoved() && (!line.isMoved() || line.ref < lead.ref)) {
				leads[line.order] = line
			}
		}
		for _, line := range lines {
			if line.isMoved() && line.branch != leads[line.order].branch {
				p.Lost = append(p.Lost, LostLine{line.ref, line.order})
			} else {
				kept = append(kept, line)
			}
		}
	}
	return kept
}
