package insights

// complaintGrid is the complaints of a selection, cut every way that is compared.
type complaintGrid struct {
	whole              complaintRow
	start              monthCode      // baselineMonths before the selection's first
	months, earlier    []complaintRow // from start on: within the filter's dates, and before them
	products, channels []complaintRow // by code; nil for those not compared
}

// countLabellers counts who labelled the comments that a comparison could take in.
func (s *selection) countLabellers(t *tallies) (counts [byOwner + 1]int) {
	for i, marks := range s.marks {
		if marks&saidMark != 0 || marks&earlierMark != 0 && s.day[i].month() >= t.firstMonth-baselineMonths {
			counts[s.verdicts[i].by]++
		}
	}
	return counts
}

func (s *selection) gatherComplaints(t *tallies, only uint8, products, channels []int32) *complaintGrid {
	row := func() complaintRow { return make(complaintRow, len(s.topics)) }
	g := &complaintGrid{
		whole: row(), start: t.firstMonth - baselineMonths,
		products: make([]complaintRow, len(t.products)), channels: make([]complaintRow, len(t.channels)),
	}
	for range baselineMonths + len(t.months) {
		g.months, g.earlier = append(g.months, row()), append(g.earlier, row())
	}
	for _, code := range products {
		g.products[code] = row()
	}
	for _, code := range channels {
		g.channels[code] = row()
	}

	for i, marks := range s.marks {
		v := s.verdicts[i]
		if marks&(saidMark|earlierMark) == 0 || v.by == byNobody || only != byNobody && v.by != only {
			continue
		}
		months := g.earlier
		if marks&saidMark != 0 {
			months = g.months
			g.whole.add(v)
			g.channels[s.channel[i]].add(v)
			for _, product := range s.productsAt(i) {
				g.products[product].add(v)
			}
		}
		if m := int(s.day[i].month() - g.start); s.day[i] != 0 && m >= 0 && m < len(months) {
			months[m].add(v)
		}
	}
	return g
}
