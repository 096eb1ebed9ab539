package insights

import (
	"cmp"
	"math"
	"slices"
)

// problemRow counts some comments, and those of them that name each problem.
type problemRow struct {
	comments int
	naming   []int // by place in the catalog
}

func (r *problemRow) add(problems []int32) {
	r.comments++
	for _, code := range problems {
		r.naming[code]++
	}
}

func (r *problemRow) share(problem int32) Share { return Share{r.naming[problem], r.comments} }

func (s Share) plus(other Share) Share { return Share{s.Count + other.Count, s.Of + other.Of} }

func (s Share) minus(other Share) Share { return Share{s.Count - other.Count, s.Of - other.Of} }

// commentGroup is the comments of one product, dish, channel or weekday.
type commentGroup struct {
	problemRow
	kind     ClusterKind
	code     int32
	inSeason []bool // by month of the grid: it has comments then
}

// add does nothing for a group that is not compared.
func (g *commentGroup) add(month int, problems []int32) {
	if g != nil {
		g.problemRow.add(problems)
		g.inSeason[month] = true
	}
}

// problemGrid is the problems of a selection, cut every way that is compared.
type problemGrid struct {
	*selection
	limit authorLimit
	start monthCode // trendBaseMonths before the selection's first

	// By month from start on, with a last place for the comments of no month.
	months, earlier []problemRow // within the filter's dates, and before them
	namingDishes    []problemRow // those of months that name any dish
	onKnownDays     []problemRow // those of months that have a weekday

	groups                               []*commentGroup
	products, dishes, channels, weekdays []*commentGroup // the same, by code; nil for those not compared
}

func (s *selection) newProblemGrid(t *tallies) *problemGrid {
	g := &problemGrid{selection: s, start: t.firstMonth - trendBaseMonths}
	g.limit.mentionsBy = soleAuthor(s.authorsSince(t, g.start).mentions(byNobody), t.authors.mentions(byNobody))
	row := func() problemRow { return problemRow{naming: make([]int, len(s.catalog))} }
	for range trendBaseMonths + len(t.months) + 1 {
		g.months, g.earlier, g.namingDishes = append(g.months, row()), append(g.earlier, row()), append(g.namingDishes, row())
		g.onKnownDays = append(g.onKnownDays, row())
	}
	groupsOf := func(kind ClusterKind, size int, codes []int32) []*commentGroup {
		byCode := make([]*commentGroup, size)
		for _, code := range codes {
			byCode[code] = &commentGroup{row(), kind, code, make([]bool, len(g.months))}
			g.groups = append(g.groups, byCode[code])
		}
		return byCode
	}
	dishCount := len(dishes().names)
	g.products = groupsOf(InProduct, len(t.products), leadingGroups(t.products))
	g.dishes = groupsOf(InDish, dishCount, codesBelow(dishCount))
	g.channels = groupsOf(InChannel, len(t.channels), leadingGroups(t.channels))
	g.weekdays = groupsOf(OnWeekday, sunday+1, codesBelow(sunday+1))
	return g
}

func (s *selection) gatherProblems(t *tallies) *problemGrid {
	g := s.newProblemGrid(t)
	day, precision, month, weekday := dayCode(-1), exactDay, 0, 0
	for i, marks := range s.marks {
		if marks&(commentMark|earlierMark) == 0 || !s.isWithin(g.limit, i) {
			continue
		}
		if s.day[i] != day || s.precision[i] != precision {
			day, precision, month, weekday = s.day[i], s.precision[i], g.monthAt(i), s.weekdayAt(int32(i))
		}
		if marks&commentMark != 0 {
			g.add(i, month, weekday)
		} else {
			g.earlier[month].add(s.summaryAt(i).problems)
		}
	}
	return g
}

func (g *problemGrid) monthAt(i int) int {
	month := int(g.day[i].month() - g.start)
	if !g.hasMonth(i) || month < 0 || month >= len(g.months) {
		return len(g.months) - 1
	}
	return month
}

func (g *problemGrid) add(i, month, weekday int) {
	problems := g.summaryAt(i).problems
	g.months[month].add(problems)
	g.channels[g.channel[i]].add(month, problems)
	if weekday != 0 {
		g.weekdays[weekday].add(month, problems)
		g.onKnownDays[month].add(problems)
	}
	for _, product := range g.productsAt(i) {
		g.products[product].add(month, problems)
	}
	named := g.texts.dishesOf(g.text[i])
	for _, dish := range named {
		g.dishes[dish].add(month, problems)
	}
	if len(named) > 0 {
		g.namingDishes[month].add(problems)
	}
}

// problemTest is one test of a problem's share of some comments against its share of others.
type problemTest struct {
	problem        int32
	share, against Share
	logP, p        float64       // p is after Holm's correction
	group          *commentGroup // of a cluster
	contrast                     // of a trend
	worthTelling   bool          // if the test supports it
}

// supportedTests returns, by problem, the tests worth telling that pass Holm's correction, the best supported first.
func supportedTests(tests []problemTest) map[int32][]problemTest {
	slices.SortStableFunc(tests, func(a, b problemTest) int { return cmp.Compare(a.logP, b.logP) })
	p := make([]float64, len(tests))
	for i := range tests {
		p[i] = math.Exp(tests[i].logP)
	}
	supported := map[int32][]problemTest{}
	for i, corrected := range holm(p) {
		if test := tests[i]; corrected <= significance && test.worthTelling {
			test.p = corrected
			supported[test.problem] = append(supported[test.problem], test)
		}
	}
	return supported
}
