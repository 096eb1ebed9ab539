package fixes

import (
	"math"
	"testing"
)

func TestTheChanceOfAFallMatchesKnownIntegrals(t *testing.T) {
	for _, c := range []struct {
		after, before Evidence
		want          float64
	}{
		{Evidence{}, Evidence{}, 0.5},
		{Evidence{1, 0}, Evidence{1, 1}, 5.0 / 6},
		{Evidence{}, Evidence{98, 9}, 0.1}, // against a uniform rate, it is the other's mean
		{Evidence{200_000, 30_000}, Evidence{200_000, 30_000}, 0.5},
	} {
		if got := chanceBelow(float64(c.after.Complaints), float64(c.after.Comments), c.before); math.Abs(got-c.want) > 1e-6 {
			t.Errorf("%v under %v has a chance of %v, want %v", c.after, c.before, got, c.want)
		}
	}
}

func TestVerdicts(t *testing.T) {
	for name, c := range map[string]struct {
		before, after Evidence
		want          Effect
	}{
		"a clear fall":            {Evidence{120, 36}, Evidence{60, 6}, Better},
		"a likely fall":           {Evidence{120, 36}, Evidence{20, 3}, LooksBetter},
		"no change, soon":         {Evidence{120, 36}, Evidence{10, 3}, TooEarly},
		"no change, later":        {Evidence{120, 36}, Evidence{60, 18}, Same},
		"a likely rise":           {Evidence{120, 12}, Evidence{20, 4}, LooksWorse},
		"a clear rise":            {Evidence{120, 12}, Evidence{60, 18}, Worse},
		"nothing since":           {Evidence{120, 3}, Evidence{}, TooEarly},
		"nothing before":          {Evidence{}, Evidence{120, 3}, TooEarly},
		"no complaint since":      {Evidence{1000, 3}, Evidence{6, 0}, TooEarly},
		"one complaint since":     {Evidence{1000, 5}, Evidence{6, 1}, TooEarly},
		"no complaint either way": {Evidence{6, 0}, Evidence{600, 0}, TooEarly},
	} {
		if got := judge(c.before, c.after); got != c.want {
			t.Errorf("%s is %s, want %s", name, got, c.want)
		}
	}
}

func TestTheWaitEndsWhenItSaid(t *testing.T) {
	before := Evidence{120, 24}
	weeks := weeksMore(before, Evidence{10, 2}, 5)
	after := func(weeks int) Evidence { return Evidence{10 + 5*weeks, 2 + weeks} }
	if sooner, then := judge(before, after(weeks-1)), judge(before, after(weeks)); sooner != TooEarly || then != Same {
		t.Errorf("after %d weeks it is %s, and a week sooner %s", weeks, then, sooner)
	}
	if weeks := weeksMore(Evidence{120, 3}, Evidence{}, 5); weeks != 0 {
		t.Errorf("three complaints can show no halving, but the wait is %d weeks", weeks)
	}
}
