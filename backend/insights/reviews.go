package insights

func (s *selection) countReviews() (reviews int) {
	for i, marks := range s.marks {
		if marks&(saleMark|commentMark) != 0 && s.counts[i].review {
			reviews++
		}
	}
	return reviews
}
