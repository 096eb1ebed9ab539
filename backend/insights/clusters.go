package insights

import (
	"math"
	"slices"
	"strings"

	"tanda/backend/shop"
)

// clusterRatio is how many times commoner a problem must be in a cluster. With many comments, any difference passes a test.
const clusterRatio = 1.5

// clusters tests whether each problem is commoner in each group than in the rest.
func (g *problemGrid) clusters(tallied []problemTally) map[int32][]problemTest {
	var tests []problemTest
	for _, p := range tallied {
		if p.comments < fewestNaming {
			continue
		}
		topic := g.catalog[p.code].Topic
		aboutDishes := topic != shop.TopicService && topic != shop.TopicPremises && g.filter.Dish == ""
		for _, group := range g.groups {
			if group.comments < smallestBase || group.kind == InDish && !aboutDishes {
				continue
			}
			if test := g.testGroup(p.code, group); test.against.Of >= smallestBase {
				tests = append(tests, test)
			}
		}
	}
	return supportedTests(tests)
}

// testGroup compares within the group's own months, so that a seasonal product or a new channel is not blamed for a bad season.
func (g *problemGrid) testGroup(problem int32, group *commentGroup) problemTest {
	months := g.months
	if group.kind == InDish {
		months = g.namingDishes // a comment that names any dish is likelier to find fault with the food
	}
	if group.kind == OnWeekday {
		months = g.onKnownDays
	}
	var all Share
	for m, inSeason := range group.inSeason {
		if inSeason {
			all = all.plus(months[m].share(problem))
		}
	}
	share := group.share(problem)
	test := problemTest{problem: problem, group: group, share: share, against: all.minus(share)}
	if share.ratio() > test.against.ratio() {
		test.logP = fisherLogP(share, test.against) - math.Ln2 // one-sided
	}
	test.worthTelling = share.Count >= fewestNaming && share.ratio() >= clusterRatio*test.against.ratio()
	return test
}

// clusters words the best supported of a problem's tests of each kind.
func (n findingWriter) clusters(supported []problemTest, ofProblem Filter, limit authorLimit) (clusters []Cluster) {
	for _, test := range supported {
		if !slices.ContainsFunc(clusters, func(c Cluster) bool { return c.Kind == test.group.kind }) {
			clusters = append(clusters, n.cluster(test, ofProblem, limit))
		}
	}
	// A dish says nothing new beside the product of that name.
	if at := slices.IndexFunc(clusters, func(c Cluster) bool { return c.Kind == InProduct }); at >= 0 {
		inName := dishes().appendNamed(nil, shop.AppendFolded(nil, []byte(clusters[at].Name)))
		clusters = slices.DeleteFunc(clusters, func(c Cluster) bool {
			return c.Kind == InDish && slices.Contains(inName, dishes().find(c.Name))
		})
	}
	return clusters
}

func (n findingWriter) cluster(test problemTest, ofProblem Filter, limit authorLimit) Cluster {
	c := Cluster{Kind: test.group.kind, Share: test.share, Against: test.against, P: test.p, Filter: limit.narrow(ofProblem)}
	switch code := test.group.code; c.Kind {
	case InProduct:
		c.Name = n.products.shown[code]
		c.Filter.Product = c.Name
	case InDish:
		c.Name = dishes().names[code]
		c.Filter.Dish = c.Name
	case InChannel:
		c.Name = n.channels.shown[code]
		c.Filter.Channel = c.Name
	case OnWeekday:
		c.Name = n.weekday(int(code))
		c.Filter.Weekday = int(code)
	}
	facts := shareFacts(c.Share, c.Against)
	facts["Name"] = c.Name
	c.Title = n.language.Say("ranking.cluster_title."+string(c.Kind), facts)
	c.Sentence = n.language.Say("ranking.cluster."+string(c.Kind), facts) + limit.note(n.language)
	return c
}

func (n findingWriter) weekday(number int) string {
	return strings.Fields(n.language.Say("ranking.weekdays", nil))[number-1]
}
