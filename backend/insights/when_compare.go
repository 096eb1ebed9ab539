package insights

import "math"

// slotFamilies are the weekdays, the hours, and the hours of each weekday. Each has an equal part of the
// significance, or the many small slots would hide a bad day.
func slotFamilies() [][]slot {
	var days, hours, cells []slot
	for hour := range hourCode(hoursInDay) {
		hours = append(hours, slot{hour: hour})
	}
	for weekday := 1; weekday <= sunday; weekday++ {
		days = append(days, slot{weekday, noHour})
		for _, each := range hours {
			cells = append(cells, slot{weekday, each.hour})
		}
	}
	return [][]slot{days, hours, cells}
}

// slotTest is one test that a slot has a greater share of complaints than the rest.
type slotTest struct {
	stretch
	share, against Share
	logP, p        float64 // p is after the correction for all that were tested
}

// testSlot sets an hour only against comments that have a time.
func testSlot(at stretch, all []*slotComplaints) slotTest {
	test := slotTest{stretch: at}
	for _, c := range all {
		if at.covers(c.slot) {
			test.share = test.share.plus(c.Share)
		} else if !at.isTimed() || c.hour != noHour {
			test.against = test.against.plus(c.Share)
		}
	}
	if test.share.ratio() > test.against.ratio() {
		test.logP = fisherLogP(test.share, test.against) - math.Ln2 // one-sided
	}
	return test
}

// worstSlot returns the best supported bad slot, if there is one, and how many were tested.
func worstSlot(all []*slotComplaints, mostP float64) (worst *slotTest, tested int) {
	families := slotFamilies()
	for _, family := range families {
		var tests []slotTest
		for _, at := range family {
			if test := testSlot(at.alone(), all); min(test.share.Of, test.against.Of) >= smallestBase {
				tests = append(tests, test)
			}
		}
		tested += len(tests)
		for _, test := range tests {
			test.p = math.Exp(test.logP) * float64(len(tests)*len(families))
			stands := test.p <= mostP && test.share.Count >= fewestNaming && test.share.ratio() >= clusterRatio*test.against.ratio()
			if stands && (worst == nil || test.logP < worst.logP) {
				worst = &test
			}
		}
	}
	return worst, tested
}
