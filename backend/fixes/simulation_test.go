package fixes

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
)

const (
	simulatedShops = 2000
	usualRate      = 0.2
)

// simulatedShop draws months of comments.
type simulatedShop struct {
	*rand.Rand
	perMonth int
}

func (s simulatedShop) months(n int, rate float64) Evidence {
	e := Evidence{Comments: n * s.perMonth}
	for range e.Comments {
		if s.Float64() < rate {
			e.Complaints++
		}
	}
	return e
}

// beforeAnyMonth is the evidence before a fix that owes nothing to the comments.
func (s simulatedShop) beforeAnyMonth() Evidence { return s.months(monthsBefore, usualRate) }

// beforeWorstMonth waits for a month with more complaints than any of the eleven before it.
func (s simulatedShop) beforeWorstMonth() Evidence {
	for {
		last, worst := s.months(1, usualRate), true
		before := last
		for i := 1; i < 12 && worst; i++ {
			month := s.months(1, usualRate)
			worst = month.Complaints < last.Complaints
			if i < monthsBefore {
				before = Evidence{before.Comments + month.Comments, before.Complaints + month.Complaints}
			}
		}
		if worst {
			return before
		}
	}
}

// shares returns the percent of shops told at least "looks better", and the percent told "better".
func (s simulatedShop) shares(before func() Evidence, months int, rate float64) (looks, certain int) {
	for range simulatedShops {
		verdict := judge(before(), s.months(months, rate))
		if verdict.tentative() == LooksBetter {
			looks++
		}
		if verdict == Better {
			certain++
		}
	}
	percent := func(shops int) int { return (100*shops + simulatedShops/2) / simulatedShops }
	return percent(looks), percent(certain)
}

func TestTheSimulationInTheDocs(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var table strings.Builder
	for _, perMonth := range []int{10, 20, 60} {
		s := simulatedShop{random, perMonth}
		for _, months := range []int{1, 3, 6} {
			fmt.Fprintf(&table, "| %d | %d |", perMonth, months)
			for _, c := range []struct {
				before              func() Evidence
				rate                float64
				maxLooks, maxSurely int
			}{
				{s.beforeAnyMonth, usualRate / 4, 100, 100},
				{s.beforeAnyMonth, usualRate / 2, 100, 100},
				{s.beforeAnyMonth, usualRate, 17, 3},
				{s.beforeWorstMonth, usualRate, 28, 6},
			} {
				looks, surely := s.shares(c.before, months, c.rate)
				if looks > c.maxLooks || surely > c.maxSurely {
					t.Errorf("at %d a month, after %d, it claims a false fall in %d%%, and is sure in %d%%", perMonth, months, looks, surely)
				}
				fmt.Fprintf(&table, " %d%% (%d%%) |", looks, surely)
			}
			table.WriteString("\n")
		}
	}
	docs, err := os.ReadFile("../../docs/results.md")
	if !strings.Contains(strings.ReplaceAll(string(docs), "\r", ""), table.String()) {
		t.Errorf("docs/results.md (%v) lacks these rows:\n%s", err, table.String())
	}
}
