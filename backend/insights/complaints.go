package insights

// complaintGrid is the complaints of a selection, cut every way that is compared.
type complaintGrid struct {
	whole              complaintRow
	start              monthCode      // baselineMonths before the selection's first
	months, earlier    []complaintRow // from start on: within the filter's dates, and before them
	products, channels []complaintRow // by code; nil for those not compared
	inSeason           [][]bool       // by product and month: it has comments then
}

// otherProducts returns the other products' comments in a product's own months, so that one sold
// only in a season is not blamed for what went wrong with everything then.
func (g *complaintGrid) otherProducts(product int32) complaintRow {
	others := g.whole.plus(g.products[product], -1)
	for m, sold := range g.inSeason[product] {
		if !sold {
			others = others.plus(g.months[m], -1)
		}
	}
	return others
}

func (s *selection) gatherComplaints(t *tallies, limit authorLimit, products, channels []int32) *complaintGrid {
	row := func() complaintRow { return make(complaintRow, len(s.topics)) }
	g := &complaintGrid{
		whole: row(), start: t.firstMonth - baselineMonths,
		products: make([]complaintRow, len(t.products)), channels: make([]complaintRow, len(t.channels)),
		inSeason: make([][]bool, len(t.products)),
	}
	for range baselineMonths + len(t.months) {
		g.months, g.earlier = append(g.months, row()), append(g.earlier, row())
	}
	for _, code := range products {
		g.products[code], g.inSeason[code] = row(), make([]bool, len(g.months))
	}
	for _, code := range channels {
		g.channels[code] = row()
	}

	for i, marks := range s.marks {
		if marks&(commentMark|earlierMark) == 0 || !s.isWithin(limit, i) {
			continue
		}
		tone, topics := s.toneAt(i), s.topicsAt(i)
		months, m := g.earlier, int(s.day[i].month()-g.start)
		dated := s.day[i] != 0 && s.precision[i] != toTheYear && m >= 0 && m < len(months)
		if marks&commentMark != 0 {
			months = g.months
			g.whole.add(tone, topics)
			g.channels[s.channel[i]].add(tone, topics)
			for _, product := range s.productsAt(i) {
				g.products[product].add(tone, topics)
				if dated && g.inSeason[product] != nil {
					g.inSeason[product][m] = true
				}
			}
		}
		if dated {
			months[m].add(tone, topics)
		}
	}
	return g
}
