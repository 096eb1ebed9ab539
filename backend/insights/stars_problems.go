package insights

// starsByProblem adds up the ratings whose comments name each problem of the catalog.
func (s *selection) starsByProblem() []starTally {
	type naming struct {
		basket, problem int32
		stars           int
	}
	tallies, counted := make([]starTally, len(s.catalog)), map[naming]bool{}
	for _, line := range s.rated {
		i, stars := int(line), s.stars[line]
		if s.marks[i]&commentMark == 0 {
			continue
		}
		for _, problem := range s.summaryAt(i).problems {
			if s.sharesRating(i) { // two comments of one order may name the same problem
				key := naming{s.basket[i], problem, stars.whole()}
				if counted[key] {
					continue
				}
				counted[key] = true
			}
			tallies[problem].add(stars)
		}
	}
	return tallies
}

// addStars gives their stars to the problems that have enough ratings on both sides.
func (n findingWriter) addStars(ranked []RankedProblem) {
	if !n.choices.HasStars || n.filter.Stars != 0 { // both means would be the filter's
		return
	}
	var whole starTally
	n.eachRating(func(i int) { whole.add(n.stars[i]) })
	tallies := n.starsByProblem()
	for i, problem := range ranked {
		naming := tallies[n.catalog.Index(problem.Key)]
		rest := starTally{count: whole.count - naming.count, sum: whole.sum - naming.sum}
		if min(naming.count, rest.count) < smallestBase {
			continue
		}
		facts := ratingFacts(naming.rating(), rest.rating())
		ranked[i].Stars = &ProblemStars{
			Naming: naming.rating(), Rest: rest.rating(), Filter: problem.Filter.rated(),
			Title: n.language.Say("stars.problem_title", facts), Sentence: n.language.Say("stars.problem", facts),
		}
	}
}
