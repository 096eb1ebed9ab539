package insights

import (
	"cmp"
	"context"
	"slices"

	"tanda/backend/problems"
	"tanda/backend/words"
)

// maxPlaces is how many branches, or sources, are compared.
const maxPlaces = 200

// Places sets side by side the branches, and the sources, of what matches a Filter.
type Places struct {
	Branches PlaceTable `json:"branches"` // empty if no line names one
	Sources  PlaceTable `json:"sources"`
}

// PlaceTable is the branches or the sources, the best selling first, and then those with the most opinions.
type PlaceTable struct {
	Rows []Place `json:"rows"`
	More int     `json:"more"` // the smaller ones that are left out
}

// Place is a branch or a source. The lines that name no branch make a last row with no name, and with no filters.
type Place struct {
	Name string `json:"name"`
	Sales
	ToneCount
	Reviews int           `json:"reviews"`
	Stars   Rating        `json:"stars"`
	Problem *PlaceProblem `json:"problem,omitempty"`
	Filter  *Filter       `json:"filter,omitempty"` // opens its comments
}

// PlaceProblem is the one that Results puts first when filtered to a place.
type PlaceProblem struct {
	Key         string `json:"key"`
	Name        string `json:"name"`   // in her language
	Urgent      bool   `json:"urgent"` // and recent
	Comments    int    `json:"comments"`
	Provisional bool   `json:"provisional"`
}

// placeTally adds up the lines of one place.
type placeTally struct {
	tally
	lines, reviews int
	stars          starTally
	problems       []problemTally // by code; nil until one is named
}

// Places compares the branches and the sources, with their problems named in that language.
func (e *Engine) Places(ctx context.Context, filter Filter, language words.Language) (Places, error) {
	s, err := e.selectLines(ctx, filter)
	if err != nil {
		return Places{}, err
	}
	n := findingWriter{s, language}
	places := Places{Sources: n.placeTable(s.sources, s.source, func(f *Filter, name string) { f.Source = name })}
	if len(s.choices.Branches) > 0 {
		places.Branches = n.placeTable(s.branches, s.branch, func(f *Filter, name string) { f.Branch = name })
	}
	return places, nil
}

func (n findingWriter) placeTable(names *nameList, column []int32, narrow func(f *Filter, name string)) (table PlaceTable) {
	tallied := n.tallyPlaces(len(names.shown), column)
	codes := slices.DeleteFunc(codesBelow(len(tallied)), func(code int32) bool { return tallied[code].lines == 0 })
	slices.SortStableFunc(codes, func(a, b int32) int {
		x, y := &tallied[a], &tallied[b]
		return cmp.Or(cmp.Compare(y.cents, x.cents), y.sales().Orders-x.sales().Orders, y.lines-x.lines)
	})
	table.More = max(len(codes)-maxPlaces, 0)
	for _, code := range codes[:len(codes)-table.More] {
		place := n.describePlace(&tallied[code])
		place.Name, place.Filter = names.shown[code], new(n.filter)
		narrow(place.Filter, place.Name)
		table.Rows = append(table.Rows, place)
	}
	if len(codes) > 0 && tallied[0].lines > 0 {
		table.Rows = append(table.Rows, n.describePlace(&tallied[0]))
	}
	return table
}

func (s *selection) tallyPlaces(count int, column []int32) []placeTally {
	places := make([]placeTally, count)
	isRecent, weights := s.recentTest(s.now), map[dayCode]float64{}
	for i, marks := range s.marks {
		if marks&(saleMark|commentMark) == 0 {
			continue
		}
		place := &places[column[i]]
		place.lines++
		if s.counts[i].review {
			place.reviews++
		}
		if marks&saleMark != 0 {
			place.addSale(s.cents[i], s.orderAt(i))
		}
		if marks&commentMark == 0 {
			continue
		}
		place.tones[s.toneAt(i)]++
		day, summary := s.day[i], s.summaryAt(i)
		for _, code := range summary.problems {
			if place.problems == nil {
				place.problems = make([]problemTally, len(s.catalog))
			}
			if _, known := weights[day]; !known {
				weights[day] = s.weightOf(day)
			}
			p := &place.problems[code]
			p.code, p.comments, p.weight = code, p.comments+1, p.weight+weights[day]
			p.recent, p.provisional = p.recent || isRecent(day), p.provisional || summary.mentionsBy == byRules
		}
	}
	s.eachRating(func(i int) { places[column[i]].stars.add(s.stars[i]) })
	return places
}

func (n findingWriter) describePlace(t *placeTally) Place {
	place := Place{Sales: t.sales(), ToneCount: t.tones.figures(), Reviews: t.reviews, Stars: t.stars.rating()}
	if named := n.askedProblems(t.problems); len(named) > 0 {
		n.rank(named)
		top, problem := named[0], n.catalog[named[0].code]
		place.Problem = &PlaceProblem{
			Key: problem.Key, Name: problems.Name(problem, n.language), Urgent: problem.Urgent && top.recent,
			Comments: top.comments, Provisional: top.provisional,
		}
	}
	return place
}
